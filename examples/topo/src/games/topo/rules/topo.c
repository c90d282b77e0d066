#include "games/topo/rules/topo.h"

typedef struct TopoTuning {
    int32_t lives;
    Fixed first_look, hiding_time;
} TopoTuning;

static const Field schema[] = {
    {INT_FIELD(TopoTuning, lives, 1, 9, 3)},
    {FIXED_FIELD(TopoTuning, first_look, 0.1, 10, 1.5)},
    {FIXED_FIELD(TopoTuning, hiding_time, 0.1, 10, 0.5)},
    {0},
};

const uint16_t topo_buttons[TOPO_HOLES] = {BUTTON_LEFT, BUTTON_UP, BUTTON_RIGHT};

static void hide(Topo *game, const TopoTuning *tuning) {
    game->hole = TOPO_HIDING;
    game->ticks_left = fixed_ticks(tuning->hiding_time);
}

static void start(void *state, const void *tuning, const RunOptions *options) {
    Topo *game = state;
    game->rng = rng_seeded(options->seed, RNG_RULES);
    game->player_count = seats_count(options->seats);
    for (int seat = 0; seat < game->player_count; seat++) {
        game->players[seat].lives = ((const TopoTuning *)tuning)->lives;
    }
    hide(game, tuning);
}

static int32_t best_score(const Topo *game) {
    return int_max(game->players[0].score, game->players[1].score);
}

static bool is_over(const Topo *game) {
    return game->players[0].lives == 0 || (game->player_count > 1 && game->players[1].lives == 0);
}

// Returns whether the mole is to hide, which it does after anyone's hit or miss.
static bool swing(Topo *game, int seat, int32_t buttons, Events *events) {
    TopoPlayer *player = &game->players[seat];
    const int32_t pressed = buttons & ~player->held;
    player->held = buttons;
    if (game->hole == TOPO_HIDING || (!pressed && game->ticks_left > 0)) {
        return false;
    }
    const bool hit = pressed == topo_buttons[game->hole];
    if (hit) {
        player->score++;
    } else {
        player->lives--;
    }
    events_emit(events, (Event){.type = hit ? TOPO_HIT : TOPO_MISS, .player = seat});
    return true;
}

static void step(void *state, const void *numbers, const TickInput *input, Events *events) {
    Topo *game = state;
    const TopoTuning *tuning = numbers;
    game->ticks_left--;
    bool hides = false;
    for (int seat = 0; seat < game->player_count; seat++) {
        hides |= swing(game, seat, input->buttons[seat], events);
    }
    if (hides) {
        hide(game, tuning);
    } else if (game->ticks_left <= 0) {
        game->hole = rng_below(&game->rng, TOPO_HOLES);
        game->ticks_left = fixed_ticks(tuning->first_look) - best_score(game);
    }
    for (int seat = 0; seat < game->player_count && is_over(game); seat++) {
        events_emit(
            events,
            (Event){.type = EVENT_FINAL_SCORE, .player = seat, .value = game->players[seat].score});
    }
}

static void hash(const void *state, Hash *sum) {
    const Topo *game = state;
    hash_rng(sum, &game->rng);
    HASH_FIELDS(sum, game->hole, game->ticks_left, game->player_count);
    for (int seat = 0; seat < TOPO_PLAYERS; seat++) {
        const TopoPlayer *player = &game->players[seat];
        HASH_FIELDS(sum, player->held, player->score, player->lives);
    }
}

static RunStatus status(const void *state, const void *tuning) {
    (void)tuning;
    const Topo *game = state;
    return (RunStatus){.outcome = is_over(game) ? "lives" : NULL,
                       .score = best_score(game),
                       .lives = game->players[0].lives};
}

static int32_t leaving_score(const void *state, const void *tuning, int seat) {
    (void)tuning;
    return ((const Topo *)state)->players[seat].score;
}

// It plays every seat, and the match takes the seats that it needs.
static void bot(Bot *player, const void *state, const void *tuning, TickInput *input) {
    (void)tuning;
    const Topo *game = state;
    int32_t *seen_for = &player->memory[0];
    *seen_for = game->hole == TOPO_HIDING ? 0 : *seen_for + 1;
    for (int seat = 0; seat < game->player_count; seat++) {
        const int reaction_ticks =
            (player->skill == BOT_EXPERT ? 20 : 50) + rng_below(&player->rng, 8);
        if (game->hole != TOPO_HIDING && *seen_for > reaction_ticks) {
            input->buttons[seat] = topo_buttons[game->hole];
        }
    }
}

const Rules topo_rules = {
    .id = "topo",
    .version = 1,
    .max_players = 1,
    .field_width = 400,
    .field_height = 300,
    .tuning_schema = schema,
    .tuning_files = (const char *const[]){"tuning.yaml", NULL},
    .events = (const EventInfo[]){[TOPO_HIT] = {.name = "hit"}, [TOPO_MISS] = {.name = "miss"}},
    .start = start,
    .step = step,
    .hash = hash,
    .status = status,
    .bot = bot,
    .state_size = sizeof(Topo),
    .modes = (const Mode[]){{.name = "duel", .min_players = 2, .max_players = 2}, {0}},
    .leaving_score = leaving_score,
};
