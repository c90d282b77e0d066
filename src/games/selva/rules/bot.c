// The bot of `original`: which animal to go for.
#include "games/selva/rules/hand.h"
#include "games/selva/rules/mission_modules.h"

static Animal ahead(Animal animal, int32_t ticks) {
    for (int32_t i = 0; i < ticks; i++) {
        animal_move(&animal);
    }
    return animal;
}

static bool near_toucan(const Selva *game, const Animal *target, int32_t ticks, Fixed care) {
    for (const Animal *animal = game->animals; animal < game->animals + game->animal_count;
         animal++) {
        if (animal->kind == TOUCAN &&
            fixed_within(animal->x + ticks * animal->speed_x - target->x, animal->y - target->y,
                         fixed_mul(care, animal->size))) {
            return true;
        }
    }
    return false;
}

// Chooses a target. It prefers owls, then rare dragonflies, then whatever is nearest.
static void choose(Bot *bot, Hand *hand, const Selva *game, const SelvaTuning *tuning) {
    static const int32_t priorities[ANIMAL_KINDS] = {[DRAGONFLY] = 200, [RARE] = 100, [OWL] = 0};
    const Skill *skill = hand_skill(bot);
    Animal best = {0};
    int32_t best_travel = 0;
    int32_t least = INT32_MAX;
    for (const Animal *animal = game->animals; animal < game->animals + game->animal_count;
         animal++) {
        const int32_t travel =
            int_max(game->reloading, hand_travel(bot, hand, (FixedPoint){animal->x, animal->y}));
        const int32_t ticks = travel + fixed_ticks(tuning->flight_time);
        if (animal->kind == TOUCAN || animal->age < skill->reaction ||
            animal->y > FIXED(SELVA_HEIGHT) || priorities[animal->kind] + travel >= least) {
            continue;
        }
        const Animal then = ahead(*animal, ticks);
        if (then.y > FIXED(20) && then.y < FIXED(SELVA_HEIGHT) &&
            !near_toucan(game, &then, ticks, skill->care)) {
            best = then;
            best_travel = travel;
            least = priorities[animal->kind] + travel;
        }
    }
    if (best_travel > 0) {
        hand_aim(bot, hand, (FixedPoint){best.x, best.y}, (FixedPoint){best.speed_x, best.speed_y},
                 best_travel);
    }
}

void selva_bot(Bot *bot, const void *state, const void *tuning, TickInput *input) {
    const Selva *game = state;
    Hand *hand = (Hand *)bot->memory;
    if (help_has(&game->aide.help, ASSIST_ONE_SWITCH)) {
        input->buttons[0] =
            game->reloading ? 0 : aide_press(&game->aide, hand_skill(bot)->reaction);
    } else if (hand_step(bot, hand, game->fired > 0, input, 0)) {
        choose(bot, hand, game, tuning);
    }
}
