// Paint! A shot turns flowers to one's own colour, a rival's included, and the firefly turns a
// whole bed. Only the flowers that one has at the end count.
#include "games/selva/rules/rounds.h"

enum { COLUMNS = 9, ROWS = 4 };

static const Fixed SPLASH = FIXED(72);
static const Fixed GREAT_SPLASH = FIXED(175);

static void start(const Turn *turn) {
    sights_line_up(turn->party);
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        const FixedPoint at = {fixed_from_int(96 + 96 * (i % COLUMNS)),
                               fixed_from_int(150 + 100 * (i / COLUMNS))};
        round_add(turn->party, PROP_FLOWER, at, (FixedPoint){0});
    }
}

static void splash(const Turn *turn, Figure *sight, Fixed radius) {
    Party *party = turn->party;
    EACH_PROP(Prop, flower, party, PROP_FLOWER) {
        if (flower->owner != round_index_of(party, sight) &&
            points_within(flower->at, sight->aim, radius)) {
            if (flower->owner != NOBODY) {
                party->figures[flower->owner].points--;
            }
            flower->owner = round_index_of(party, sight);
            flower->timer = 0;
            sight->points++;
            round_emit(turn, PARTY_GRAB, sight, flower->at);
        }
    }
}

static void step(const Turn *turn) {
    Party *party = turn->party;
    if (round_is_due(turn) && party->ticks > 1) {
        const FixedPoint at =
            round_anywhere(turn, (FixedPoint){0, FIXED(180)}, (FixedPoint){0, FIXED(420)});
        round_add(party, PROP_FIREFLY, at, (FixedPoint){round_speed(turn), 0});
    }
    EACH_PROP(Prop, flower, party, PROP_FLOWER) {
        flower->timer++;
    }
    EACH_PROP(Prop, firefly, party, PROP_FIREFLY) {
        firefly->speed.y = 5 * fixed_sin(firefly->at.x / 300);
        prop_move(firefly, 0);
        firefly->kind = firefly->at.x < RIGHT_EDGE ? PROP_FIREFLY : 0;
    }
    EACH_FIGURE(Figure, sight, party) {
        if (!sights_fire(turn, sight, 22)) {
            continue;
        }
        Prop *firefly = round_shot_at(party, sight, PROP_FIREFLY, FIXED(44));
        if (firefly) {
            firefly->kind = 0;
            round_emit(turn, PARTY_BLAST, sight, sight->aim);
        }
        splash(turn, sight, round_reach(sight, firefly ? GREAT_SPLASH : SPLASH));
    }
}

// It aims between two flowers that are not its own, and takes the leader's first.
static Advice advise(const Asker *asker) {
    const Party *party = asker->party;
    const Figure *sight = asker->figure;
    const Prop *firefly = round_nearest(party, PROP_FIREFLY, sight->aim);
    if (firefly && points_within(firefly->at, sight->aim, FIXED(220))) {
        return (Advice){.at = prop_ahead(firefly, asker->lead_ticks), .fires = true};
    }
    const int32_t own = round_index_of(party, sight);
    Advice advice = {.at = sight->aim};
    Fixed least = INT32_MAX;
    for (int i = 0; i + 1 < COLUMNS * ROWS; i++) {
        const Prop *flower = &party->props[i];
        const FixedPoint at = {flower->at.x + FIXED(48), flower->at.y};
        const Fixed cost = int_abs(at.x - sight->aim.x) + int_abs(at.y - sight->aim.y) +
                           (flower[1].owner == own ? FIXED(200) : 0);
        const bool is_done = points_within(at, sight->aim, FIXED(40)) && asker->lapse_percent < 20;
        if (flower->owner != own && !is_done && cost < least) {
            least = cost;
            advice = (Advice){.at = at, .fires = true};
        }
    }
    return advice;
}

const PartyRound selva_paint_round = {.name = "paint",
                                      .format = FORMAT_ALL,
                                      .controls = CONTROLS_AIM,
                                      .start = start,
                                      .step = step,
                                      .advise = advise};
