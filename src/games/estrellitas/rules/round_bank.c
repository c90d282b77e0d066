// Deliver! Stars count only once they are carried to the moon. A tall pile earns more, but it is
// slow, and a cloud spills it for the others.
#include "games/estrellitas/rules/rounds.h"

enum { MOST_LOAD = 8, MOON_STAYS_TICKS = 7 * TICKS_PER_SECOND };

static void start(const Turn *turn) {
    round_line_up(turn->party, FIXED(250), FIXED(710), MEADOW);
    round_add(turn->party, PROP_MOON, (FixedPoint){FIXED(70), MEADOW - FIXED(20)}, (FixedPoint){0});
}

static void spill(const Turn *turn, Figure *bag) {
    for (; bag->load > 0; bag->load--) {
        const FixedPoint speed = round_anywhere(turn, (FixedPoint){FIXED(-4), FIXED(-9)},
                                                (FixedPoint){FIXED(4), FIXED(-6)});
        Prop *star =
            round_add(turn->party, PROP_STAR, (FixedPoint){bag->at.x, MEADOW - FIXED(60)}, speed);
        if (star) {
            star->value = 1;
        }
    }
}

static void fall(const Turn *turn, Prop *prop) {
    prop_move(prop, prop->speed.y < round_speed(turn) ? FIXED(0.15) : 0);
    prop_keep_in(prop, MEADOW_MARGIN);
    Figure *bag = bags_catcher(turn->party, prop);
    if (bag && prop->kind == PROP_CLOUD && round_daze(turn, bag, 45)) {
        spill(turn, bag);
    } else if (bag && prop->kind == PROP_STAR) {
        bag->load = int_min(bag->load + 1, MOST_LOAD);
        round_emit(turn, PARTY_GRAB, bag, prop->at);
    }
    if (bag || prop->at.y > FIXED(580)) {
        prop->kind = 0;
    }
}

// The moon hops from one end of the meadow to the other.
static void move_moon(const Party *party, Prop *moon) {
    const Fixed end = party->ticks / MOON_STAYS_TICKS % 2 ? RIGHT_EDGE - FIXED(70) : FIXED(70);
    moon->at.x += int_clamp(end - moon->at.x, FIXED(-12), FIXED(12));
    moon->at.y =
        MEADOW - FIXED(20) - 300 * fixed_sin((moon->at.x - FIXED(70)) / (2 * (PARTY_WIDTH - 140)));
}

static void step(const Turn *turn) {
    Party *party = turn->party;
    Prop *moon = round_nearest(party, PROP_MOON, (FixedPoint){0});
    move_moon(party, moon);
    bags_make_room(party);
    if (round_is_due(turn)) {
        const int32_t kind = rng_below(&party->rng, 6) == 0 ? PROP_CLOUD : PROP_STAR;
        bags_drop(turn, kind, 1);
    }
    EACH_FIGURE(Figure, bag, party) {
        bags_walk(bag, round_pace(turn, bag) * (16 - bag->load) / 16, FIXED(0.35));
        if (bag->load > 0 && points_within(bag->at, moon->at, round_reach(bag, FIXED(85)))) {
            round_score(turn, bag, bag->load + int_max(0, bag->load - 3), moon->at);
            round_emit(turn, PARTY_GOAL, bag, moon->at);
            bag->load = 0;
        }
    }
    for (Prop *prop = party->props; prop < party->props + MOST_PROPS; prop++) {
        if (prop->kind == PROP_STAR || prop->kind == PROP_CLOUD) {
            fall(turn, prop);
        }
    }
}

static Advice advise(const Asker *asker) {
    const Party *party = asker->party;
    const Figure *bag = asker->figure;
    const FixedPoint soon = {bag->at.x + bag->speed.x * asker->lead_ticks, MEADOW - FIXED(70)};
    const Prop *cloud = round_nearest(party, PROP_CLOUD, soon);
    if (cloud && cloud->at.y < MEADOW && points_within(cloud->at, soon, FIXED(95))) {
        return (Advice){
            .at = {cloud->at.x + (bag->at.x < cloud->at.x ? FIXED(-120) : FIXED(120)), MEADOW}};
    }
    const Prop *star = bags_next_star(asker, bag->at.x);
    const bool is_late = party->full_ticks - party->ticks < 3 * TICKS_PER_SECOND;
    if (!star || bag->load >= (is_late ? 1 : 3 + round_whim(asker, bag->points, 4))) {
        return (Advice){.at = {round_nearest(party, PROP_MOON, bag->at)->at.x, MEADOW}};
    }
    return (Advice){.at = {star->at.x, MEADOW}};
}

const PartyRound estrellitas_bank_round = {.name = "bank",
                                           .format = FORMAT_ALL,
                                           .controls = CONTROLS_ARROWS,
                                           .start = start,
                                           .step = step,
                                           .advise = advise};
