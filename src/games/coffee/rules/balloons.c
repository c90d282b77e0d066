// The balloons, and the power ball, which moves like one: how they fly, split and hurt.
#include "games/coffee/rules/modules.h"

static const Fixed radii[BALLOON_SIZES] = {FIXED(5), FIXED(8), FIXED(13), FIXED(24)};
static const Fixed POWERBALL_RADIUS = FIXED(18);
static const Fixed SEEKER_RADIUS = FIXED(9);
static const Fixed BOMB_RADIUS = FIXED(10);

enum { WAKING_BEAT = TICKS_PER_SECOND / 2 };

Fixed balloon_radius(const Balloon *balloon) {
    switch (balloon->kind) {
    case BALLOON_POWERBALL:
        return POWERBALL_RADIUS;
    case BALLOON_SEEKER:
        return SEEKER_RADIUS;
    case BALLOON_BOMB:
        return BOMB_RADIUS;
    default:
        return radii[balloon->size - 1];
    }
}

bool balloon_is_visible(const Balloon *balloon, const CoffeeTuning *tuning) {
    return balloon->arriving <= fixed_ticks(tuning->balloons.arrival_time);
}

static const SizeTuning *size_of(const Balloon *balloon, const CoffeeTuning *tuning) {
    return &tuning->balloons.sizes[balloon->size - 1];
}

int32_t coffee_menace(const Coffee *game, const CoffeeTuning *tuning) {
    int32_t menace = 0;
    for (const Balloon *balloon = game->balloons; balloon < game->balloons + game->balloon_count;
         balloon++) {
        menace += balloon->kind == BALLOON_POWERBALL ? 0 : size_of(balloon, tuning)->menace;
    }
    return menace;
}

static void keep_between_walls(Balloon *balloon) {
    const Fixed radius = balloon_radius(balloon);
    const Fixed inside = int_clamp(balloon->x, radius, fixed_from_int(COFFEE_WIDTH) - radius);
    if (inside != balloon->x) {
        balloon->direction = inside > balloon->x ? 1 : -1;
        balloon->x = inside;
    }
}

Fixed balloon_bounce_speed(const Balloon *balloon, const CoffeeTuning *tuning) {
    return fixed_sqrt_product(2 * tuning->balloons.gravity,
                              size_of(balloon, tuning)->bounce_height);
}

bool balloon_move(Balloon *balloon, const CoffeeTuning *tuning, Fixed time) {
    const SizeTuning *size = size_of(balloon, tuning);
    const Fixed gravity = tuning->balloons.gravity;
    const Fixed radius = balloon_radius(balloon);
    const bool floats = balloon->kind == BALLOON_FLOATER;
    const Fixed speed = floats ? size->floater_speed : size->bouncer_speed;
    if (floats) {
        balloon->fall = balloon->fall < 0 ? -speed : speed;
    } else {
        balloon->fall += fixed_mul(fixed_per_tick(gravity), time);
    }
    balloon->x += balloon->direction * fixed_mul(fixed_per_tick(speed), time);
    balloon->y += fixed_mul(fixed_per_tick(balloon->fall), time);
    keep_between_walls(balloon);
    if (balloon->y < radius) {
        balloon->y = radius;
        balloon->fall = 0;
    }
    if (balloon->y <= coffee_floor(tuning) - radius) {
        return false;
    }
    balloon->y = coffee_floor(tuning) - radius;
    balloon->fall = floats ? -speed : -balloon_bounce_speed(balloon, tuning);
    return true;
}

void balloons_add(Coffee *game, Balloon balloon) {
    if (game->balloon_count < MAX_BALLOONS) {

        keep_between_walls(&balloon);
        game->balloons[game->balloon_count++] = balloon;
    }
}

void balloons_remove(Coffee *game, int index) {
    game->balloons[index] = game->balloons[--game->balloon_count];
}

static void run_clock(const Step *step) {
    Coffee *game = step->game;
    game->stopped -= game->stopped > 0;
    if (game->stopped > 0 && game->stopped % WAKING_BEAT == 0 &&
        game->stopped <= fixed_ticks(step->tuning->items.warning_time)) {
        events_emit(step->events, (Event){.type = COFFEE_WAKING});
    }
}

static void fly(const Step *step, Balloon *balloon, Fixed tempo) {

    balloon->age++;

    if (balloon_move(balloon, step->tuning, tempo) && balloon->kind != BALLOON_FLOATER) {

        events_emit(step->events, (Event){.type = COFFEE_BOUNCE,
                                          .kind = balloon->kind,
                                          .player = 0,
                                          .value = balloon->size,
                                          .x = balloon->x,
                                          .y = coffee_floor(step->tuning)});
    }
}

void balloons_step(const Step *step) {
    run_clock(step);
    coffee_ways(step->game)->move_balloons(step);
}

void balloons_fly(const Step *step) {
    Coffee *game = step->game;
    const Fixed tempo = coffee_tempo(game, step->tuning);
    for (int i = game->balloon_count - 1; i >= 0; i--) {
        Balloon *balloon = &game->balloons[i];

        if (balloon->arriving > 0) {
            balloon->arriving--;
        } else if (game->stopped == 0) {
            fly(step, balloon, tempo);
        }
        if (balloon->kind == BALLOON_POWERBALL &&
            balloon->age > fixed_ticks(step->tuning->waves.powerball_life)) {
            balloons_remove(game, i);
        }
    }
}

void balloons_pop(const Step *step, const Balloon *balloon, int seat) {
    events_emit(step->events, (Event){.type = COFFEE_POP,
                                      .kind = balloon->kind,
                                      .player = int_max(seat, 0),
                                      .value = balloon->size,
                                      .x = balloon->x,
                                      .y = balloon->y});
    step->game->since_pop = 0;
    terrain_push_back(&step->game->room.terrain);
    if (seat >= 0) {
        players_credit_pop(step, seat, size_of(balloon, step->tuning)->score);
    }
}

void balloons_destroy_all(const Step *step, int seat) {
    Coffee *game = step->game;
    for (const Balloon *balloon = game->balloons; balloon < game->balloons + game->balloon_count;
         balloon++) {
        if (balloon->kind == BALLOON_POWERBALL || !balloon_is_visible(balloon, step->tuning)) {
            continue;
        }
        balloons_pop(step, balloon, seat);
        // It gives the power of all that it would have split into.
        for (int size = balloon->size; size >= 1 && seat >= 0; size--) {
            stages_add_power(step, step->tuning->balloons.sizes[size - 1].power
                                       << (balloon->size - size));
        }
    }
    game->balloon_count = 0;
    game->rest = fixed_ticks(step->tuning->waves.rest);
}

void balloons_hit(const Step *step, int index, int seat) {
    const Balloon balloon = step->game->balloons[index];
    if (balloon.kind == BALLOON_POWERBALL) {
        events_emit(step->events, (Event){.type = COFFEE_POWERBALL,
                                          .kind = VISIT_HIT,
                                          .player = seat,
                                          .value = 0,
                                          .x = balloon.x,
                                          .y = balloon.y});
        balloons_destroy_all(step, seat);
        return;
    }
    balloons_remove(step->game, index);
    balloons_pop(step, &balloon, seat);
    if (coffee_ways(step->game)->add_power) {
        coffee_ways(step->game)->add_power(step, size_of(&balloon, step->tuning)->power);
    }
    items_roll(step, balloon.x, balloon.y);
    // Both halves start upward, so that a close shot is never what kills the player.
    for (int side = -1; side <= 1 && balloon.size > 1; side += 2) {
        balloons_add(step->game, (Balloon){.kind = balloon.kind,
                                           .size = balloon.size - 1,
                                           .x = balloon.x + side * balloon_radius(&balloon) / 2,
                                           .y = balloon.y,
                                           .fall = -int_max(1, step->tuning->balloons.split_jump),
                                           .direction = side});
    }
}

bool balloons_touch(const Step *step, const Player *player) {
    const Coffee *game = step->game;
    for (int i = 0; i < game->balloon_count && game->stopped == 0; i++) {
        const Balloon *balloon = &game->balloons[i];
        const Fixed radius = balloon_radius(balloon) - step->tuning->balloons.forgiveness;
        if (balloon->arriving == 0 && balloon->kind != BALLOON_POWERBALL &&
            balloon_faded_ticks(balloon) == 0 &&
            players_touched(player, step->tuning, balloon_place(balloon), radius)) {
            return true;
        }
    }
    return false;
}
