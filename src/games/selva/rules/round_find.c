// Find! It is dark, and each sight is a torch. One animal in the crowd is the wanted one, and a
// torch that finds it shows it to everybody.
#include "games/selva/rules/rounds.h"

enum { COLUMNS = 8, ROWS = 3, FOUND_TICKS = 50 };

// The wanted sign is the first prop, and the animals follow it.
static void hide(const Turn *turn) {
    Party *party = turn->party;
    Prop *sign = party->props;
    const int32_t hider = rng_below(&party->rng, COLUMNS * ROWS);
    sign->value = (sign->value + rng_between(&party->rng, 1, HIDER_KINDS - 1)) % HIDER_KINDS;
    EACH_FIGURE(Figure, sight, party) {
        sight->load = 0;
    }
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        const FixedPoint cell = {fixed_from_int(62 + 114 * (i % COLUMNS)),
                                 fixed_from_int(200 + 115 * (i / COLUMNS))};
        const FixedPoint at =
            round_anywhere(turn, cell, (FixedPoint){cell.x + FIXED(36), cell.y + FIXED(40)});
        const int32_t offset = i == hider ? 0 : rng_between(&party->rng, 1, HIDER_KINDS - 1);
        party->props[1 + i] = (Prop){.kind = PROP_ANIMAL,
                                     .owner = NOBODY,
                                     .at = at,
                                     .value = (sign->value + offset) % HIDER_KINDS};
    }
}

static void start(const Turn *turn) {
    sights_line_up(turn->party);
    round_add(turn->party, PROP_WANTED, (FixedPoint){MIDDLE_X, FIXED(115)}, (FixedPoint){0});
    hide(turn);
}

// A sight's `load` is 1 once it has found this one. A little one may still do so just after
// another.
static void find(const Turn *turn, Figure *sight, const Prop *animal) {
    sight->load = 1;
    round_emit(turn, PARTY_GOAL, sight, animal->at);
    round_score(turn, sight, 1, animal->at);
}

static void step(const Turn *turn) {
    Party *party = turn->party;
    Prop *sign = party->props;
    if (sign->timer > 0 && --sign->timer == 0) {
        hide(turn);
    }
    EACH_FIGURE(Figure, sight, party) {
        Prop *animal = sights_fire(turn, sight, 15)
                           ? round_shot_at(party, sight, PROP_ANIMAL, FIXED(48))
                           : NULL;
        if (!animal) {
            continue;
        }
        if (sign->timer > 0) {
            if (animal->value == sign->value && round_is_little(sight) && !sight->load) {
                find(turn, sight, animal);
            }
        } else if (animal->value == sign->value) {
            animal->owner = round_index_of(party, sight);
            sign->timer = FOUND_TICKS;
            find(turn, sight, animal);
        } else {
            round_daze(turn, sight, 60);
        }
    }
}

// It knows only what the torches show, and overlooks some of that.
static Advice advise(const Asker *asker) {
    const Party *party = asker->party;
    const int32_t glance = party->ticks / 36;
    EACH_PROP(const Prop, animal, party, PROP_ANIMAL) {
        EACH_FIGURE(const Figure, torch, party) {
            const bool is_noticed =
                torch == asker->figure || round_whim(asker, glance, 100) > 2 * asker->lapse_percent;
            if (animal->value == party->props[0].value && is_noticed &&
                points_within(animal->at, torch->aim, FIXED(TORCH_RADIUS - 30))) {
                return (Advice){.at = animal->at, .fires = party->props[0].timer == 0};
            }
        }
    }
    return (Advice){.at = party->props[1 + round_whim(asker, glance, COLUMNS * ROWS)].at};
}

const PartyRound selva_find_round = {.name = "find",
                                     .format = FORMAT_ALL,
                                     .has_secret = true,
                                     .controls = CONTROLS_AIM,
                                     .start = start,
                                     .step = step,
                                     .advise = advise};
