// Follow! The monkey hides in one bush and the jaguar in another, and the bushes change places.
// Picks are secret, and those who are right share the prize, so it pays to point at the jaguar.
#include "games/selva/rules/rounds.h"

enum { BUSHES = 5, BITE = 2 };

static const Fixed HEDGE_Y = FIXED(330);

static Fixed place_x(int32_t place) {
    return FIXED(120) + FIXED(180) * place;
}

// The bushes are the first props, and the trick follows them.
static Prop *trick_of(const Party *party) {
    return round_nearest(party, PROP_TRICK, (FixedPoint){0});
}

static void hide_monkey(Party *party) {
    const int32_t chosen = rng_below(&party->rng, BUSHES);
    for (int i = 0; i < BUSHES; i++) {
        party->props[i].owner = NOBODY;
    }
    party->props[chosen].owner = HIDES_MONKEY;
    party->props[(chosen + rng_between(&party->rng, 1, BUSHES - 1)) % BUSHES].owner = HIDES_JAGUAR;
    EACH_FIGURE(Figure, sight, party) {
        sight->load = 0;
    }
    trick_of(party)->value = 0;
}

static void start(const Turn *turn) {
    Party *party = turn->party;
    round_line_up(party, FIXED(200), FIXED(760), FIXED(460));
    for (int i = 0; i < BUSHES; i++) {
        round_add(party, PROP_BUSH, (FixedPoint){place_x(i), HEDGE_Y}, (FixedPoint){0})->value = i;
    }
    round_add(party, PROP_TRICK, (FixedPoint){0}, (FixedPoint){0});
    hide_monkey(party);
}

// Two pairs change places at once. One of each goes behind and the other in front.
static void swap(Party *party, int32_t ticks) {
    const int32_t first = rng_below(&party->rng, BUSHES);
    const int32_t stride = rng_between(&party->rng, 1, BUSHES - 1);
    for (int pair = 0; pair < 2; pair++) {
        Prop *one = &party->props[(first + 2 * pair * stride) % BUSHES];
        Prop *other = &party->props[(first + (2 * pair + 1) * stride) % BUSHES];
        const int32_t place = one->value;
        one->value = other->value;
        other->value = place;
        one->timer = other->timer = ticks;
        one->speed.y = FIXED(-9) + FIXED(4) * pair;
        other->speed.y = -one->speed.y;
    }
}

static void slide(Prop *bush, int32_t swap_ticks) {
    if (bush->timer > 0) {
        bush->speed.x = (place_x(bush->value) - bush->at.x) / bush->timer--;
        bush->at.x += bush->speed.x;
        bush->at.y = HEDGE_Y + 10 * fixed_mul(bush->speed.y,
                                              fixed_sin(FIXED_ONE / 2 * bush->timer / swap_ticks));
    }
}

// A sight's `load` is 1 more than the index of the bush that it has picked. Nothing shows a pick.
// Its `timer` is the point more that the first to be right earns.
static void pick(Party *party, Figure *sight, Prop *trick) {
    const Prop *bush = round_shot_at(party, sight, PROP_BUSH, FIXED(95));
    if (bush) {
        sight->load = (int32_t)(bush - party->props) + 1;
        sight->timer = trick->value == 0;
        trick->value += bush->owner == HIDES_MONKEY;
    }
}

// A little one is never bitten, and shares with one other at most.
static void reveal(const Turn *turn, Figure *sight, const Prop *trick) {
    static const int32_t shares[] = {0, 6, 4, 3, 2};
    const Prop *bush = &turn->party->props[sight->load - 1];
    const FixedPoint at = {bush->at.x + FIXED(60) * sight->seat - FIXED(90),
                           bush->at.y - FIXED(150)};
    if (bush->owner == HIDES_MONKEY) {
        round_score(turn, sight,
                    shares[round_is_little(sight) ? int_min(2, trick->value) : trick->value] +
                        sight->timer,
                    at);
    } else if (bush->owner == HIDES_JAGUAR && !round_is_little(sight) &&
               round_daze(turn, sight, 40)) {
        round_score(turn, sight, -BITE, at);
    }
}

static void step(const Turn *turn) {
    Party *party = turn->party;
    Prop *trick = trick_of(party);
    const int32_t swap_ticks =
        int_max(12, fixed_ticks(turn->tuning->gap) - 4 * (party->ticks / TRICK_TICKS));
    trick->timer = (trick->timer + 1) % TRICK_TICKS;
    if (trick->timer == 0) {
        hide_monkey(party);
    }
    if (trick->timer >= SHUFFLING_FROM && trick->timer + swap_ticks <= PICKING_FROM &&
        (trick->timer - SHUFFLING_FROM) % swap_ticks == 0) {
        swap(party, swap_ticks);
        round_emit(turn, PARTY_JUMP, NULL, (FixedPoint){MIDDLE_X, 2 * HEDGE_Y});
    }
    EACH_PROP(Prop, bush, party, PROP_BUSH) {
        slide(bush, swap_ticks);
    }
    EACH_FIGURE(Figure, sight, party) {
        sight->at = sight->aim;
        if (sight->fires && trick->timer >= PICKING_FROM && trick->timer < SHOWING_FROM &&
            !sight->load) {
            pick(party, sight, trick);
        }
        if (trick->timer == SHOWING_FROM && sight->load) {
            reveal(turn, sight, trick);
        }
    }
}

// Once it has picked, it points somewhere else.
static Advice advise(const Asker *asker) {
    const Party *party = asker->party;
    const int32_t trick = party->ticks / TRICK_TICKS;
    int32_t chosen = 0;
    for (int i = 0; i < BUSHES; i++) {
        chosen = party->props[i].owner == HIDES_MONKEY ? i : chosen;
    }
    if (asker->figure->load || round_whim(asker, trick, 100) < asker->lapse_percent) {
        chosen = (chosen + 1 + round_whim(asker, trick + 99, BUSHES - 1)) % BUSHES;
    }
    const bool is_sure = trick_of(party)->timer >= PICKING_FROM + round_whim(asker, trick + 50, 20);
    return (Advice){
        .at = is_sure ? party->props[chosen].at
                      : (FixedPoint){place_x(round_whim(asker, trick + 7, BUSHES)), FIXED(450)},
        .fires = is_sure};
}

const PartyRound selva_follow_round = {.name = "follow",
                                       .format = FORMAT_ALL,
                                       .has_secret = true,
                                       .controls = CONTROLS_AIM,
                                       .start = start,
                                       .step = step,
                                       .advise = advise};
