// Now and then the bot picks a place to stand: the one that would meet most stars and fewest
// clouds, soonest. The novice thinks less often, looks less far ahead and aims less well.
#include "games/estrellitas/rules/outing_modules.h"

typedef struct Memory {
    int32_t until_decision; // Ticks.
    Fixed target;           // The x that the bag is heading for, in pixels.
} Memory;

static const struct {
    int32_t think_every, foresight; // Ticks.
    int32_t cloud_fear;             // How many stars it would give up to miss one cloud.
    Fixed scatter;                  // Pixels by which its aim may be out.
} skills[] = {
    [BOT_NOVICE] = {.think_every = 26, .foresight = 55, .cloud_fear = 1, .scatter = FIXED(34)},
    [BOT_EXPERT] = {.think_every = 6, .foresight = 130, .cloud_fear = 8, .scatter = FIXED(4)},
    [BOT_CHILD] = {.think_every = 42, .foresight = 70, .cloud_fear = 0, .scatter = FIXED(50)},
};

static int32_t worth(const Estrellitas *game, const EstrellitasTuning *tuning, BotSkill skill,
                     Fixed target) {
    const Fixed bag_y = estrellitas_bag_y(game, tuning);
    const Fixed step = estrellitas_bag_step(game, tuning);
    int32_t total = 0;
    for (const Faller *faller = game->fallers; faller < game->fallers + game->count; faller++) {
        const int32_t arrives = int_max(0, (bag_y - tuning->reach_y - faller->y) / faller->speed);
        const int32_t leaves = (bag_y + tuning->reach_y - faller->y) / faller->speed;
        if (leaves <= 0 || arrives > skills[skill].foresight) {
            continue;
        }
        const Fixed way = target - game->bag_x;
        const int32_t journey = int_abs(way) / step + 1;
        const Fixed first = game->bag_x + fixed_scale(way, int_min(arrives, journey), journey);
        const Fixed last = game->bag_x + fixed_scale(way, int_min(leaves, journey), journey);
        const bool star = faller->kind == FALLER_STAR;
        const Fixed reach = estrellitas_reach_x(game, faller, tuning) + (star ? -step : step);
        if (faller->x > int_min(first, last) - reach && faller->x < int_max(first, last) + reach) {
            total += (star ? 10000 : -10000 * skills[skill].cloud_fear) /
                     (20 + arrives + arrives * arrives / 20);
        }
    }
    return total * 64 - int_abs(fixed_to_int(target - game->bag_x)) / 8;
}

void estrellitas_bot(Bot *bot, const void *state, const void *tuning, TickInput *input) {
    enum { PLACES = 48 };
    const Estrellitas *game = state;
    Memory *memory = (Memory *)bot->memory;
    if (memory->until_decision-- == 0) {
        const Fixed scatter = skills[bot->skill].scatter;
        Fixed best = game->bag_x;
        for (int i = 1; i < PLACES; i++) {
            const Fixed place = fixed_scale(fixed_from_int(game->width), i, PLACES);
            if (worth(game, tuning, bot->skill, place) > worth(game, tuning, bot->skill, best)) {
                best = place;
            }
        }
        memory->target = best;
        if (best != game->bag_x) {
            memory->target += rng_between(&bot->rng, -scatter, scatter);
        }
        memory->until_decision = skills[bot->skill].think_every;
    }
    const Fixed way = memory->target - game->bag_x;
    if (int_abs(way) > estrellitas_bag_step(game, tuning) / 2) {
        input->buttons[0] = way < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
    }
    input->buttons[0] = (uint16_t)help_press_to_walk(&game->help, input->buttons[0]);
}
