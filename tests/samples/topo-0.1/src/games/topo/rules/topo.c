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

static const uint16_t hole_buttons[TOPO_HOLES] = {BUTTON_LEFT, BUTTON_UP, BUTTON_RIGHT};

static void hide(Topo *game, const TopoTuning *tuning) {
    game->hole = TOPO_HIDING;
    game->ticks_left = fixed_ticks(tuning->hiding_time);
}

static void start(void *state, const void *tuning, const RunOptions *options) {
    Topo *game = state;
    game->rng = rng_seeded(options->seed, RNG_RULES);
    game->lives = ((const TopoTuning *)tuning)->lives;
    hide(game, tuning);
}

static void step(void *state, const void *numbers, const TickInput *input, Events *events) {
    Topo *game = state;
    const TopoTuning *tuning = numbers;
    const int32_t pressed = input->buttons[0] & ~game->held;
    game->held = input->buttons[0];
    game->ticks_left--;
    if (game->hole == TOPO_HIDING && game->ticks_left <= 0) {
        game->hole = rng_below(&game->rng, TOPO_HOLES);
        game->ticks_left = fixed_ticks(tuning->first_look) - game->score;
    } else if (game->hole != TOPO_HIDING && (pressed || game->ticks_left <= 0)) {
        const bool hit = pressed == hole_buttons[game->hole];
        game->score += hit;
        game->lives -= !hit;
        events_emit(events, (Event){hit ? TOPO_HIT : TOPO_MISS});
        hide(game, tuning);
        if (game->lives == 0) {
            events_emit(events, (Event){EVENT_FINAL_SCORE, .value = game->score});
        }
    }
}

static void hash(const void *state, Hash *sum) {
    const Topo *game = state;
    hash_rng(sum, &game->rng);
    HASH_FIELDS(sum, game->hole, game->ticks_left, game->held, game->score, game->lives);
}

static RunStatus status(const void *state, const void *tuning) {
    (void)tuning;
    const Topo *game = state;
    return (RunStatus){game->lives == 0 ? "lives" : NULL, game->score, .lives = game->lives};
}

static void bot(Bot *player, const void *state, const void *tuning, TickInput *input) {
    (void)tuning;
    const Topo *game = state;
    int32_t *seen_for = &player->memory[0];
    *seen_for = game->hole == TOPO_HIDING ? 0 : *seen_for + 1;
    if (player->skill != BOT_IDLE && *seen_for > (player->skill == BOT_EXPERT ? 20 : 50)) {
        input->buttons[0] = hole_buttons[game->hole];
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
    .events = (const EventInfo[]){[TOPO_HIT] = {"hit"}, [TOPO_MISS] = {"miss"}},
    .start = start,
    .step = step,
    .hash = hash,
    .status = status,
    .bot = bot,
};
