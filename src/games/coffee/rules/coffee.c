// The course of a game: fade in, enter, get ready, play, and then completed or game over.
#include "games/coffee/rules/modules.h"
#include "games/coffee/rules/rounds.h"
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

Step coffee_begin(Coffee *game, const CoffeeTuning *tuning, const RunOptions *options,
                  Events *events) {
    game->rng = rng_seeded(options->seed, RNG_RULES);
    game->difficulty = options->difficulty;
    game->invincible = options->invincible;
    game->mode = options->mode;
    return (Step){.game = game, .tuning = tuning, .events = events};
}

static void start(void *state, const void *tuning, const RunOptions *options) {
    Events unheard = {0};
    const Step step = coffee_begin(state, tuning, options, &unheard);
    Coffee *game = state;
    game->stage = int_min(options->stage, STAGES) - 1;
    game->last_formation = -1;
    tabe_send_away(&step);
    for (int seat = 0; seat < HEROES; seat++) {
        if (options->seats & 1 << seat) {
            players_enter(&step, seat);
            game->players[seat].coffees =
                int_min(options->shields, step.tuning->player.most_coffees);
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

RunStatus coffee_status(const Coffee *game, const char *victory) {
    const Player *players = game->players;
    const Player *first = players;
    while (first->life == LIFE_ABSENT && first < players + HEROES - 1) {
        first++;
    }
    const char *loss = game->room.out_of_time ? "time" : "game_over";
    const char *outcome = game->phase == PHASE_COMPLETED ? victory : loss;
    RunStatus status = {
        .outcome = game->finished ? outcome : NULL,
        .is_decided = game->phase > PHASE_PLAYING,
        .lives = first->life <= LIFE_ALIVE ? 1 + first->coffees : 0,
        .player_x = fixed_to_int(first->x),
        .totals = {{.name = "stage", .value = game->stage + 1},
                   {.name = "pops"},
                   {.name = "shots"}},
    };
    for (const Player *player = players; player < players + HEROES; player++) {
        status.score = int_max(status.score, player->best_score);
        status.totals[1].value += player->pops;
        status.totals[2].value += player->shots;
    }
    return status;
}

static RunStatus status(const void *state, const void *tuning) {
    (void)tuning;
    return coffee_status(state, "completed");
}

// A player's score is announced as they die, and everyone's as the game is completed.
static int32_t leaving_score(const void *state, const void *tuning, int seat) {
    (void)tuning;
    const Coffee *game = state;
    const Player *player = &game->players[seat];
    return player->life == LIFE_ALIVE && game->phase != PHASE_COMPLETED ? player->score : 0;
}

static const char *const item_kinds[] = {"coffee", "machine", "clock", "points", "points",
                                         "points", "spread",  "steam", "wire"};
static const char *const boss_news[] = {"arrive", "warn", "strike", "hit", "break", "die", "burst"};
static const char *const visits[] = {"arrive", "hit"};

static const EventInfo events[COFFEE_EVENTS] = {
    [COFFEE_FORMATION] = {.name = "formation", .kinds = NULL, .value = "index"},
    [COFFEE_POP] = {.name = "pop",
                    .kinds = coffee_balloon_names,
                    .value = "size",
                    .is_personal = true},
    [COFFEE_DROP] = {.name = "drop", .kinds = item_kinds, .value = NULL},
    [COFFEE_COLLECT] = {.name = "collect", .kinds = item_kinds, .value = NULL, .is_personal = true},
    [COFFEE_POWERBALL] = {.name = "powerball", .kinds = visits, .value = NULL, .is_personal = true},
    [COFFEE_TABE] = {.name = "tabe", .kinds = visits, .value = NULL},
    [COFFEE_HURT] = {.name = "hurt", .kinds = NULL, .value = NULL, .is_personal = true},
    [COFFEE_DEATH] = {.name = "death", .kinds = NULL, .value = NULL, .is_personal = true},
    [COFFEE_WAVE] = {.name = "wave", .value = "wave"},
    [COFFEE_BOSS] = {.name = "boss", .kinds = boss_news, .value = "detail"},
    [COFFEE_BLAST] = {.name = "blast"},
    [COFFEE_CRATE] = {.name = "crate"},
    [COFFEE_DOWN] = {.name = "down"},
    [COFFEE_REVIVE] = {.name = "revive"},
    [COFFEE_UPGRADE] = {.name = "upgrade", .kinds = coffee_upgrade_names},
    [COFFEE_STAGE] = {.name = "stage", .kinds = NULL, .value = "stage"},
};

_Static_assert(sizeof(Party) <= sizeof(Coffee), "state_size must cover a party");

#define LEVEL_MODE                                                                                 \
    .min_players = 1, .max_players = PAIR, .ignores_presets = true, .shared_file = "rooms.yaml",   \
    .start = story_start, .step = story_step, .hash = room_hash, .bot = room_bot

#define MADE_MODE                                                                                  \
    LEVEL_MODE, .unranked = true, .tuning_schema = coffee_custom_schema, .status = story_status,   \
                .leaving_score = room_leaving_score

static const Mode modes[] = {
    {.name = "story",
     LEVEL_MODE,
     .stages = STORY_LEVELS,
     .unranked = true,
     .status = story_status,
     .leaving_score = room_leaving_score},
    {.name = "endless",
     .min_players = 1,
     .max_players = HEROES,
     .ignores_presets = true,
     .shared_file = "rooms.yaml",
     .start = endless_start,
     .step = endless_step,
     .hash = room_hash,
     .status = endless_status,
     .bot = room_bot,
     .leaving_score = room_leaving_score},
    {PARTY_MODE(coffee_rounds), .start = coffee_party_start, .step = coffee_party_step,
     .bot = coffee_party_bot},
    {.name = "encore",
     LEVEL_MODE,
     .stages = ENCORE_LEVELS,
     .is_encore = true,
     .unranked = true,
     .status = story_status,
     .leaving_score = room_leaving_score},
    {.name = "daily",
     LEVEL_MODE,
     .compose = daily_compose,
     .status = daily_status,
     .leaving_score = daily_leaving_score},
    {.name = "custom", .making = MADE_CUSTOM, MADE_MODE},
    {.name = "pack", .making = MADE_PACK, MADE_MODE},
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
    .assists = ASSISTS_ALL,
    .state_size = sizeof(Coffee),
    .modes = modes,
    .leaving_score = leaving_score,
};
