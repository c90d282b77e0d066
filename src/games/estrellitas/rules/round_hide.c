// Hide! There is one umbrella too few for each shower. The first bag under one keeps it, and the
// best of them may be the furthest.
#include "games/estrellitas/rules/rounds.h"

static const Fixed SHELTER = FIXED(48);

static void start(const Turn *turn) {
    round_line_up(turn->party, FIXED(330), FIXED(630), MEADOW);
    round_add(turn->party, PROP_STORM, (FixedPoint){MIDDLE_X, FIXED(110)}, (FixedPoint){0});
}

// No two stand together, and none opens over a bag if that can be helped.
static void open_umbrellas(const Turn *turn) {
    enum { TRIES = 12 };
    Party *party = turn->party;
    for (int32_t points = 1; points < party->figure_count; points++) {
        FixedPoint at = {0};
        bool is_clear = false;
        for (int i = 0; i < 4 * TRIES && !is_clear; i++) {
            at = round_anywhere(turn, (FixedPoint){FIXED(90), MEADOW},
                                (FixedPoint){FIXED(870), MEADOW});
            const Prop *other = round_nearest(party, PROP_UMBRELLA, at);
            is_clear = !other || !points_within(other->at, at, FIXED(175));
            EACH_FIGURE(const Figure, bag, party) {
                is_clear &= i >= TRIES || !points_within(bag->at, at, FIXED(110));
            }
        }
        round_add(party, PROP_UMBRELLA, at, (FixedPoint){0})->value = points;
    }
}

static void claim(const Turn *turn, Prop *umbrella) {
    Party *party = turn->party;
    if (umbrella->owner != NOBODY &&
        !points_within(party->figures[umbrella->owner].at, umbrella->at, 2 * SHELTER)) {
        umbrella->owner = NOBODY;
    }
    EACH_FIGURE(Figure, bag, party) {
        if (umbrella->owner == NOBODY &&
            points_within(bag->at, umbrella->at, round_reach(bag, SHELTER))) {
            umbrella->owner = round_index_of(party, bag);
            round_emit(turn, PARTY_GRAB, bag, umbrella->at);
        }
    }
}

static const Prop *umbrella_of(const Party *party, const Figure *bag) {
    EACH_PROP(const Prop, umbrella, party, PROP_UMBRELLA) {
        if (umbrella->owner == round_index_of(party, bag)) {
            return umbrella;
        }
    }
    return NULL;
}

static void rain(const Turn *turn) {
    round_emit(turn, PARTY_WARNING, NULL, (FixedPoint){MIDDLE_X, FIXED(110)});
    EACH_FIGURE(Figure, bag, turn->party) {
        const Prop *umbrella = umbrella_of(turn->party, bag);
        if (umbrella) {
            round_score(turn, bag, umbrella->value, bag->at);
        } else {
            round_daze(turn, bag, STORM_CYCLE_TICKS - RAIN_FROM);
        }
    }
}

static void step(const Turn *turn) {
    Party *party = turn->party;
    Prop *storm = round_nearest(party, PROP_STORM, (FixedPoint){0});
    storm->timer = (storm->timer + 1) % STORM_CYCLE_TICKS;
    bags_make_room(party);
    EACH_FIGURE(Figure, bag, party) {
        bags_walk(bag, round_pace(turn, bag), FIXED(0.3));
    }
    EACH_PROP(Prop, umbrella, party, PROP_UMBRELLA) {
        claim(turn, umbrella);
        if (storm->timer == 0) {
            umbrella->kind = 0;
        }
    }
    if (storm->timer == UMBRELLAS_FROM) {
        open_umbrellas(turn);
    } else if (storm->timer == RAIN_FROM) {
        rain(turn);
    }
}

// It goes for the best free umbrella that no rival is much nearer to.
static Advice advise(const Asker *asker) {
    const Party *party = asker->party;
    const Figure *bag = asker->figure;
    const Prop *own = umbrella_of(party, bag);
    Advice advice = {
        .at = own ? own->at
                  : (FixedPoint){FIXED(330) + FIXED(100) * round_whim(asker, 0, 4), MEADOW}};
    Fixed least = INT32_MAX;
    EACH_PROP(const Prop, umbrella, party, PROP_UMBRELLA) {
        const Fixed across = int_abs(umbrella->at.x - bag->at.x);
        Fixed cost =
            across - (round_lapses(asker, STORM_CYCLE_TICKS) ? 0 : umbrella->value * FIXED(200));
        EACH_FIGURE(const Figure, rival, party) {
            cost += int_abs(rival->at.x - umbrella->at.x) < across - FIXED(160) &&
                            !round_lapses(asker, STORM_CYCLE_TICKS)
                        ? FIXED(40)
                        : 0;
        }
        if (!own && umbrella->owner == NOBODY && cost < least) {
            least = cost;
            advice.at = umbrella->at;
        }
    }
    return advice;
}

const PartyRound estrellitas_hide_round = {.name = "hide",
                                           .format = FORMAT_ALL,
                                           .controls = CONTROLS_ARROWS,
                                           .start = start,
                                           .step = step,
                                           .advise = advise};
