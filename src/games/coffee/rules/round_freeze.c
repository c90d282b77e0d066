// Freeze! The rest slide over ice to the cookies, and one turns the light red when it will hurt
// most.
#include "games/coffee/rules/rounds.h"

enum { AMBER_TICKS = 30, RED_TICKS = 45 };

static const Fixed KERB = FIXED(70);
static const Fixed JAR_X = FIXED(760);
static const Fixed STILL = FIXED(0.7); // Whoever slides more slowly than this has stopped.

static void start(const Turn *turn) {
    Party *party = turn->party;
    round_line_up(party, 0, FIXED(200), STREET);
    party->figures[0].at = party->figures[0].aim = (FixedPoint){FIXED(900), STREET};
    party->figures[0].facing = -1;
    round_add(party, PROP_LIGHT, (FixedPoint){FIXED(835), STREET}, (FixedPoint){0});
    round_add(party, PROP_JAR, (FixedPoint){JAR_X, STREET}, (FixedPoint){0});
}

static void work_light(const Turn *turn, Prop *light) {
    const int32_t lengths[] = {[LIGHT_AMBER] = AMBER_TICKS,
                               [LIGHT_RED] = RED_TICKS,
                               [LIGHT_RESTING] = fixed_ticks(turn->tuning->gap)};
    if (light->value == LIGHT_READY ? turn->party->figures[0].fires : --light->timer <= 0) {
        light->value = (light->value + 1) % COUNT_OF(lengths);
        light->timer = lengths[light->value];
        if (light->value == LIGHT_AMBER) {
            round_emit(turn, PARTY_WARNING, NULL, light->at);
        }
    }
}

// A runner's `load` is 1 while he is being thrown back to the kerb.
static void run(const Turn *turn, Figure *hero, const Prop *light) {
    if (hero->load) {
        hero->at.x -= FIXED(22);
        hero->load = hero->at.x > KERB;
    } else {
        round_walk(hero, round_pace(turn, hero),
                   help_reaches(&hero->help) ? FIXED(0.2) : FIXED(0.09), STREET_MARGIN, JAR_X);
    }
    round_fall(hero, HERO_GRAVITY, STREET);
    const bool is_seen = light->value == LIGHT_RED && int_abs(hero->speed.x) > STILL;
    const bool arrives = hero->at.x >= JAR_X - FIXED(50) && !hero->load;
    if (arrives) {
        round_emit(turn, PARTY_GOAL, hero, hero->at);
        round_score(turn, hero, 1, (FixedPoint){JAR_X, FIXED(380)});
    }
    if (arrives || (is_seen && round_daze(turn, hero, 40))) {
        hero->load = 1;
        hero->speed = (FixedPoint){0, FIXED(-13)};
    }
}

static void step(const Turn *turn) {
    Party *party = turn->party;
    Prop *light = round_nearest(party, PROP_LIGHT, (FixedPoint){0});
    work_light(turn, light);
    heroes_make_room(party);
    for (Figure *hero = party->figures + 1; hero < party->figures + party->figure_count; hero++) {
        run(turn, hero, light);
    }
}

// While the light may change, a careful runner goes in short steps.
static Advice advise(const Asker *asker) {
    const Party *party = asker->party;
    const Prop *light = round_nearest(party, PROP_LIGHT, (FixedPoint){0});
    if (asker->figure->side == SIDE_LONE) {
        Advice advice = {0};
        EACH_FIGURE(const Figure, hero, party) {
            advice.fires |= hero->side == SIDE_REST && !hero->load && hero->at.x > FIXED(330) &&
                            hero->speed.x > FIXED(2);
        }
        advice.fires &= !round_lapses(asker, 171);
        return advice;
    }
    const bool is_careful = round_whim(asker, party->ticks / 150, 100) < 23;
    const bool is_green = light->value == LIGHT_RESTING ||
                          (light->value == LIGHT_RED && light->timer < asker->lead_ticks / 2) ||
                          (light->value == LIGHT_READY && (!is_careful || party->ticks % 12 < 6));
    return is_green ? (Advice){.at = {RIGHT_EDGE, STREET}} : (Advice){0};
}

const PartyRound coffee_freeze_round = {.name = "freeze",
                                        .format = FORMAT_LONE,
                                        .chaser = SIDE_REST,
                                        .controls = CONTROLS_ARROWS_AND_FIRE,
                                        .start = start,
                                        .step = step,
                                        .advise = advise};
