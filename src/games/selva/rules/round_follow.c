// Follow! The monkey hides in a bush, and the bushes change places. Each has one shot, and the
// first to be right earns most, so to wait and copy is safe but second best.
#include "games/selva/rules/rounds.h"

enum { BUSHES = 5, FIRST_PRIZE = 4 };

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
        party->props[i].owner = i == chosen ? 0 : NOBODY;
    }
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

// A sight's `load` is 1 more than the index of the bush that it has picked, and its `timer` is what
// that will earn. A little one is never too late for the first prize.
static void pick(const Turn *turn, Figure *sight, Prop *trick) {
    const Prop *bush = round_shot_at(turn->party, sight, PROP_BUSH, FIXED(95));
    if (bush) {
        sight->load = (int32_t)(bush - turn->party->props) + 1;
        const int32_t prize = FIRST_PRIZE - (round_is_little(sight) ? 0 : trick->value);
        sight->timer = bush->owner == 0 ? prize : 0;
        trick->value += bush->owner == 0;
        round_emit(turn, PARTY_GRAB, sight, bush->at);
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
        sight->fires &= trick->timer >= PICKING_FROM && trick->timer < SHOWING_FROM && !sight->load;
        if (sights_fire(turn, sight, 10)) {
            pick(turn, sight, trick);
        }
        if (trick->timer == SHOWING_FROM && sight->load) {
            const FixedPoint at = party->props[sight->load - 1].at;
            round_score(turn, sight, sight->timer,
                        (FixedPoint){at.x + FIXED(40) * round_index_of(party, sight) - FIXED(60),
                                     at.y - FIXED(130)});
        }
    }
}

static Advice advise(const Asker *asker) {
    const Party *party = asker->party;
    const int32_t trick = party->ticks / TRICK_TICKS;
    int32_t chosen = 0;
    for (int i = 0; i < BUSHES; i++) {
        chosen = party->props[i].owner == 0 ? i : chosen;
    }
    if (round_whim(asker, trick, 100) < asker->lapse_percent) {
        chosen = (chosen + 1 + round_whim(asker, trick + 99, BUSHES - 1)) % BUSHES;
    }
    const bool is_sure = trick_of(party)->timer >= PICKING_FROM + round_whim(asker, trick + 50, 20);
    return (Advice){.at = party->props[chosen].at, .fires = is_sure};
}

const PartyRound selva_follow_round = {.name = "follow",
                                       .format = FORMAT_ALL,
                                       .has_secret = true,
                                       .controls = CONTROLS_AIM,
                                       .start = start,
                                       .step = step,
                                       .advise = advise};
