// The course of a game: fade in, enter, get ready, play, and then completed or game over.
#include "games/coffee/rules/modules.h"
#include "sim/run.h"

_Static_assert(sizeof(Coffee) <= sizeof(RulesState), "the state must fit in a Run");

static const int32_t phase_lengths[] = {
    [PHASE_FADE_IN] = 20,    [PHASE_ENTER] = ENTERING_TICKS,
    [PHASE_READY] = 80,      [PHASE_COMPLETED] = 6 * TICKS_PER_SECOND,
    [PHASE_GAME_OVER] = 150,
};

int32_t coffee_height(const CoffeeTuning *tuning) {
    return tuning->layout.height ? 256 : 240;
}

Fixed coffee_floor(const CoffeeTuning *tuning) {
    return fixed_from_int(coffee_height(tuning) - SCOREBOARD_HEIGHT - FLOOR_THICKNESS);
}

static void start(void *state, const void *tuning_data, const RunOptions *options) {
    const CoffeeTuning *tuning = tuning_data;
    Coffee *game = state;
    game->rng = rng_seeded(options->seed, RNG_RULES);
    game->difficulty = options->difficulty;

    game->invincible = options->invincible;
    game->mode = options->mode;
    const Step step = {.game = game, .tuning = tuning, .events = &(Events){0}};
    if (coffee_has_rooms(game)) {
        room_start(&step, options);
        return;
    }
    game->stage = int_min(options->stage, STAGES) - 1;
    game->last_formation = -1;
    tabe_send_away(&step);
    for (int seat = 0; seat < HEROES; seat++) {
        if (options->seats & 1 << seat) {
            players_enter(&step, seat);
            game->players[seat].coffees = int_min(options->shields, tuning->player.most_coffees);
        }
    }
}

void coffee_enter_phase(const Step *step, Phase phase) {
    step->game->phase = phase;
    step->game->phase_ticks = 0;
    events_emit(step->events, (Event){.type = COFFEE_PHASE, .value = phase});
}

static void complete(const Step *step) {
    balloons_destroy_all(step, -1);
    coffee_enter_phase(step, PHASE_COMPLETED);
    for (int seat = 0; seat < HEROES; seat++) {
        Player *player = &step->game->players[seat];
        if (player->life == LIFE_ENTERING || player->life == LIFE_ALIVE) {
            players_add_score(player, step->tuning->player.completion_bonus);
            players_announce_score(step, seat);
        }
    }
}

static void advance_phase(const Step *step) {
    Coffee *game = step->game;
    game->phase_ticks++;
    if (game->phase == PHASE_PLAYING) {
        if (stages_are_complete(game, step->tuning)) {
            complete(step);
        } else if (players_count(game, LIFE_ENTERING, LIFE_CONTINUE) == 0) {
            coffee_enter_phase(step, PHASE_GAME_OVER);
        }
    } else if (game->phase_ticks >= phase_lengths[game->phase]) {
        game->finished = game->phase > PHASE_PLAYING;
        if (!game->finished) {
            coffee_enter_phase(step, (Phase)(game->phase + 1));
        }
    }
}

static void step_game(void *state, const void *tuning, const TickInput *input, Events *events) {
    const Step step = {.game = state, .tuning = tuning, .events = events};
    if (coffee_has_rooms(step.game)) {
        room_step(&step, input);
        return;
    }
    if (step.game->phase != PHASE_FADE_IN) {
        balloons_step(&step);
        players_step(&step, input);
        bullets_step(&step);
        items_step(&step);
        tabe_step(&step);
    }
    if (step.game->phase == PHASE_PLAYING) {
        stages_step(&step);
    }
    advance_phase(&step);
}

static const char *outcome_of(const Coffee *game) {
    if (!game->finished) {
        return NULL;
    }
    if (game->phase == PHASE_COMPLETED) {
        return coffee_has_rooms(game) ? "cleared" : "completed";
    }
    return game->room.out_of_time ? "time" : "game_over";
}

static RunStatus status(const void *state, const void *tuning) {
    const Coffee *game = state;
    const Room *room = &game->room;
    const Player *players = game->players;
    const Player *first = &players[players[0].life == LIFE_ABSENT];
    RunStatus result = {
        .outcome = outcome_of(game),
        .is_decided = game->phase > PHASE_PLAYING,
        .score = int_max(players[0].best_score, players[1].best_score),
        .lives = first->life <= LIFE_ALIVE ? 1 + first->coffees : 0,
        .player_x = fixed_to_int(first->x),
        .totals = {{.name = "stage", .value = game->stage + 1},
                   {.name = "pops", .value = players[0].pops + players[1].pops},
                   {.name = "shots", .value = players[0].shots + players[1].shots}},
    };
    if (game->mode == MODE_STORY) {
        const Aims aims = story_aims(game, tuning);
        result.score = players[0].score + players[1].score; // Two clear a level together.
        result.totals[0].value = room->level;
        result.totals[3] = (Total){.name = "hits_taken", .value = room->hits_taken};
        result.totals[4] =
            (Total){.name = "rating", .value = aims.cleared + aims.in_time + aims.unhurt};
    } else if (game->mode == MODE_ENDLESS) {
        result.totals[0] = (Total){.name = "wave", .value = room->wave};
        result.totals[3] = (Total){.name = "hits_taken", .value = room->hits_taken};
        result.totals[4] = (Total){.name = "bosses", .value = room->bosses_beaten};
    }
    return result;
}

// In a room, every score is announced at the end. In `original`, a player's is announced as they
// die, and everyone's as the game is completed.
static int32_t leaving_score(const void *state, const void *tuning, int seat) {
    (void)tuning;
    const Coffee *game = state;
    const Player *player = &game->players[seat];
    if (coffee_has_rooms(game)) {
        return game->phase <= PHASE_PLAYING ? player->score : 0;
    }
    return player->life == LIFE_ALIVE && game->phase != PHASE_COMPLETED ? player->score : 0;
}

static const char *const item_kinds[] = {"coffee", "machine", "clock", "points", "points",
                                         "points", "spread",  "steam", "wire"};
static const char *const boss_news[] = {"arrive", "warn", "strike", "hit", "break", "die", "burst"};
static const char *const visits[] = {"arrive", "hit"};

static const EventInfo events[COFFEE_EVENTS] = {
    [COFFEE_FORMATION] = {.name = "formation", .kinds = NULL, .value = "index"},
    [COFFEE_POP] = {.name = "pop", .kinds = coffee_balloon_names, .value = "size"},
    [COFFEE_DROP] = {.name = "drop", .kinds = item_kinds, .value = NULL},
    [COFFEE_COLLECT] = {.name = "collect", .kinds = item_kinds, .value = NULL},
    [COFFEE_POWERBALL] = {.name = "powerball", .kinds = visits, .value = NULL},
    [COFFEE_TABE] = {.name = "tabe", .kinds = visits, .value = NULL},
    [COFFEE_HURT] = {.name = "hurt", .kinds = NULL, .value = NULL},
    [COFFEE_DEATH] = {.name = "death", .kinds = NULL, .value = NULL},
    [COFFEE_WAVE] = {.name = "wave", .value = "wave"},
    [COFFEE_BOSS] = {.name = "boss", .kinds = boss_news, .value = "detail"},
    [COFFEE_BLAST] = {.name = "blast"},
    [COFFEE_CRATE] = {.name = "crate"},
    [COFFEE_DOWN] = {.name = "down"},
    [COFFEE_REVIVE] = {.name = "revive"},
    [COFFEE_UPGRADE] = {.name = "upgrade", .kinds = coffee_upgrade_names},
    [COFFEE_STAGE] = {.name = "stage", .kinds = NULL, .value = "stage"},
};

static const Mode modes[] = {
    {.name = "story",
     .min_players = 1,
     .max_players = 2,
     .stages = STORY_LEVELS,
     .unranked = true,
     .ignores_presets = true,
     .shared_file = "rooms.yaml"},
    {.name = "endless",
     .min_players = 1,
     .max_players = 2,
     .ignores_presets = true,
     .shared_file = "rooms.yaml"},
    {0},
};

const Rules coffee_rules = {
    .id = "coffee",
    .version = 1,
    .max_players = 2,
    .max_stage = STAGES,
    .field_width = COFFEE_WIDTH,
    .field_height = 240,
    .difficulties = (const char *const[]){"easy", "normal", "hard", NULL},
    .presets = (const char *const[]){"classic", "arcade", "red", NULL},
    .default_difficulty = 1,
    .default_preset = 1,
    .tuning_schema = coffee_tuning_schema,
    .tuning_files = (const char *const[]){"tuning.yaml", "formations.yaml", "stages.yaml", NULL},
    .events = events,
    .start = start,
    .step = step_game,
    .hash = coffee_hash,
    .status = status,
    .bot = coffee_bot,
    .state_size = sizeof(Coffee),
    .modes = modes,
    .leaving_score = leaving_score,
};
