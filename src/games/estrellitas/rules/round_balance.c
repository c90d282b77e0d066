// Tilt! Everybody's weight tips one seesaw, to roll a star through a ring and not off the end.
#include "games/estrellitas/rules/rounds.h"

enum { LANDING_TICKS = 50 };

static const Fixed RADIUS = FIXED(42);
static const Fixed FULL_TILT_AT =
    FIXED(230); // How far from the middle they must stand, on average.

static Prop *prop_of(const Party *party, int32_t kind) {
    return round_nearest(party, kind, (FixedPoint){0});
}

// The ring goes to the other half from where it was.
static void move_ring(const Turn *turn, Prop *ring) {
    const Fixed out = rng_between(&turn->party->rng, FIXED(110), FIXED(310));
    ring->at.x = ring->at.x < MIDDLE_X ? MIDDLE_X + out : MIDDLE_X - out;
}

static void start(const Turn *turn) {
    Party *party = turn->party;
    round_line_up(party, FIXED(300), FIXED(660), FIXED(PLANK_Y - 46));
    round_add(party, PROP_PLANK, (FixedPoint){MIDDLE_X, FIXED(PLANK_Y)}, (FixedPoint){0});
    round_add(party, PROP_ROLLER, (FixedPoint){MIDDLE_X, FIXED(PLANK_Y) - RADIUS}, (FixedPoint){0});
    move_ring(turn, round_add(party, PROP_HOOP, (FixedPoint){0, FIXED(PLANK_Y) - RADIUS},
                              (FixedPoint){0}));
}

// Its `timer` is the ticks until a new one has come down.
static void roll(const Turn *turn, Prop *star, const Prop *plank) {
    const Fixed resting_y = plank_height(plank, star->at.x) - RADIUS;
    if (star->timer > 0) {
        star->at.y = resting_y - FIXED(8) * --star->timer;
    } else if (int_abs(star->at.x - MIDDLE_X) < FIXED(HALF_PLANK)) {
        star->speed.x += fixed_mul(plank->value, round_speed(turn)) / 30 - star->speed.x / 70;
        star->at = (FixedPoint){star->at.x + star->speed.x, resting_y};
    } else if (star->at.y < FIXED(PARTY_HEIGHT) + RADIUS) {
        prop_move(star, FIXED(0.5));
    } else {
        round_emit(turn, PARTY_BLAST, NULL, (FixedPoint){star->at.x, FIXED(510)});
        *star = (Prop){.kind = PROP_ROLLER,
                       .owner = NOBODY,
                       .at = {MIDDLE_X, -RADIUS},
                       .timer = LANDING_TICKS};
    }
}

static void step(const Turn *turn) {
    Party *party = turn->party;
    Prop *plank = prop_of(party, PROP_PLANK);
    Prop *star = prop_of(party, PROP_ROLLER);
    Prop *ring = prop_of(party, PROP_HOOP);
    Fixed weight = 0;
    bags_make_room(party);
    EACH_FIGURE(Figure, bag, party) {
        round_walk(bag, round_pace(turn, bag), FIXED(0.35), FIXED(120), RIGHT_EDGE - FIXED(120));
        bag->at.y = plank_height(plank, bag->at.x) - FIXED(46);
        weight += (bag->at.x - MIDDLE_X) / party->figure_count;
    }
    plank->value +=
        (int_clamp(fixed_scale(weight, FIXED_ONE, FULL_TILT_AT), -FIXED_ONE, FIXED_ONE) -
         plank->value) /
        8;
    roll(turn, star, plank);
    ring->at.y = plank_height(plank, ring->at.x) - RADIUS;
    if (points_within(star->at, ring->at, FIXED(24))) {
        round_emit(turn, PARTY_GOAL, NULL, ring->at);
        round_score(turn, &party->figures[party_side_points(party, 0) % party->figure_count], 1,
                    ring->at);
        move_ring(turn, ring);
    }
}

// It leans toward the ring, less by how far the star would roll on anyway.
static Advice advise(const Asker *asker) {
    const Party *party = asker->party;
    const Prop *star = prop_of(party, PROP_ROLLER);
    const Fixed ring_x = prop_of(party, PROP_HOOP)->at.x;
    const Fixed beyond = ring_x < MIDDLE_X ? FIXED(-50) : FIXED(50);
    const Fixed short_by = ring_x + beyond - star->at.x - star->speed.x * (40 + asker->lead_ticks);
    const Fixed own =
        FIXED(50) * (2 * round_index_of(party, asker->figure) + 1 - party->figure_count) / 2;
    return (Advice){
        .at = {MIDDLE_X + int_clamp(short_by * 3 / 4, -FULL_TILT_AT, FULL_TILT_AT) + own, MEADOW}};
}

const PartyRound estrellitas_balance_round = {.name = "balance",
                                              .format = FORMAT_TOGETHER,
                                              .controls = CONTROLS_ARROWS,
                                              .start = start,
                                              .step = step,
                                              .advise = advise};
