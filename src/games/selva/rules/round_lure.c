// Lure! Fish follow the nearest bait, if it does not run off. Each leads them to a pond of their
// own, past rivals who need only come nearer.
#include "games/selva/rules/rounds.h"

enum { FISH = 12 };

static const Fixed SCENT = FIXED(135);
static const Fixed POND_RADIUS = FIXED(95);

// The ponds are the first props, in the order of the figures.
static void start(const Turn *turn) {
    static const FixedPoint corners[MAX_PLAYERS] = {{FIXED(110), FIXED(165)},
                                                    {FIXED(850), FIXED(435)},
                                                    {FIXED(110), FIXED(435)},
                                                    {FIXED(850), FIXED(165)}};
    Party *party = turn->party;
    EACH_FIGURE(Figure, sight, party) {
        sight->at = sight->aim = corners[round_index_of(party, sight)];
        round_add(party, PROP_POND, sight->at, (FixedPoint){0})->owner =
            round_index_of(party, sight);
    }
}

// Its `value` is its points.
static void hatch(const Turn *turn) {
    const FixedPoint at = round_anywhere(turn, (FixedPoint){FIXED(370), FIXED(140)},
                                         (FixedPoint){FIXED(590), FIXED(460)});
    const int32_t points = rng_below(&turn->party->rng, 7) == 0 ? 3 : 1;
    round_add(turn->party, PROP_FISH, at, (FixedPoint){0})->value = points;
}

static void swim(const Turn *turn, Prop *fish) {
    Party *party = turn->party;
    const Figure *bait = NULL;
    EACH_FIGURE(const Figure, sight, party) {
        if (points_within(sight->aim, fish->at, round_reach(sight, SCENT)) &&
            (!bait || points_apart(sight->aim, fish->at) < points_apart(bait->aim, fish->at))) {
            bait = sight;
        }
    }
    const Fixed phase = FIXED(0.004) * party->ticks + FIXED(0.38) * (int32_t)(fish - party->props);
    const FixedPoint own = {fixed_sin(phase), fixed_sin(phase + FIXED_ONE / 4)};
    const FixedPoint pull =
        round_step_toward(fish->at, bait ? bait->aim : (FixedPoint){MIDDLE_X, FIXED(300)},
                          bait ? round_speed(turn) : FIXED(0.5));
    fish->owner = bait ? round_index_of(party, bait) : NOBODY;
    fish->speed.x += (pull.x + own.x - fish->speed.x) / 10;
    fish->speed.y += (pull.y + own.y - fish->speed.y) / 10;
    prop_move(fish, 0);
    const Prop *pond = round_nearest(party, PROP_POND, fish->at);
    if (points_within(pond->at, fish->at, POND_RADIUS)) {
        round_score(turn, &party->figures[pond->owner], fish->value, fish->at);
        fish->kind = 0;
    }
}

static void step(const Turn *turn) {
    Party *party = turn->party;
    if ((round_is_due(turn) || party->ticks < FISH) && round_count(party, PROP_FISH) < FISH) {
        hatch(turn);
    }
    EACH_FIGURE(Figure, sight, party) {
        sight->at = sight->aim;
    }
    EACH_PROP(Prop, fish, party, PROP_FISH) {
        swim(turn, fish);
    }
}

// It keeps a little ahead of its hindmost fish, on the way to its pond. A hasty one runs too far
// ahead.
static Advice advise(const Asker *asker) {
    const Party *party = asker->party;
    const int32_t own = round_index_of(party, asker->figure);
    const Prop *pond = &party->props[own];
    const Prop *led = NULL;
    EACH_PROP(const Prop, fish, party, PROP_FISH) {
        if (fish->owner == own &&
            (!led || points_apart(fish->at, pond->at) > points_apart(led->at, pond->at))) {
            led = fish;
        }
    }
    const bool is_patient = !round_lapses(asker, 60);
    const Prop *fish =
        led && is_patient ? led : round_nearest(party, PROP_FISH, asker->figure->aim);
    if (!fish) {
        return (Advice){.at = asker->figure->aim};
    }
    const FixedPoint soon = prop_ahead(fish, asker->lead_ticks);
    const FixedPoint ahead = round_step_toward(soon, pond->at, is_patient ? FIXED(50) : FIXED(95));
    return (Advice){.at = {soon.x + ahead.x, soon.y + ahead.y}};
}

const PartyRound selva_lure_round = {.name = "lure",
                                     .format = FORMAT_ALL,
                                     .controls = CONTROLS_AIM,
                                     .start = start,
                                     .step = step,
                                     .advise = advise};
