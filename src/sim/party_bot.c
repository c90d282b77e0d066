// A bot in a party takes the round's advice as a person would: late, a little askew, and with a
// hesitation now and then. It plays with a pointer.
#include "sim/round.h"

enum { QUEUE = 48, WOBBLE_TICKS = 40, HESITATION_TICKS = 24, HESITATION_EVERY_TICKS = 50 };

typedef struct Skill {
    int32_t reaction_ticks, lead_ticks;
    int32_t scatter;    // Field units by which it may be out.
    Fixed hand_speed;   // Field units per tick.
    int32_t rest_ticks; // Between two presses.
    int32_t lapse_percent;
} Skill;

static const Skill skills[] = {
    [BOT_EXPERT] = {.reaction_ticks = 10,
                    .lead_ticks = 10,
                    .scatter = 10,
                    .hand_speed = FIXED(26),
                    .rest_ticks = 12,
                    .lapse_percent = 8},
    [BOT_NOVICE] = {.reaction_ticks = 20,
                    .lead_ticks = 13,
                    .scatter = 32,
                    .hand_speed = FIXED(14),
                    .rest_ticks = 24,
                    .lapse_percent = 35},
    [BOT_CHILD] = {.reaction_ticks = 42,
                   .lead_ticks = 20,
                   .scatter = 45,
                   .hand_speed = FIXED(10),
                   .rest_ticks = 30,
                   .lapse_percent = 55},
};

// It lies in Bot.memory, and so has only numbers of that type.
typedef struct Mind {
    int32_t ticks, salt, rest_ticks, hesitating_ticks;
    FixedPoint hand, error;
    int32_t queue[QUEUE]; // The advice of the latest ticks, each packed into one number.
} Mind;

_Static_assert(sizeof(Mind[MAX_PLAYERS]) <= sizeof(((Bot *)0)->memory),
               "the minds must fit in a Bot");

static FixedPoint on_field(FixedPoint at) {
    return (FixedPoint){int_clamp(at.x, 0, RIGHT_EDGE), int_clamp(at.y, 0, FIXED(PARTY_HEIGHT))};
}

static int32_t packed(Advice advice) {
    const FixedPoint at = on_field(advice.at);
    return fixed_to_int(at.x) << 11 | fixed_to_int(at.y) << 1 | advice.fires;
}

static Advice unpacked(int32_t number) {
    return (Advice){.at = {fixed_from_int(number >> 11), fixed_from_int(number >> 1 & 1023)},
                    .fires = number & 1};
}

static void wake(Bot *bot, Mind *mind, const Figure *figure) {
    mind->salt = (int32_t)(rng_next(&bot->rng) >> 1);
    mind->hand = figure->aim;
    for (int i = 0; i < QUEUE; i++) {
        mind->queue[i] = packed((Advice){.at = figure->aim});
    }
}

// What it does now is what it saw the need for a moment ago.
static Advice late_advice(Bot *bot, Mind *mind, const PartyRound *round, const Party *party,
                          const Figure *figure) {
    const Skill *skill = &skills[bot->skill];
    const Asker asker = {.party = party,
                         .figure = figure,
                         .lead_ticks = skill->lead_ticks,
                         .lapse_percent = skill->lapse_percent,
                         .salt = mind->salt};
    const Advice standing = {.at = round->controls == CONTROLS_AIM ? figure->aim : (FixedPoint){0}};
    mind->hesitating_ticks -= mind->hesitating_ticks > 0;
    if (rng_below(&bot->rng, 100 * HESITATION_EVERY_TICKS) < skill->lapse_percent) {
        mind->hesitating_ticks = HESITATION_TICKS;
    }
    const bool thinks = party->phase == ROUND_PLAYING && mind->hesitating_ticks == 0;
    mind->queue[(mind->ticks + skill->reaction_ticks) % QUEUE] =
        packed(thinks ? round->advise(&asker) : standing);
    if (mind->ticks % WOBBLE_TICKS == 0 && party->phase == ROUND_PLAYING) {
        mind->error.x = fixed_from_int(rng_between(&bot->rng, -skill->scatter, skill->scatter));
        mind->error.y = fixed_from_int(rng_between(&bot->rng, -skill->scatter, skill->scatter));
    }
    Advice advice = unpacked(mind->queue[mind->ticks++ % QUEUE]);
    if (advice.at.y == 0 && round->controls != CONTROLS_AIM) {
        const int32_t coasting = round->way_to ? 8 : 0; // One that cannot stop goes straight on.
        advice.at = on_field((FixedPoint){figure->at.x + coasting * figure->speed.x,
                                          figure->at.y + coasting * figure->speed.y});
    } else {
        advice.at =
            on_field((FixedPoint){advice.at.x + mind->error.x, advice.at.y + mind->error.y});
    }
    return advice;
}

static void play_seat(Bot *bot, const PartyRound *round, const Party *party, const Figure *figure,
                      TickInput *input) {
    const Skill *skill = &skills[bot->skill];
    Mind *mind = (Mind *)bot->memory + figure->seat;
    if (mind->ticks == 0) {
        wake(bot, mind, figure);
    }
    const Advice advice = late_advice(bot, mind, round, party, figure);
    const FixedPoint step =
        round_step_toward(mind->hand, advice.at,
                          round->controls == CONTROLS_AIM ? skill->hand_speed : 2 * RIGHT_EDGE);
    mind->hand = (FixedPoint){mind->hand.x + step.x, mind->hand.y + step.y};
    mind->rest_ticks -= mind->rest_ticks > 0;
    const bool fires = advice.fires && mind->rest_ticks == 0 &&
                       points_within(mind->hand, advice.at, skill->hand_speed);
    if (fires) {
        mind->rest_ticks = skill->rest_ticks;
    }
    unsigned buttons = BUTTON_POINTER | (fires ? BUTTON_PRESS : 0);
    if (help_has(&figure->help, ASSIST_ONE_SWITCH) && round->controls != CONTROLS_AIM) {
        buttons = help_press_to_walk(&figure->help,
                                     advice.at.x < figure->at.x ? BUTTON_LEFT : BUTTON_RIGHT);
    }
    input->buttons[figure->seat] = (uint16_t)buttons;
    input->pointers[figure->seat] = (TickPointer){.x = (uint16_t)fixed_to_int(mind->hand.x),
                                                  .y = (uint16_t)fixed_to_int(mind->hand.y)};
}

void party_bot(const PartyRound *const *rounds, Bot *bot, const Party *party, TickInput *input) {
    EACH_FIGURE(const Figure, figure, party) {
        play_seat(bot, rounds[party->round], party, figure, input);
    }
}
