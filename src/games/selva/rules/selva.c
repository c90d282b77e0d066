// The round: how it ends, and what it is worth.
#include "games/selva/rules/mission_modules.h"

#include "games/selva/rules/rounds.h"
#include "sim/run.h"

_Static_assert(sizeof(Selva) <= sizeof(RulesState), "the state must fit in a Run");

const LevelTuning *selva_level(const Selva *game, const SelvaTuning *tuning) {
    return game->difficulty == SELVA_PEQUES ? &tuning->peques : &tuning->levels[game->difficulty];
}

const AnimalTuning *selva_animal_tuning(const SelvaTuning *tuning, int32_t kind) {
    const AnimalTuning *const kinds[ANIMAL_KINDS] = {&tuning->dragonfly, &tuning->rare,
                                                     &tuning->owl, &tuning->toucan};
    return kinds[kind];
}

Tally selva_tally(const Selva *game, const SelvaTuning *tuning) {
    const int32_t level = game->difficulty == SELVA_PEQUES ? 1 : game->difficulty + 1;
    Tally tally = {.hits = game->hit[DRAGONFLY] + game->hit[RARE] + game->hit[OWL]};
    tally.misses = game->fired - tally.hits;
    tally.accuracy = tally.hits * 100 / int_max(1, game->fired);
    tally.life_bonus = tuning->life_bonus * game->lives;
    tally.time_bonus = game->ending == ENDING_WON
                           ? tuning->second_bonus * seconds_from_ticks(game->ticks_left)
                           : 0;
    tally.accuracy_percent = tuning->accuracy_base + tally.accuracy;
    tally.difficulty_percent = tuning->difficulty_base + tuning->difficulty_step * level;
    tally.total = fixed_scale(game->points + tally.life_bonus + tally.time_bonus,
                              tally.accuracy_percent * tally.difficulty_percent, 100 * 100);
    return tally;
}

static void start(void *state, const void *tuning_data, const RunOptions *options) {
    const SelvaTuning *tuning = tuning_data;
    Selva *game = state;
    game->rng = rng_seeded(options->seed, RNG_RULES);
    game->difficulty = options->difficulty;
    game->invincible = options->invincible || options->difficulty == SELVA_PEQUES;
    game->ticks_left = fixed_ticks(tuning->duration);
    game->lives = tuning->lives;
    game->rounds = tuning->rounds;
    animals_start(game, tuning);
}

// A win stands over a loss on the same tick; and for the little ones, time running out is a win.
static Ending ending_of(const Selva *game, const SelvaTuning *tuning) {
    if (game->points >= tuning->goal ||
        (game->ticks_left == 0 && game->difficulty == SELVA_PEQUES)) {
        return ENDING_WON;
    }
    if (game->lives == 0) {
        return ENDING_LIVES;
    }
    return game->ticks_left == 0 ? ENDING_TIME : ENDING_NONE;
}

void selva_give_hearts(int32_t *lives, Events *events) {
    for (int i = 0; i < SPARE_HEARTS; i++) {
        ++*lives;
        events_emit(events, (Event){.type = SELVA_LIFE,
                                    .value = 1,
                                    .x = FIXED(SELVA_WIDTH) / 2,
                                    .y = FIXED(SELVA_HORIZON)});
    }
}

static void take_help(Selva *game, const TickInput *input, Events *events) {
    const int32_t begun = help_update(&game->aide.help, input->buttons[0]);
    if (begun & ASSIST_PEQUES) {
        game->difficulty = SELVA_PEQUES;
        game->invincible = true;
    }
    if (begun & ASSIST_HEARTS) {
        selva_give_hearts(&game->lives, events);
    }
}

static void step(void *state, const void *tuning, const TickInput *input, Events *events) {
    Selva *game = state;
    take_help(game, input, events);
    animals_step(game, tuning, events);
    gun_step(game, tuning, input, events);
    game->ticks_left--;
    game->ending = ending_of(game, tuning);
    if (game->ending != ENDING_NONE) {
        events_emit(events,
                    (Event){.type = EVENT_FINAL_SCORE, .value = selva_tally(game, tuning).total});
    }
}

static void hash(const void *state, Hash *hash) {
    const Selva *game = state;
    hash_rng(hash, &game->rng);
    HASH_FIELDS(hash, game->difficulty, game->ending, game->invincible, game->ticks_left,
                game->points, game->lives, game->rounds, game->reloading, game->fired,
                game->until_dragonfly, game->until_owl, game->until_toucan, game->serials,
                game->animal_count);
    hash_values(hash, game->appeared, ANIMAL_KINDS);
    hash_values(hash, game->hit, ANIMAL_KINDS);
    aide_hash(hash, &game->aide);
    for (const Animal *a = game->animals; a < game->animals + game->animal_count; a++) {
        HASH_FIELDS(hash, a->kind, a->serial, a->age, a->size, a->x, a->y, a->speed_x, a->speed_y,
                    a->gravity, a->lane, a->phase, a->beat);
    }
    for (const Shot *shot = game->shots; shot < game->shots + game->shot_count; shot++) {
        HASH_FIELDS(hash, shot->x, shot->y, shot->age, shot->spent);
    }
}

static RunStatus status(const void *state, const void *tuning) {
    static const char *const outcomes[] = {NULL, "won", "time", "lives"};
    const Selva *game = state;
    const Tally tally = selva_tally(game, tuning);
    return (RunStatus){
        .outcome = outcomes[game->ending],
        .score = game->ending == ENDING_NONE ? game->points : tally.total,
        .lives = game->lives,
        .player_x = game->shot_count > 0 ? fixed_to_int(game->shots[game->shot_count - 1].x)
                                         : PLAYER_X_AS_BEFORE,
        .totals = {{.name = "points", .value = game->points},
                   {.name = "lives", .value = game->lives},
                   {.name = "shots", .value = game->fired},
                   {.name = "accuracy", .value = tally.accuracy}},
    };
}

static const char *const kinds[ANIMAL_KINDS] = {"dragonfly", "rare", "owl", "toucan"};

static const char *const roles[] = {"bystander", "hungry", "model",  "caged", "netted",
                                    "ring",      "prize",  "fire",   "saw",   "egg",
                                    "thief",     "gift",   "upgrade"};

static const EventInfo events[SELVA_EVENTS] = {
    [SELVA_SPAWN] = {.name = "spawn", .kinds = kinds},
    [SELVA_HIT] = {.name = "hit", .kinds = kinds},
    [SELVA_ESCAPE] = {.name = "escape", .kinds = kinds},
    [SELVA_SHOT] = {.name = "shot"},
    [SELVA_MISS] = {.name = "miss", .is_personal = true},
    [SELVA_RELOAD] = {.name = "reload"},
    [SELVA_ENTER] = {.name = "enter", .kinds = roles},
    [SELVA_DENT] = {.name = "dent", .kinds = roles, .is_personal = true},
    [SELVA_HELP] = {.name = "help", .kinds = roles, .is_personal = true},
    [SELVA_MISTAKE] = {.name = "mistake", .kinds = roles},
    [SELVA_MACHINE_HIT] = {.name = "machine"},
    [SELVA_TRIAL] = {.name = "trial", .value = "winner"},
    [SELVA_GIFT] = {.name = "gift", .is_personal = true},
    [SELVA_UPGRADE] = {.name = "upgrade"},
    [SELVA_BLOCK] = {.name = "block", .is_personal = true},
    [SELVA_PARADE] = {.name = "parade"},
};

_Static_assert(sizeof(Party) <= sizeof(Selva), "state_size must cover a party");

#define MADE_MODE                                                                                  \
    .min_players = 1, .max_players = 2, .unranked = true, .tuning_schema = selva_custom_schema,    \
    .start = expedition_start, .step = expedition_step, .hash = mission_hash,                      \
    .status = expedition_status, .bot = mission_bot

static const Mode modes[] = {
    {.name = "expedition",
     .min_players = 1,
     .max_players = 2,
     .stages = EXPEDITION_LEVELS,
     .unranked = true,
     .start = expedition_start,
     .step = expedition_step,
     .hash = mission_hash,
     .status = expedition_status,
     .bot = mission_bot},
    {.name = "versus",
     .min_players = 2,
     .max_players = 2,
     .unranked = true,
     .start = trials_start,
     .step = trials_step,
     .hash = mission_hash,
     .status = trials_status,
     .bot = mission_bot},
    {PARTY_MODE(selva_rounds), .start = selva_party_start, .step = selva_party_step,
     .bot = selva_party_bot},
    {.name = "encore",
     .min_players = 1,
     .max_players = 2,
     .stages = SELVA_ENCORE_LEVELS,
     .is_encore = true,
     .unranked = true,
     .start = expedition_start,
     .step = expedition_step,
     .hash = mission_hash,
     .status = expedition_status,
     .bot = mission_bot},
    {.name = "daily",
     .min_players = 1,
     .max_players = 2,
     .compose = selva_daily_compose,
     .start = expedition_start,
     .step = selva_daily_step,
     .hash = mission_hash,
     .status = selva_daily_status,
     .bot = mission_bot,
     .leaving_score = selva_daily_leaving_score},
    {.name = "endless",
     .min_players = 1,
     .max_players = 2,
     .start = selva_endless_start,
     .step = selva_endless_step,
     .hash = mission_hash,
     .status = selva_endless_status,
     .bot = mission_bot,
     .leaving_score = selva_endless_leaving_score},
    {.name = "custom", .making = MADE_CUSTOM, MADE_MODE},
    {.name = "pack", .making = MADE_PACK, MADE_MODE},
    {0},
};

const Rules selva_rules = {
    .id = "selva",
    .version = 1,
    .max_players = 1,
    .field_width = SELVA_WIDTH,
    .field_height = SELVA_HEIGHT,
    .difficulties = (const char *const[]){"1", "2", "3", "4", "5", "peques", NULL},
    .default_difficulty = 2,
    .unranked_difficulty = "peques",
    .tuning_schema = selva_tuning_schema,
    .tuning_files = (const char *const[]){"tuning.yaml", NULL},
    .events = events,
    .start = start,
    .step = step,
    .hash = hash,
    .status = status,
    .bot = selva_bot,
    .assists = ASSISTS_ALL,
    .state_size = sizeof(Selva),
    .modes = modes,
};
