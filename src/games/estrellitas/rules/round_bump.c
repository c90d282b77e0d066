// Bump! One great star earns for whoever holds it. A bag that is rammed flies into the air and
// loses it, and then it pays to get under it last, not first.
#include "games/estrellitas/rules/rounds.h"

static const Fixed RAMMING_SPEED = FIXED(5.5); // By which one must be the faster.

static const Fixed STAR_GRAVITY = FIXED(0.22);
static const Fixed STAR_RISE = FIXED(-11.5);
enum { TICKS_A_POINT = 20, CATCHING_TICKS = 40 };

// The star is the only prop. Its `timer` is the ticks for which it has been held or, while it
// flies, the place at which it will come down.
static void start(const Turn *turn) {
    round_line_up(turn->party, FIXED(180), FIXED(780), MEADOW);
    Prop *star =
        round_add(turn->party, PROP_STAR, (FixedPoint){MIDDLE_X, FIXED(120)}, (FixedPoint){0});
    star->value = 3;
    star->timer = MIDDLE_X;
}

// Where it will come down to the bags.
static Fixed landing_x(const Prop *star) {
    Prop flying = *star;
    while (flying.at.y < MEADOW || flying.speed.y < 0) {
        prop_move(&flying, STAR_GRAVITY);
        prop_keep_in(&flying, MEADOW_MARGIN);
    }
    return flying.at.x;
}

static void throw_up(const Turn *turn, Prop *star) {
    const Fixed across = rng_between(&turn->party->rng, round_speed(turn) / 3, round_speed(turn));
    star->owner = NOBODY;
    star->speed = (FixedPoint){
        rng_between(&turn->party->rng, 0, RIGHT_EDGE) < star->at.x ? -across : across, STAR_RISE};
    star->timer = landing_x(star);
}

static void meet(const Turn *turn, Figure *bag, Figure *other) {
    Prop *star = turn->party->props;
    const int32_t way = other->at.x > bag->at.x ? 1 : -1;
    if (bag->at.y != MEADOW || other->at.y != MEADOW ||
        int_abs(other->at.x - bag->at.x) > FIXED(88)) {
        return;
    }
    const bool holds = star->owner == round_index_of(turn->party, other);
    const bool is_rooted = holds ? star->timer < CATCHING_TICKS * (1 + round_is_little(other))
                                 : round_is_little(other) && other->speed.x == 0;
    if (bag->speed.x * way > (holds ? 0 : int_abs(other->speed.x)) + RAMMING_SPEED && !is_rooted) {
        other->speed = (FixedPoint){way * FIXED(7), FIXED(-14)};
        bag->speed.x /= 4;
        round_emit(turn, PARTY_BUMP, other, (FixedPoint){bag->at.x + way * FIXED(38), MEADOW});
        if (holds) {
            throw_up(turn, star);
        }
    } else {
        other->speed.x += way * FIXED(1.4);
    }
}

static void move_star(const Turn *turn, Prop *star) {
    Party *party = turn->party;
    if (star->owner != NOBODY) {
        Figure *holder = &party->figures[star->owner];
        star->at = (FixedPoint){holder->at.x, holder->at.y - FIXED(62)};
        round_score(turn, holder, ++star->timer % TICKS_A_POINT == 0,
                    (FixedPoint){star->at.x, star->at.y - FIXED(100)});
        return;
    }
    prop_move(star, STAR_GRAVITY);
    prop_keep_in(star, MEADOW_MARGIN);
    const Figure *bag = star->speed.y > 0 ? bags_catcher(party, star) : NULL;
    if (bag && bag->at.y == MEADOW) {
        star->owner = round_index_of(party, bag);
        star->timer = 0;
        round_emit(turn, PARTY_GOAL, bag, star->at);
    } else if (star->at.y > MEADOW + FIXED(30) && star->speed.y > 0) {
        throw_up(turn, star);
    }
}

static void step(const Turn *turn) {
    Party *party = turn->party;
    EACH_FIGURE(Figure, bag, party) {
        bags_walk(bag, round_pace(turn, bag), bag->at.y == MEADOW ? FIXED(0.2) : FIXED(0.02));
        round_fall(bag, FIXED(0.7), MEADOW);
        EACH_FIGURE(Figure, other, party) {
            if (other != bag) {
                meet(turn, bag, other);
            }
        }
    }
    move_star(turn, party->props);
}

// The holder runs from the nearest rival. The others take a run-up at whoever has it or is under
// it.
static Advice advise(const Asker *asker) {
    const Party *party = asker->party;
    const Figure *bag = asker->figure;
    const Prop *star = party->props;
    const Figure *rival = round_nearest_rival(party, bag);
    if (star->owner == round_index_of(party, bag)) {
        return (Advice){.at = {rival->at.x < bag->at.x ? RIGHT_EDGE : 0, MEADOW}};
    }
    const Fixed x = star->owner == NOBODY ? star->timer : star->at.x;
    const int32_t way = bag->at.x < x ? 1 : -1;
    const bool is_early =
        star->owner == NOBODY
            ? star->speed.y < STAR_GRAVITY * (24 - asker->lead_ticks) && !round_lapses(asker, 100)
            : star->timer + asker->lead_ticks < CATCHING_TICKS ||
                  (int_abs(x - bag->at.x) < FIXED(110) && bag->speed.x * way < FIXED(2));
    const Fixed beyond = star->owner == NOBODY ? 0 : FIXED(60);
    return (Advice){.at = {x + (is_early ? FIXED(-190) : beyond) * way, MEADOW}};
}

const PartyRound estrellitas_bump_round = {.name = "bump",
                                           .format = FORMAT_ALL,
                                           .controls = CONTROLS_ARROWS,
                                           .start = start,
                                           .step = step,
                                           .advise = advise};
