// The bots aim as people do. They take a moment to notice an animal, longer to reach it the further
// it is, lead it by less than they should, and land somewhere near where they meant to.
#include "games/selva/rules/selva.h"

typedef struct Skill {
    int32_t reaction; // Ticks before the hand moves.
    int32_t settling; // The fewest ticks that a move takes.
    Fixed speed;      // The hand's speed, in field units per tick.
    Fixed scatter;    // Field units by which a shot at something still may be out.
    Fixed lag;        // Ticks of the target's movement by which the aim may be out.
    Fixed care;       // Field units that it keeps away from a toucan of size 1.
} Skill;

static const Skill skills[] = {
    [BOT_NOVICE] = {.reaction = 24,
                    .settling = 16,
                    .speed = FIXED(13),
                    .scatter = FIXED(70),
                    .lag = FIXED(11),
                    .care = FIXED(60)},
    [BOT_EXPERT] = {.reaction = 18,
                    .settling = 14,
                    .speed = FIXED(22),
                    .scatter = FIXED(44),
                    .lag = FIXED(8),
                    .care = FIXED(110)},
};

typedef struct Memory {
    FixedPoint sight, from, to; // Field units.
    int32_t clock, travel;      // Ticks. The hand moves while `clock` runs from 0 to `travel`.
    bool aiming;
} Memory;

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

// Returns a random error up to `limit` either way, more often small than large.
static Fixed error_within(Rng *rng, Fixed limit) {
    const Fixed first = rng_between(rng, -limit, limit);
    return (first + rng_between(rng, -limit, limit)) / 2;
}

static void aim(Bot *bot, Memory *memory, const Animal *target, int32_t travel) {
    const Skill *skill = &skills[bot->skill];
    const Fixed lag = error_within(&bot->rng, 2 * skill->lag);
    memory->from = memory->sight;
    memory->to.x =
        target->x + fixed_mul(target->speed_x, lag) + error_within(&bot->rng, skill->scatter);
    memory->to.y =
        target->y + fixed_mul(target->speed_y, lag) + error_within(&bot->rng, skill->scatter);
    memory->clock = 0;
    memory->travel = travel;
    memory->aiming = true;
}

// Chooses a target. It prefers owls, then rare dragonflies, then whatever is nearest.
static void choose(Bot *bot, Memory *memory, const Selva *game, const SelvaTuning *tuning) {
    static const int32_t priorities[ANIMAL_KINDS] = {[DRAGONFLY] = 200, [RARE] = 100, [OWL] = 0};
    const Skill *skill = &skills[bot->skill];
    Animal best = {0};
    int32_t best_travel = 0;
    int32_t least = INT32_MAX;
    for (const Animal *animal = game->animals; animal < game->animals + game->animal_count;
         animal++) {
        const Fixed distance =
            fixed_length(animal->x - memory->sight.x, animal->y - memory->sight.y);
        const int32_t travel = int_max(game->reloading, skill->settling + distance / skill->speed);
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
        aim(bot, memory, &best, best_travel);
    }
}

static uint16_t to_pointer(Fixed coordinate) {
    return (uint16_t)int_clamp(fixed_to_int(coordinate) + SELVA_POINTER_MARGIN, 0, FIELD_LIMIT);
}

void selva_bot(Bot *bot, const void *state, const void *tuning, TickInput *input) {
    enum { TRIGGER_TICKS = 6 };
    const Selva *game = state;
    Memory *memory = (Memory *)bot->memory;
    if (game->fired == 0 && !memory->aiming) {
        memory->sight = (FixedPoint){FIXED(SELVA_WIDTH) / 2, FIXED(SELVA_HEIGHT) / 2};
    }
    memory->clock++;
    if (memory->aiming) {
        const int32_t left = memory->travel - memory->clock; // It slows as it arrives.
        memory->sight.x = fixed_between(memory->to.x, memory->from.x, left * left,
                                        memory->travel * memory->travel);
        memory->sight.y = fixed_between(memory->to.y, memory->from.y, left * left,
                                        memory->travel * memory->travel);
        memory->aiming = left > 0;
        input->buttons[0] = left == 0 ? BUTTON_PRESS | BUTTON_POINTER : 0;
    } else if (memory->clock > memory->travel + skills[bot->skill].reaction) {
        choose(bot, memory, game, tuning);
    } else if (game->fired > 0 && memory->clock < memory->travel + TRIGGER_TICKS) {
        input->buttons[0] = BUTTON_POINTER;
    }
    input->pointers[0].x = to_pointer(memory->sight.x);
    input->pointers[0].y = to_pointer(memory->sight.y);
}
