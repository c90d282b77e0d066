// Bump! A bag that is rammed flies into the air, so it pays to get under the star last, not first.
#include "games/estrellitas/rules/rounds.h"

static const Fixed RAMMING_SPEED = FIXED(5.5); // By which one must be the faster.

static void start(const Turn *turn) {
    round_line_up(turn->party, FIXED(180), FIXED(780), MEADOW);
}

static void meet(const Turn *turn, Figure *bag, Figure *other) {
    const int32_t way = other->at.x > bag->at.x ? 1 : -1;
    if (bag->at.y != MEADOW || other->at.y != MEADOW ||
        int_abs(other->at.x - bag->at.x) > FIXED(76)) {
        return;
    }
    const bool is_rooted = help_has(&other->help, ASSIST_PEQUES) && other->speed.x == 0;
    if (bag->speed.x * way > int_abs(other->speed.x) + RAMMING_SPEED && !is_rooted) {
        other->speed = (FixedPoint){way * FIXED(7), FIXED(-14)};
        bag->speed.x /= 4;
        round_emit(turn, PARTY_BUMP, other, (FixedPoint){bag->at.x + way * FIXED(38), MEADOW});
    } else {
        other->speed.x += way * FIXED(0.9);
    }
}

static void step(const Turn *turn) {
    Party *party = turn->party;
    if (round_is_due(turn)) {
        const int32_t points = rng_below(&party->rng, 4) == 0 ? 3 : 1;
        bags_drop(turn, PROP_STAR, points);
    }
    EACH_FIGURE(Figure, bag, party) {
        bags_walk(bag, round_pace(turn, bag), bag->at.y == MEADOW ? FIXED(0.2) : FIXED(0.02));
        round_fall(bag, FIXED(0.7), MEADOW);
        EACH_FIGURE(Figure, other, party) {
            if (other != bag) {
                meet(turn, bag, other);
            }
        }
    }
    EACH_PROP(Prop, star, party, PROP_STAR) {
        prop_move(star, 0);
        Figure *bag = bags_catcher(party, star);
        if (bag && bag->at.y == MEADOW) {
            round_score(turn, bag, star->value, star->at);
        }
        if ((bag && bag->at.y == MEADOW) || star->at.y > FIXED(580)) {
            star->kind = 0;
        }
    }
}

// If a rival is under the star already, it holds back for a run-up while that is high.
static Advice advise(const Asker *asker) {
    const Figure *bag = asker->figure;
    const Prop *star = bags_next_star(asker, bag->at.x);
    if (!star) {
        return (Advice){.at = {MIDDLE_X, MEADOW}};
    }
    const bool is_early =
        (MEADOW - star->at.y) / star->speed.y > 40 + asker->lead_ticks &&
        int_abs(round_nearest_rival(asker->party, bag)->at.x - star->at.x) < BAG_REACH &&
        int_abs(bag->at.x - star->at.x) > BAG_REACH;
    const Fixed run_up = bag->at.x < star->at.x ? FIXED(-170) : FIXED(170);
    return (Advice){.at = {star->at.x + (is_early ? run_up : 0), MEADOW}};
}

const PartyRound estrellitas_bump_round = {.name = "bump",
                                           .format = FORMAT_ALL,
                                           .controls = CONTROLS_ARROWS,
                                           .start = start,
                                           .step = step,
                                           .advise = advise};
