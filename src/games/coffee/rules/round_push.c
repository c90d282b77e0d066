// Push! On a raft that is breaking up, a charge sends a rival into the harbour, or onto the
// tentacle that comes up through it. Each second on the raft is a point.
#include "games/coffee/rules/rounds.h"

enum { CHARGE_REST_TICKS = 55, CHARGE_TICKS = 14, SWIMMING_TICKS = 60 };
enum { WIDEST = 336, NARROWEST = 168, PLANK = 24 }; // Halves of the raft's width.

static const Fixed TENTACLE_REACH = FIXED(66);

static void start(const Turn *turn) {
    round_line_up(turn->party, FIXED(240), FIXED(720), FIXED(RAFT_TOP));
    round_add(turn->party, PROP_RAFT, (FixedPoint){MIDDLE_X, FIXED(RAFT_TOP)}, (FixedPoint){0})
        ->value = WIDEST;
}

static Fixed half_raft(const Party *party) {
    return fixed_from_int(round_nearest(party, PROP_RAFT, (FixedPoint){0})->value);
}

static bool is_charging(const Figure *hero) {
    return hero->rest_ticks > CHARGE_REST_TICKS - CHARGE_TICKS;
}

// A hero's `load` is 1 more than the index of whoever last pushed him, and his `timer` is the ticks
// that he has left in the water.
static void swim(const Turn *turn, Figure *hero) {
    if (hero->timer == 0) {
        hero->timer = SWIMMING_TICKS;
        round_emit(turn, PARTY_BLAST, hero, (FixedPoint){hero->at.x, FIXED(500)});
        if (hero->load) {
            round_score(turn, &turn->party->figures[hero->load - 1], 2,
                        (FixedPoint){hero->at.x, FIXED(400)});
        }
        round_score(turn, hero, -2, (FixedPoint){hero->at.x, FIXED(470)});
    } else if (--hero->timer == 0) {
        hero->at = round_anywhere(turn, (FixedPoint){FIXED(400), 0}, (FixedPoint){FIXED(560), 0});
        hero->speed = (FixedPoint){0};
        hero->load = 0;
    }
}

static void move(const Turn *turn, Figure *hero) {
    if (hero->at.y > FIXED(PARTY_HEIGHT) + HERO_HEIGHT) {
        swim(turn, hero);
        return;
    }
    hero->points += turn->party->ticks % TICKS_PER_SECOND == 0 && hero->at.y == FIXED(RAFT_TOP);
    if (round_fires(hero, CHARGE_REST_TICKS)) {
        hero->speed.x = (hero->way ? hero->way : hero->facing) * round_speed(turn);
        round_emit(turn, PARTY_JUMP, hero, hero->at);
    }
    const bool is_afloat =
        int_abs(hero->at.x - MIDDLE_X) < half_raft(turn->party) + round_reach(hero, FIXED(15)) &&
        hero->at.y <= FIXED(RAFT_TOP);
    round_walk(hero, round_pace(turn, hero), help_reaches(&hero->help) ? FIXED(0.13) : FIXED(0.1),
               0, RIGHT_EDGE);
    round_fall(hero, HERO_GRAVITY, is_afloat ? FIXED(RAFT_TOP) : 2 * STREET);
}

// They swap speeds, and one who is charging gives more than he has.
static void collide(const Turn *turn, Figure *left, Figure *right) {
    const Fixed from_left = left->speed.x;
    const Fixed from_right = right->speed.x;
    left->speed.x = from_right - (is_charging(right) ? FIXED(5) : FIXED(1));
    right->speed.x = from_left + (is_charging(left) ? FIXED(5) : FIXED(1));
    if (from_right < 0) {
        left->load = round_index_of(turn->party, right) + 1;
    }
    if (from_left > 0) {
        right->load = round_index_of(turn->party, left) + 1;
    }
    if (from_left - from_right > FIXED(6)) {
        round_emit(turn, PARTY_BUMP, NULL,
                   (FixedPoint){left->at.x + HERO_HALF_WIDTH, left->at.y - FIXED(40)});
    }
}

static void surface(Party *party) {
    const Figure *prey = &party->figures[rng_below(&party->rng, party->figure_count)];
    const Fixed x = int_clamp(prey->at.x, MIDDLE_X - half_raft(party), MIDDLE_X + half_raft(party));
    round_add(party, PROP_OCTOPUS, (FixedPoint){x, FIXED(RAFT_TOP)}, (FixedPoint){0});
}

// It flings them toward the nearer end.
static void strike(const Turn *turn, Prop *octopus) {
    if (++octopus->timer == OCTOPUS_STRIKES_FROM) {
        round_emit(turn, PARTY_BLAST, NULL, octopus->at);
    }
    EACH_FIGURE(Figure, hero, turn->party) {
        if (octopus->timer >= OCTOPUS_STRIKES_FROM && hero->at.y == FIXED(RAFT_TOP) &&
            int_abs(hero->at.x - octopus->at.x) < TENTACLE_REACH && round_daze(turn, hero, 50)) {
            round_score(turn, hero, -3, octopus->at);
            hero->speed = (FixedPoint){hero->at.x < MIDDLE_X ? FIXED(-22) : FIXED(22), FIXED(-19)};
        }
    }
    octopus->kind = octopus->timer < OCTOPUS_TICKS ? PROP_OCTOPUS : 0;
}

static void step(const Turn *turn) {
    Party *party = turn->party;
    const int32_t half = fixed_between(WIDEST, NARROWEST, int_min(party->ticks, party->full_ticks),
                                       party->full_ticks);
    round_nearest(party, PROP_RAFT, (FixedPoint){0})->value =
        (half + 2 * PLANK - 1) / (2 * PLANK) * 2 * PLANK;
    if (round_is_due(turn)) {
        surface(party);
    }
    EACH_PROP(Prop, octopus, party, PROP_OCTOPUS) {
        strike(turn, octopus);
    }
    EACH_FIGURE(Figure, hero, party) {
        move(turn, hero);
    }
    EACH_FIGURE(Figure, left, party) {
        EACH_FIGURE(Figure, right, party) {
            const Fixed apart = right->at.x - left->at.x;
            if (apart > 0 && apart < 2 * HERO_HALF_WIDTH + FIXED(4) &&
                left->speed.x > right->speed.x &&
                int_abs(left->at.y - right->at.y) < HERO_HEIGHT / 2 && !left->timer) {
                collide(turn, left, right);
            }
        }
    }
}

// It keeps to the middle, and charges at whoever is between it and an edge.
static Advice advise(const Asker *asker) {
    const Figure *hero = asker->figure;
    const Fixed x = hero->at.x + hero->speed.x * asker->lead_ticks;
    const Figure *rival = round_nearest_rival(asker->party, hero);
    const Fixed across = rival->at.x + rival->speed.x * asker->lead_ticks - x;
    const bool is_outward = int_sign(across) == int_sign(x - MIDDLE_X);
    const bool is_drifting =
        int_abs(x + 10 * hero->speed.x - MIDDLE_X) > half_raft(asker->party) - FIXED(60) &&
        !round_lapses(asker, 60);
    const Prop *octopus = round_nearest(asker->party, PROP_OCTOPUS, hero->at);
    if (octopus && int_abs(octopus->at.x - x) < FIXED(120) && !round_lapses(asker, 75)) {
        const Fixed room = half_raft(asker->party) - FIXED(40);
        const Fixed aside = octopus->at.x + (x < octopus->at.x ? FIXED(-140) : FIXED(140));
        return (Advice){
            .at = {int_abs(aside - MIDDLE_X) < room ? aside : 2 * octopus->at.x - aside, STREET}};
    }
    if (is_drifting) {
        return (Advice){.at = {MIDDLE_X, STREET}, .fires = true};
    }
    if (rival->at.y != FIXED(RAFT_TOP) ||
        (is_outward && int_abs(x - MIDDLE_X) > half_raft(asker->party) - FIXED(100) &&
         !round_lapses(asker, 60))) {
        return (Advice){.at = {MIDDLE_X, STREET}};
    }
    return (Advice){.at = {x + across, STREET},
                    .fires =
                        int_abs(across) < (round_lapses(asker, 60) ? FIXED(280) : FIXED(160)) &&
                        hero->rest_ticks < asker->lead_ticks};
}

const PartyRound coffee_push_round = {.name = "push",
                                      .format = FORMAT_ALL,
                                      .controls = CONTROLS_ARROWS_AND_FIRE,
                                      .start = start,
                                      .step = step,
                                      .advise = advise};
