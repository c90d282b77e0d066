// Trap! One is a butterfly that must visit flowers. The rest throw nets, which take a moment to
// land and then lie in its way.
#include "games/selva/rules/rounds.h"

enum { FLOWERS = 3 };

static const Fixed NET_RADIUS = FIXED(45);

// None opens right beside the butterfly.
static void plant(const Turn *turn) {
    FixedPoint at;
    do {
        at = round_anywhere(turn, (FixedPoint){FIXED(70), FIXED(130)},
                            (FixedPoint){FIXED(890), FIXED(480)});
    } while (points_within(at, turn->party->figures[0].at, FIXED(260)));
    round_add(turn->party, PROP_FLOWER, at, (FixedPoint){0})->owner = 0;
}

static void start(const Turn *turn) {
    sights_line_up(turn->party);
    for (int i = 0; i < FLOWERS; i++) {
        plant(turn);
    }
}

static void flutter(const Turn *turn, Figure *butterfly) {
    Party *party = turn->party;
    butterfly->speed =
        round_step_toward(butterfly->at, butterfly->aim,
                          figure_is_dazed(butterfly) ? 0 : round_pace(turn, butterfly));
    butterfly->at =
        (FixedPoint){butterfly->at.x + butterfly->speed.x, butterfly->at.y + butterfly->speed.y};
    Prop *flower = round_nearest(party, PROP_FLOWER, butterfly->at);
    if (points_within(flower->at, butterfly->at, round_reach(butterfly, FIXED(50)))) {
        round_score(turn, butterfly, 1, flower->at);
        flower->kind = 0;
        plant(turn);
    }
}

static void step(const Turn *turn) {
    Party *party = turn->party;
    Figure *butterfly = &party->figures[0];
    flutter(turn, butterfly);
    for (Figure *sight = butterfly + 1; sight < party->figures + party->figure_count; sight++) {
        Prop *net = sights_fire(turn, sight, fixed_ticks(turn->tuning->gap))
                        ? round_add(party, PROP_NET, sight->aim, (FixedPoint){0})
                        : NULL;
        if (net) {
            net->owner = round_index_of(party, sight);
        }
    }
    EACH_PROP(Prop, net, party, PROP_NET) {
        const bool is_touched = ++net->timer > NET_FLYING_TICKS &&
                                points_within(net->at, butterfly->at,
                                              round_reach(&party->figures[net->owner], NET_RADIUS));
        if ((is_touched && round_daze(turn, butterfly, 82)) || net->timer == NET_TICKS) {
            net->kind = 0;
        }
    }
    EACH_PROP(Prop, flower, party, PROP_FLOWER) {
        flower->timer++;
    }
}

static Advice advise(const Asker *asker) {
    const Party *party = asker->party;
    const Figure *butterfly = &party->figures[0];
    const int32_t ticks = asker->lead_ticks + (asker->figure == butterfly ? 0 : NET_FLYING_TICKS);
    const FixedPoint soon = {butterfly->at.x + butterfly->speed.x * ticks,
                             butterfly->at.y + butterfly->speed.y * ticks};
    if (asker->figure != butterfly) {
        const FixedPoint flower = round_nearest(party, PROP_FLOWER, soon)->at;
        const FixedPoint ahead = round_step_toward(butterfly->at, flower, FIXED(6) * ticks);
        const FixedPoint ambush = {butterfly->at.x + ahead.x, butterfly->at.y + ahead.y};
        return (Advice){.at = round_lapses(asker, 60) ? soon : ambush,
                        .fires = butterfly->daze_ticks < SAFE_TICKS &&
                                 asker->figure->rest_ticks < asker->lead_ticks};
    }
    const Prop *flower = round_nearest(party, PROP_FLOWER, soon);
    const Prop *net = round_nearest(party, PROP_NET, soon);
    if (!net || butterfly->daze_ticks > 20 || !points_within(net->at, soon, FIXED(116))) {
        return (Advice){.at = flower->at};
    }
    const FixedPoint away = round_step_toward(net->at, soon, FIXED(130));
    const FixedPoint onward = round_step_toward(soon, flower->at, FIXED(90));
    return (Advice){.at = {soon.x + 2 * away.x + onward.x, soon.y + 2 * away.y + onward.y}};
}

const PartyRound selva_trap_round = {.name = "trap",
                                     .format = FORMAT_LONE,
                                     .chaser = SIDE_LONE,
                                     .controls = CONTROLS_AIM,
                                     .start = start,
                                     .step = step,
                                     .advise = advise};
