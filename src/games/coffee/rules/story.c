// A level, of the story, the encore or the day: its waves, one after another, and then its boss,
// against the clock.
#include "games/coffee/rules/modules.h"

enum { WAVE_REST_TICKS = 20, HURRY_TICKS = 10 * TICKS_PER_SECOND };
enum { MOST_EXTRAS = 3 }; // In a level.

// Whoever is slowed by their help has twice as long.
static bool has_longer(const Coffee *game) {
    return coffee_is_gentle(game) || game->helps[0].way || game->helps[1].way;
}

static int32_t ticks_allowed(const Coffee *game, Fixed seconds) {
    return fixed_ticks(seconds) * (has_longer(game) ? 2 : 1);
}

Aims story_aims(const Coffee *game, const CoffeeTuning *tuning) {
    const bool cleared = game->phase == PHASE_COMPLETED;
    const int32_t par = ticks_allowed(game, tuning->level.par);
    return (Aims){.cleared = cleared,
                  .in_time = cleared && game->room.ticks <= par,
                  .unhurt = cleared && game->room.hits_taken == 0,
                  .par_ticks = par};
}

int32_t story_limit_ticks(const Coffee *game, const CoffeeTuning *tuning) {
    return ticks_allowed(game, tuning->level.time_limit);
}

static int32_t boss_count(const Level *level) {
    return level->boss_rush ? level->boss : level->boss > 0;
}

// Each boss has a wave of its own, after the last of the balloons.
static int32_t wave_count(const Level *level) {
    int32_t last = 0;
    for (int i = 0; i < level->balloons_count; i++) {
        last = int_max(last, level->balloons[i].wave);
    }
    return last + boss_count(level);
}

static bool is_pair(const Coffee *game) {
    return players_count(game, LIFE_ENTERING, LIFE_DOWN) > 1;
}

static Fixed level_tempo(const Step *step) {
    const Level *level = &step->tuning->level;
    return fixed_mul(level->tempo, step->tuning->difficulties[step->game->difficulty].tempo);
}

static void send(const Step *step, const WaveBalloon *placed) {
    const bool has_twin =
        placed->twin == TWIN_ALWAYS || (placed->twin == TWIN_FOR_PAIR && is_pair(step->game));
    for (int i = 0; i < placed->count; i++) {
        Balloon balloon = {.kind = placed->kind,
                           .size = placed->size,
                           .x = placed->x,
                           .y = placed->y,
                           .direction = placed->direction ? 1 : -1,
                           .arriving = fixed_ticks(placed->delay + i * placed->gap)};
        room_add_balloon(step, balloon);
        if (has_twin) {
            balloon.x = FIXED(COFFEE_WIDTH) - balloon.x;
            balloon.direction = -balloon.direction;
            room_add_balloon(step, balloon);
        }
    }
}

// In a rush, each brings its own scenery.
static void send_boss(const Step *step, int32_t boss) {
    if (step->tuning->level.boss_rush) {
        step->game->room.terrain.scenery = boss;
    }
    boss_arrive(step, boss - 1, step->tuning->level.boss_health);
}

static void begin_wave(const Step *step) {
    const Level *level = &step->tuning->level;
    Room *room = &step->game->room;
    room->wave++;
    room->rest = WAVE_REST_TICKS;
    if (is_pair(step->game)) {
        room->tempo = fixed_mul(level_tempo(step), level->pair_tempo);
    }
    events_emit(step->events, (Event){.type = COFFEE_WAVE, .value = room->wave});
    for (int i = 0; i < level->balloons_count; i++) {
        if (level->balloons[i].wave == room->wave) {
            send(step, &level->balloons[i]);
        }
    }
    for (const Gift *gift = level->gifts; gift < level->gifts + level->gifts_count; gift++) {
        if (gift->wave == room->wave) {
            items_drop(step, (ItemKind)gift->kind, gift->x, FIXED(100));
        }
    }
    const int32_t waves_left = wave_count(level) - room->wave;
    if (waves_left < boss_count(level)) {
        send_boss(step, level->boss - waves_left);
    }
}

// Spilt coffee draws Tabe. He waits until the room is empty, so as not to swamp a player who is
// struggling, and then brings two more of the wave's first balloon.
static void answer_spill(const Step *step) {
    const Level *level = &step->tuning->level;
    Room *room = &step->game->room;
    if (level->spill == 0 || room->extras >= int_min(room->hits_taken, MOST_EXTRAS) ||
        !room_is_empty(step->game) || has_longer(step->game)) {
        return;
    }
    room->extras++;
    for (int i = 0; i < level->balloons_count; i++) {
        WaveBalloon extra = level->balloons[i];
        if (extra.wave == room->wave) {
            extra.size = level->spill;
            extra.count = 1;
            extra.delay = 0;
            extra.twin = TWIN_ALWAYS;
            send(step, &extra);
            emit_at(step, COFFEE_EXTRA, 0, (FixedPoint){extra.x, extra.y});
            return;
        }
    }
}

static void clear(const Step *step) {
    Coffee *game = step->game;
    const int32_t spare = fixed_ticks(step->tuning->level.par) - game->room.ticks;
    for (Player *player = game->players; player < game->players + HEROES; player++) {
        if (player->life != LIFE_ABSENT) {
            players_add_score(player, seconds_from_ticks(int_max(0, spare)) *
                                          step->tuning->rooms.second_bonus);
        }
    }
    room_end(step, PHASE_COMPLETED);
}

static void advance(const Step *step) {
    Room *room = &step->game->room;
    const Level *level = &step->tuning->level;
    answer_spill(step);
    const int32_t ticks_left = story_limit_ticks(step->game, step->tuning) - room->ticks;
    if (room_is_empty(step->game) && room->wave >= wave_count(level)) {
        clear(step);
    } else if (ticks_left <= 0 && coffee_is_gentle(step->game)) { // What is left bursts.
        balloons_destroy_all(step, -1);
        room->boss = (Boss){0};
        clear(step);
    } else if (ticks_left <= 0 && room->boss.state != BOSS_DYING) {
        room->out_of_time = true;
        room_end(step, PHASE_GAME_OVER);
    } else if (room_is_empty(step->game) && --room->rest < 0) {
        begin_wave(step);
    } else if (ticks_left == HURRY_TICKS) {
        events_emit(step->events, (Event){.type = COFFEE_HURRY});
    }
}

void story_start(void *state, const void *tuning, const RunOptions *options) {
    Events unheard = {0};
    const Step step = coffee_begin(state, tuning, options, &unheard);
    Coffee *game = state;
    room_start(&step, options);
    game->room.level = options->stage;
    game->room.tempo = level_tempo(&step);
    terrain_build(&game->room.terrain, &step.tuning->level.setting);
}

void story_step(void *state, const void *tuning, const TickInput *input, Events *events) {
    room_step(&(Step){.game = state, .tuning = tuning, .events = events}, input, advance);
}

RunStatus story_status(const void *state, const void *tuning) {
    const Coffee *game = state;
    RunStatus status = coffee_status(game, "cleared");
    const Aims aims = story_aims(game, tuning);
    status.score = 0;
    for (int seat = 0; seat < HEROES; seat++) { // A level is cleared together.
        status.score += game->players[seat].score;
    }
    status.totals[0].value = game->room.level;
    status.totals[3] = (Total){.name = "hits_taken", .value = game->room.hits_taken};
    status.totals[4] =
        (Total){.name = "rating", .value = aims.cleared + aims.in_time + aims.unhurt};
    return status;
}
