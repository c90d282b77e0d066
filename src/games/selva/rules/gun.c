// The gun and its shots: one for each press, and a reload when it is empty.
#include "games/selva/rules/selva.h"

// Returns the index of the nearest animal that the shot touches, or -1 if there is none. A toucan
// counts only if the shot touches no other animal.
static int struck(const Selva *game, const SelvaTuning *tuning, const Shot *shot) {
    const bool on_field = shot->x >= 0 && shot->x <= FIXED(SELVA_WIDTH) && shot->y >= 0 &&
                          shot->y <= FIXED(SELVA_HEIGHT);
    int best = -1;
    Fixed least = INT32_MAX;
    for (int i = 0; i < game->animal_count && on_field; i++) {
        const Animal *animal = &game->animals[i];
        const Fixed distance = fixed_length(animal->x - shot->x, animal->y - shot->y);
        const Fixed rank = distance + (animal->kind == TOUCAN ? FIXED(1000) : 0);
        const Fixed radius = animal_radius(animal, tuning);
        if (distance < (animal->kind == TOUCAN ? radius : aide_radius(&game->aide, radius)) &&
            rank < least) {
            best = i;
            least = rank;
        }
    }
    return best;
}

static void fly(Selva *game, const SelvaTuning *tuning, Events *events) {
    const int32_t arrives = fixed_ticks(tuning->flight_time);
    const int32_t last_chance = arrives + fixed_ticks(tuning->hit_time) - 1;
    int kept = 0;
    for (int i = 0; i < game->shot_count; i++) {
        Shot shot = game->shots[i];
        if (++shot.age >= arrives && !shot.spent) {
            const int index = struck(game, tuning, &shot);
            shot.spent = index >= 0 || shot.age == last_chance;
            if (index >= 0) {
                animals_hit(game, tuning, index, events);
            } else if (shot.spent) {
                events_emit(events, (Event){.type = SELVA_MISS, .x = shot.x, .y = shot.y});
            }
        }
        if (shot.age < last_chance + SHOT_SHRINK_TICKS) {
            game->shots[kept++] = shot;
        }
    }
    game->shot_count = kept;
}

static void fire(Selva *game, const SelvaTuning *tuning, FixedPoint at, Events *events) {
    if (game->reloading > 0 || game->shot_count == MAX_SHOTS) {
        events_emit(events, (Event){.type = SELVA_EMPTY});
        return;
    }
    const Shot shot = {.x = at.x, .y = at.y};
    game->shots[game->shot_count++] = shot;
    game->fired++;

    events_emit(events, (Event){.type = SELVA_SHOT, .x = shot.x, .y = shot.y});
    if (--game->rounds == 0) {
        game->reloading = fixed_ticks(tuning->reload_time);
        events_emit(events, (Event){.type = SELVA_RELOAD});
    }
}

void gun_step(Selva *game, const SelvaTuning *tuning, const TickInput *input, Events *events) {
    fly(game, tuning, events);
    if (game->reloading > 0 && --game->reloading == 0) {
        game->rounds = tuning->rounds;
    }
    const int32_t flight = fixed_ticks(tuning->flight_time);
    Marks marks;
    FixedPoint at;
    marks.count = 0;
    for (int i = 0; i < game->animal_count && aide_aims(&game->aide); i++) {
        const Animal *animal = &game->animals[i];
        marks_add(&marks, (Mark){.id = animal->serial,
                                 .at = {animal->x + flight * animal->speed_x,
                                        animal->y + flight * animal->speed_y},
                                 .radius = animal_radius(animal, tuning),
                                 .is_wanted = animal->kind != TOUCAN});
    }
    if (aide_step(&game->aide, &marks, game->reloading == 0, input, 0, &at)) {
        fire(game, tuning, at, events);
    }
}
