// Score! The rest bounce stars at two drifting rings, each from a lane of their own. The one who
// keeps goal can be at only one, and is bowled over by stopping a great star.
#include "games/estrellitas/rules/rounds.h"

static const Fixed KEEPER_Y = FIXED(175);
static const Fixed RINGS_Y = FIXED(112);
static const Fixed HALF_KEEPER = FIXED(110);
static const Fixed RISE = FIXED(-7);

typedef struct Lane {
    Fixed left, right;
} Lane;

static Lane lane_of(const Party *party, const Figure *bag) {
    const Fixed width = RIGHT_EDGE / (bag->side == SIDE_LONE ? 1 : party->figure_count - 1);
    const Fixed left = width * int_max(0, round_index_of(party, bag) - 1);
    return (Lane){left + FIXED(36), left + width - FIXED(36)};
}

static void start(const Turn *turn) {
    Party *party = turn->party;
    round_line_up(party, FIXED(-160), FIXED(800), MEADOW);
    party->figures[0].at = party->figures[0].aim = (FixedPoint){MIDDLE_X, KEEPER_Y};
    round_add(party, PROP_HOOP, (FixedPoint){FIXED(280), RINGS_Y}, (FixedPoint){FIXED(-1.1), 0});
    round_add(party, PROP_HOOP, (FixedPoint){FIXED(680), RINGS_Y}, (FixedPoint){FIXED(0.8), 0});
}

// The rings are the first two props, and each keeps to its own half.
static void drift(Prop *ring, Fixed middle) {
    prop_move(ring, 0);
    if (int_abs(ring->at.x - middle) > FIXED(130)) {
        ring->speed.x = int_abs(ring->speed.x) * int_sign(middle - ring->at.x);
    }
}

// A star goes for the left ring from a bag's left half, and for the right from its right.
static void bounce(const Turn *turn, Prop *star) {
    Figure *bag = bags_catcher(turn->party, star);
    if (bag && bag->side == SIDE_REST) {
        const int32_t ticks = (RINGS_Y - star->at.y) / RISE;
        const FixedPoint ring = prop_ahead(&turn->party->props[star->at.x > bag->at.x], ticks);
        star->owner = round_index_of(turn->party, bag);
        star->speed = (FixedPoint){(ring.x - star->at.x) / ticks, RISE};
        round_emit(turn, PARTY_JUMP, bag, star->at);
    }
}

static void rise(const Turn *turn, Prop *star) {
    Party *party = turn->party;
    Figure *keeper = &party->figures[0];
    if (int_abs(star->at.y - KEEPER_Y - FIXED(30)) < FIXED(30) && !figure_is_dazed(keeper) &&
        int_abs(star->at.x - keeper->at.x) < round_reach(keeper, HALF_KEEPER)) {
        round_emit(turn, PARTY_HIT, keeper, star->at);
        if (star->value > 1) {
            round_daze(turn, keeper, 50);
        }
        star->kind = 0;
    } else if (star->at.y < RINGS_Y) {
        round_emit(turn, PARTY_GOAL, NULL, star->at);
        round_score(turn, &party->figures[star->owner], star->value, star->at);
        star->kind = 0;
    }
}

static void step(const Turn *turn) {
    Party *party = turn->party;
    drift(&party->props[0], FIXED(240));
    drift(&party->props[1], FIXED(720));
    Prop *dropped =
        round_is_due(turn) ? bags_drop(turn, PROP_STAR, rng_below(&party->rng, 7) ? 1 : 2) : NULL;
    if (dropped) {
        dropped->at.y = FIXED(260);
    }
    EACH_FIGURE(Figure, bag, party) {
        const Lane lane = lane_of(party, bag);
        round_walk(bag, round_pace(turn, bag) * (bag->side == SIDE_LONE ? 8 : 10) / 10, FIXED(0.3),
                   lane.left, lane.right);
    }
    EACH_PROP(Prop, star, party, PROP_STAR) {
        prop_move(star, 0);
        prop_keep_in(star, FIXED(30));
        if (star->speed.y < 0) {
            rise(turn, star);
        } else if (star->at.y > FIXED(580)) {
            star->kind = 0;
        } else {
            bounce(turn, star);
        }
    }
}

static Advice advise(const Asker *asker) {
    const Figure *bag = asker->figure;
    if (bag->side == SIDE_REST) {
        const Lane lane = lane_of(asker->party, bag);
        Advice advice = {.at = {lane.left / 2 + lane.right / 2, MEADOW}};
        Fixed lowest = 0;
        EACH_PROP(const Prop, star, asker->party, PROP_STAR) {
            if (star->speed.y > 0 && star->at.y > lowest && star->at.y < MEADOW &&
                star->at.x > lane.left - FIXED(40) && star->at.x < lane.right + FIXED(40)) {
                lowest = star->at.y;
                advice.at.x = star->at.x +
                              (asker->party->figures[0].at.x > MIDDLE_X ? FIXED(22) : FIXED(-22));
            }
        }
        return advice;
    }
    const Prop *highest = NULL;
    EACH_PROP(const Prop, star, asker->party, PROP_STAR) {
        if (star->speed.y < 0 && prop_ahead(star, asker->lead_ticks).y > KEEPER_Y + FIXED(40) &&
            (!highest || star->at.y < highest->at.y)) {
            highest = star;
        }
    }
    if (!highest) {
        return (Advice){.at = {MIDDLE_X, KEEPER_Y}};
    }
    return (Advice){
        .at = {prop_ahead(highest, (KEEPER_Y + FIXED(40) - highest->at.y) / RISE).x, KEEPER_Y}};
}

const PartyRound estrellitas_score_round = {.name = "score",
                                            .format = FORMAT_LONE,
                                            .chaser = SIDE_REST,
                                            .controls = CONTROLS_ARROWS,
                                            .start = start,
                                            .step = step,
                                            .advise = advise};
