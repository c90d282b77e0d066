// The animals: when they appear, how they move, and what hitting or losing each one does.
#include "games/selva/rules/selva.h"

static const Fixed WIDTH = FIXED(SELVA_WIDTH);
static const Fixed HEIGHT = FIXED(SELVA_HEIGHT);
static const Fixed OFF_STAGE = FIXED(75); // For each unit of size, how far out an animal is hidden.
static const Fixed SIDE_MARGIN = FIXED(90);

enum { MOST_LIVES = 99 };

Fixed animal_radius(const Animal *animal, const SelvaTuning *tuning) {
    return fixed_mul(selva_animal_tuning(tuning, animal->kind)->radius, animal->size);
}

static Fixed hidden_at(const Animal *animal) {
    return fixed_mul(OFF_STAGE, animal->size) * (animal->kind == TOUCAN ? 4 : 3) / 3;
}

// Returns a wait in ticks, from six to fourteen tenths of the gap.
static int32_t random_wait(Rng *rng, Fixed gap) {
    const int32_t ticks = fixed_ticks(gap);
    return rng_between(rng, ticks * 6 / 10, ticks * 14 / 10);
}

void animals_start(Selva *game, const SelvaTuning *tuning) {
    const LevelTuning *level = selva_level(game, tuning);
    game->until_dragonfly = fixed_ticks(level->dragonfly_gap);
    game->until_owl = random_wait(&game->rng, level->owl_gap);
    game->until_toucan = random_wait(&game->rng, level->toucan_gap);
}

static Fixed random_x(Rng *rng) {
    return rng_between(rng, SIDE_MARGIN, WIDTH - SIDE_MARGIN);
}

static Animal new_dragonfly(Rng *rng, const SelvaTuning *tuning, const LevelTuning *level) {
    Animal animal = {.size = level->size, .y = FIXED(SELVA_HORIZON)};
    animal.kind = rng_below(rng, tuning->rare_one_in) == 0 ? RARE : DRAGONFLY;
    animal.x = random_x(rng);
    const Fixed across = random_x(rng) - animal.x;
    const Fixed speed = fixed_per_tick(level->dragonfly_speed);
    const Fixed distance = fixed_length(across, animal.y);
    animal.speed_x = fixed_scale(speed, across, distance);
    animal.speed_y = -fixed_scale(speed, animal.y, distance);
    return animal;
}

// An owl always lands within the field's width, so that it can be hit until it is gone.
static Animal new_owl(Rng *rng, const SelvaTuning *tuning, const LevelTuning *level) {
    Animal animal = {.kind = OWL, .size = level->size};
    animal.x = random_x(rng);
    animal.y = HEIGHT + hidden_at(&animal);
    const Fixed top = rng_between(rng, FIXED(110), FIXED(340));
    const Fixed landing = (animal.x + random_x(rng)) / 2;
    const Fixed gravity = fixed_per_tick(fixed_mul(tuning->owl_gravity, level->owl_tempo));
    animal.gravity = fixed_per_tick(fixed_mul(gravity, level->owl_tempo));
    animal.speed_y = -fixed_sqrt_product(2 * animal.gravity, animal.y - top);
    animal.speed_x = (landing - animal.x) / (-2 * animal.speed_y / animal.gravity);
    return animal;
}

static Animal new_toucan(Rng *rng, const LevelTuning *level) {
    Animal animal = {
        .kind = TOUCAN, .size = level->toucan_size, .speed_x = fixed_per_tick(level->toucan_speed)};
    animal.x = -hidden_at(&animal);
    animal.lane = rng_between(rng, FIXED(190), FIXED(420));
    animal.phase = rng_below(rng, FIXED_ONE);
    animal.beat = rng_between(rng, FIXED(0.004), FIXED(0.007));
    animal_move(&animal); // This puts it on its wave.
    animal.speed_y = 0;
    return animal;
}

void animal_move(Animal *animal) {
    animal->age++;
    animal->speed_y += animal->gravity;
    if (animal->kind == TOUCAN) { // Two waves whose lengths do not divide, so it never repeats.
        const Fixed slow = animal->phase + animal->age * animal->beat;
        const Fixed quick = 3 * animal->phase + animal->age * animal->beat * 23 / 10;
        animal->speed_y = animal->lane + 70 * fixed_sin(slow) + 26 * fixed_sin(quick) - animal->y;
    }
    animal->x += animal->speed_x;
    animal->y += animal->speed_y;
}

static void add(Selva *game, Animal animal, Events *events) {
    if (game->animal_count < MAX_ANIMALS) {
        animal.serial = ++game->serials;
        game->animals[game->animal_count++] = animal;
        game->appeared[animal.kind]++;
        events_emit(
            events,
            (Event){.type = SELVA_SPAWN, .kind = animal.kind, .x = animal.x, .y = animal.y});
    }
}

static void spawn(Selva *game, const SelvaTuning *tuning, Events *events) {
    const LevelTuning *level = selva_level(game, tuning);
    if (--game->until_dragonfly <= 0) {
        game->until_dragonfly = fixed_ticks(level->dragonfly_gap);
        add(game, new_dragonfly(&game->rng, tuning, level), events);
    }
    if (--game->until_owl <= 0) {
        game->until_owl = random_wait(&game->rng, level->owl_gap);
        add(game, new_owl(&game->rng, tuning, level), events);
    }
    if (--game->until_toucan <= 0) {
        game->until_toucan = random_wait(&game->rng, level->toucan_gap);
        add(game, new_toucan(&game->rng, level), events);
    }
}

// Removes an animal, keeping the order of the rest, and applies the change in points and lives.
static void settle(Selva *game, int index, int type, int32_t points, int32_t lives,
                   Events *events) {
    const Animal animal = game->animals[index];
    for (int i = index + 1; i < game->animal_count; i++) {
        game->animals[i - 1] = game->animals[i];
    }
    game->animal_count--;
    game->points = int_max(0, game->points + points);
    events_emit(
        events,
        (Event){.type = type, .kind = animal.kind, .value = points, .x = animal.x, .y = animal.y});
    const int32_t left =
        int_clamp(game->lives + lives, game->invincible ? game->lives : 0, MOST_LIVES);
    if (left != game->lives) {
        game->lives = left;
        events_emit(events, (Event){.type = SELVA_LIFE,
                                    .kind = animal.kind,
                                    .value = lives,
                                    .x = animal.x,
                                    .y = animal.y});
    }
}

void animals_hit(Selva *game, const SelvaTuning *tuning, int index, Events *events) {
    const AnimalTuning *worth = selva_animal_tuning(tuning, game->animals[index].kind);
    game->hit[game->animals[index].kind]++;
    settle(game, index, SELVA_HIT, worth->hit_points, worth->hit_lives, events);
}

static bool has_gone(const Animal *animal) {
    const Fixed margin = hidden_at(animal);
    return animal->y < -margin || animal->x > WIDTH + margin ||
           (animal->y > HEIGHT + margin && animal->speed_y > 0);
}

void animals_step(Selva *game, const SelvaTuning *tuning, Events *events) {
    for (int i = game->animal_count - 1; i >= 0; i--) {
        animal_move(&game->animals[i]);
        if (has_gone(&game->animals[i])) {
            const AnimalTuning *worth = selva_animal_tuning(tuning, game->animals[i].kind);
            settle(game, i, SELVA_ESCAPE, worth->escape_points, worth->escape_lives, events);
        }
    }
    spawn(game, tuning, events);
}
