// The stages: power carries the game forward, and low menace brings on the next formation.
#include "games/coffee/rules/modules.h"

static const FixedPoint POWERBALL_START = {FIXED(160), FIXED(30)};
static const Fixed STRAY_DISTANCE = FIXED(90);

Fixed coffee_progress(const Coffee *game, const CoffeeTuning *tuning) {
    return int_min(FIXED_ONE, game->power / tuning->stages[game->stage].power);
}

bool stages_are_complete(const Coffee *game, const CoffeeTuning *tuning) {
    return game->stage == STAGES - 1 && coffee_progress(game, tuning) == FIXED_ONE;
}

Fixed stages_tempo(const Coffee *game, const CoffeeTuning *tuning) {
    const BalloonTuning *balloons = &tuning->balloons;
    const int32_t steps =
        int_min(fixed_to_int(coffee_progress(game, tuning) * balloons->tempo_steps),
                balloons->tempo_steps - 1);
    const Fixed base =
        fixed_mul(tuning->stages[game->stage].tempo, tuning->difficulties[game->difficulty].tempo);
    return fixed_mul(fixed_mul(base, balloons->pace), FIXED_ONE + steps * balloons->tempo_step);
}

static bool is_pair(const Coffee *game) {
    return players_count(game, LIFE_ENTERING, LIFE_ALIVE) == 2;
}

int32_t stages_threshold(const Coffee *game, const CoffeeTuning *tuning) {
    const Stage *stage = &tuning->stages[game->stage];
    Fixed menace =
        fixed_between(fixed_from_int(stage->first_menace), fixed_from_int(stage->last_menace),
                      coffee_progress(game, tuning), FIXED_ONE);
    menace = fixed_mul(menace, tuning->difficulties[game->difficulty].menace);
    return int_max(
        1, fixed_to_int(is_pair(game) ? fixed_mul(menace, tuning->waves.pair_menace) : menace));
}

void stages_add_power(const Step *step, int32_t power) {
    Coffee *game = step->game;
    game->power += power * (is_pair(game) ? step->tuning->waves.pair_power : FIXED_ONE);
    const Fixed needed = fixed_from_int(step->tuning->stages[game->stage].power);
    if (game->power >= needed && game->stage < STAGES - 1) {
        game->power = 0;
        game->stage++;
        events_emit(step->events, (Event){.type = COFFEE_STAGE, .value = game->stage + 1});
    }
    game->power = int_min(game->power, needed);
}

static void send_powerball(const Step *step) {
    const int32_t direction = rng_below(&step->game->rng, 2) ? 1 : -1;
    balloons_add(step->game,
                 (Balloon){.kind = BALLOON_POWERBALL,
                           .size = BALLOON_SIZES,
                           .x = POWERBALL_START.x,
                           .y = POWERBALL_START.y,
                           .direction = direction,
                           .arriving = fixed_ticks(step->tuning->balloons.arrival_time)});
    step->game->since_powerball = 0;
    events_emit(step->events, (Event){.type = COFFEE_POWERBALL,
                                      .kind = VISIT_ARRIVE,
                                      .player = 0,
                                      .value = 0,
                                      .x = POWERBALL_START.x,
                                      .y = POWERBALL_START.y});
}

// Never the same twice running, and as often mirrored as not.
static void send_formation(const Step *step) {
    Coffee *game = step->game;
    const Stage *stage = &step->tuning->stages[game->stage];
    int32_t pick = rng_below(&game->rng, stage->pool_count);
    pick = (pick + (stage->pool[pick].formation == game->last_formation)) % stage->pool_count;
    game->last_formation = stage->pool[pick].formation;
    const bool mirrored = rng_below(&game->rng, 2);
    const Formation *formation = &step->tuning->formations[game->last_formation];
    for (int i = 0; i < formation->balloons_count; i++) {
        const Placement *place = &formation->balloons[i];
        balloons_add(game, (Balloon){
                               .kind = place->kind,
                               .size = place->size,
                               .x = mirrored ? fixed_from_int(COFFEE_WIDTH) - place->x : place->x,
                               .y = place->y,
                               .direction = (place->direction != 0) != mirrored ? 1 : -1,
                               .arriving = fixed_ticks(step->tuning->balloons.arrival_time) +
                                           fixed_ticks(place->delay),
                           });
    }
    game->since_powerball++;
    events_emit(step->events, (Event){.type = COFFEE_FORMATION, .value = game->last_formation});
}

// It comes in under the guns, from the side with more room. Walking away dodges it.
static void dislodge_campers(const Step *step) {
    Coffee *game = step->game;
    for (Player *player = game->players; player < game->players + HEROES; player++) {
        if (player->life != LIFE_ALIVE ||
            int_abs(player->x - player->camp) > step->tuning->waves.camping_radius) {
            player->camp = player->x;
            player->camping = 0;
        } else if (++player->camping >= fixed_ticks(step->tuning->waves.camping_time)) {
            const int32_t direction = player->x > fixed_from_int(COFFEE_WIDTH) / 2 ? 1 : -1;
            player->camping = 0;
            balloons_add(game,
                         (Balloon){.kind = BALLOON_FLOATER,
                                   .size = 1,
                                   .x = player->x - direction * STRAY_DISTANCE,
                                   .y = coffee_floor(step->tuning) - FIXED(6) - STRAY_DISTANCE,
                                   .direction = direction,
                                   .arriving = fixed_ticks(step->tuning->balloons.arrival_time)});
        }
    }
}

void stages_step(const Step *step) {
    dislodge_campers(step);
    Coffee *game = step->game;
    const WaveTuning *waves = &step->tuning->waves;
    // While nothing is popped the threshold creeps up, so that waiting is never a way to survive.
    game->since_pop += players_count(game, LIFE_ALIVE, LIFE_ALIVE) > 0;
    const int32_t creep = fixed_mul(game->since_pop / TICKS_PER_SECOND, waves->impatience);
    const int32_t menace = coffee_menace(game, step->tuning);
    game->rest -= game->rest > 0;
    if (game->rest > 0 || menace >= stages_threshold(game, step->tuning) + creep) {
        return;
    }
    game->rest = fixed_ticks(waves->rest);
    if (game->since_powerball >= waves->powerball_gap &&
        rng_chance(&game->rng, waves->powerball_odds)) {
        send_powerball(step);
    } else {
        send_formation(step);
    }
}
