#include "games/estrellitas/rules/outing_modules.h"

#include "games/estrellitas/rules/rounds.h"
#include "sim/run.h"

// A replay's field is magnified to fill the window, so a stranger's must not be a speck.
enum { SMALLEST_SIDE = 120 };

_Static_assert(sizeof(Estrellitas) <= sizeof(RulesState), "the state must fit in a Run");

// A faller begins and ends this far off the field, and keeps this far from its sides.
static const Fixed FALLER_RADIUS = FIXED(36);

Fixed estrellitas_bag_y(const Estrellitas *game, const EstrellitasTuning *tuning) {
    return fixed_from_int(game->height) - tuning->bag_height;
}

Fixed estrellitas_bag_step(const Estrellitas *game, const EstrellitasTuning *tuning) {
    return helped_pace(
        &game->help, fixed_per_tick(int_max(tuning->bag_speed, tuning->bag_widths * game->width)));
}

Fixed estrellitas_reach_x(const Estrellitas *game, const Faller *faller,
                          const EstrellitasTuning *tuning) {
    return faller->kind == FALLER_STAR ? helped_reach(&game->help, tuning->star_reach_x)
                                       : tuning->cloud_reach_x;
}

// The value that lies as far between the two as the round has gone.
static Fixed over_round(const Estrellitas *game, const EstrellitasTuning *tuning, Fixed first,
                        Fixed last) {
    const int32_t length = fixed_ticks(tuning->duration);
    return fixed_between(first, last, length - game->ticks_left, length);
}

static bool is_over(const Estrellitas *game) {
    return game->lives == 0 || game->ticks_left == 0;
}

static void start(void *state, const void *tuning_data, const RunOptions *options) {
    const EstrellitasTuning *tuning = tuning_data;
    const int32_t width = int_max(SMALLEST_SIDE, options->field_width);
    *(Estrellitas *)state = (Estrellitas){
        .rng = rng_seeded(options->seed, RNG_RULES),
        .width = width,
        .height = int_max(SMALLEST_SIDE, options->field_height),
        .ticks_left = fixed_ticks(tuning->duration),
        .lives = tuning->lives,
        .bag_x = fixed_from_int(width) / 2,
        .was_narrow = width < ESTRELLITAS_WIDE_FROM,
        .invincible = options->invincible,
    };
}

// Everything keeps its place in proportion, so turning a phone loses nothing off the edge.
static void resize(Estrellitas *game, int32_t width, int32_t height) {
    if (width == game->width && height == game->height) {
        return;
    }
    for (Faller *faller = game->fallers; faller < game->fallers + game->count; faller++) {
        const Fixed on_field = int_clamp(faller->y, 0, fixed_from_int(game->height));
        faller->x = fixed_scale(faller->x, width, game->width);
        faller->y += fixed_scale(on_field, height, game->height) - on_field;
    }
    game->bag_x = fixed_scale(game->bag_x, width, game->width);
    game->width = width;
    game->height = height;
    game->was_narrow |= width < ESTRELLITAS_WIDE_FROM;
}

// The margin to keep at each side. On a field too narrow for `margin`, only the middle is left.
static Fixed inset(const Estrellitas *game, Fixed margin) {
    return int_min(margin, fixed_from_int(game->width) / 2);
}

static void move_bag(Estrellitas *game, const EstrellitasTuning *tuning, const TickInput *input) {
    const Fixed margin = inset(game, tuning->bag_margin);
    const Fixed far_end = fixed_from_int(game->width) - margin;
    const unsigned buttons =
        help_walk(&game->help, input->buttons[0], game->bag_x, margin, far_end);
    const Fixed step = estrellitas_bag_step(game, tuning);
    if (buttons & (BUTTON_LEFT | BUTTON_RIGHT)) {
        game->bag_x += buttons_direction(buttons) * step;
    } else if (buttons & BUTTON_POINTER) {
        game->bag_x += int_clamp(fixed_from_int(input->pointers[0].x) - game->bag_x, -step, step);
    }
    game->bag_x = int_clamp(game->bag_x, margin, far_end);
}

static void announce(Events *events, int type, const Faller *faller) {
    events_emit(events, (Event){.type = type,
                                .kind = faller->kind,
                                .value = faller->colour,
                                .x = faller->x,
                                .y = faller->y});
}

static void spawn(Estrellitas *game, const EstrellitasTuning *tuning, Events *events) {
    if (game->until_spawn > 0) {
        return;
    }
    game->until_spawn +=
        over_round(game, tuning, tuning->first_gap, tuning->last_gap) * TICKS_PER_SECOND;
    if (game->count == MAX_FALLERS) {
        return;
    }
    const Fixed margin = inset(game, FALLER_RADIUS);
    Faller *faller = &game->fallers[game->count++];
    faller->kind = rng_chance(&game->rng, tuning->star_share) ? FALLER_STAR : FALLER_CLOUD;
    faller->colour = rng_below(&game->rng, STAR_COLOURS);
    faller->x = rng_between(&game->rng, margin, fixed_from_int(game->width) - margin);
    faller->y = -FALLER_RADIUS;
    const Fixed speed = rng_between(&game->rng, tuning->slowest_fall, tuning->fastest_fall);
    faller->speed = fixed_per_tick(
        fixed_mul(speed, FIXED_ONE + over_round(game, tuning, 0, tuning->fall_boost)));
    if (help_has(&game->help, ASSIST_PEQUES)) {
        faller->speed = gentler(faller->speed);
        game->until_spawn += game->until_spawn / 3;
    }
    announce(events, ESTRELLITAS_SPAWN, faller);
}

static void catch_faller(Estrellitas *game, const EstrellitasTuning *tuning, const Faller *faller) {
    if (faller->kind == FALLER_STAR) {
        game->score += tuning->star_points;
        game->stars++;
    } else if (!game->invincible && !help_has(&game->help, ASSIST_PEQUES)) {
        game->lives--;
    }
}

static void fall(Estrellitas *game, const EstrellitasTuning *tuning, Events *events) {
    const Fixed bag_y = estrellitas_bag_y(game, tuning);
    int kept = 0;
    for (int i = 0; i < game->count; i++) {
        Faller faller = game->fallers[i];
        faller.y += faller.speed;
        if (game->lives > 0 && int_abs(faller.y - bag_y) < tuning->reach_y &&
            int_abs(faller.x - game->bag_x) < estrellitas_reach_x(game, &faller, tuning)) {
            catch_faller(game, tuning, &faller);
            announce(events, ESTRELLITAS_CATCH, &faller);
        } else if (faller.y > fixed_from_int(game->height) + FALLER_RADIUS) {
            announce(events, ESTRELLITAS_MISS, &faller);
        } else {
            game->fallers[kept++] = faller;
        }
    }
    game->count = kept;
}

static void step(void *state, const void *tuning, const TickInput *input, Events *events) {
    Estrellitas *game = state;
    game->lives += help_update(&game->help, input->buttons[0]) & ASSIST_HEARTS ? SPARE_HEARTS : 0;
    resize(game, int_max(SMALLEST_SIDE, input->field_width),
           int_max(SMALLEST_SIDE, input->field_height));
    move_bag(game, tuning, input);
    fall(game, tuning, events);
    spawn(game, tuning, events);
    game->until_spawn -= FIXED_ONE;
    game->ticks_left--;
    if (is_over(game)) {
        events_emit(events, (Event){.type = EVENT_FINAL_SCORE, .value = game->score});
    }
}

static void hash(const void *state, Hash *hash) {
    const Estrellitas *game = state;
    hash_rng(hash, &game->rng);
    HASH_FIELDS(hash, game->width, game->height, game->ticks_left, game->score, game->lives,
                game->stars, game->bag_x, game->until_spawn, game->was_narrow, game->invincible);
    help_hash(hash, &game->help);
    for (const Faller *faller = game->fallers; faller < game->fallers + game->count; faller++) {
        HASH_FIELDS(hash, faller->kind, faller->colour, faller->x, faller->y, faller->speed);
    }
}

static RunStatus status(const void *state, const void *tuning) {
    (void)tuning;
    const Estrellitas *game = state;
    const char *ending = game->lives == 0 ? "lives" : "time";
    return (RunStatus){
        .outcome = is_over(game) ? ending : NULL,
        .score = game->score,
        .lives = game->lives,
        .player_x = fixed_to_int(game->bag_x),
        // A narrow field is the easier, so one that ever was narrow cannot enter the wide table.
        .variant = !game->was_narrow,
        .totals = {{.name = "lives", .value = game->lives},
                   {.name = "stars", .value = game->stars}},
    };
}

static const char *const kinds[] = {"star",  "cloud", "tear", "shooting", "big",
                                    "token", "node",  "gift", "ball",     "lamb"};
static const char *const thunder_kinds[] = {"warn", "strike"};
static const char *const boss_deeds[] = {"warn", "attack", "leave"};

static const EventInfo events[ESTRELLITAS_EVENTS] = {
    [ESTRELLITAS_SPAWN] = {.name = "spawn", .kinds = kinds},
    [ESTRELLITAS_CATCH] = {.name = "catch", .kinds = kinds, .is_personal = true},
    [ESTRELLITAS_MISS] = {.name = "miss", .kinds = kinds},
    [ESTRELLITAS_HURT] = {.name = "hurt", .is_personal = true},
    [ESTRELLITAS_PROGRESS] = {.name = "progress", .value = "done"},
    [ESTRELLITAS_WRONG] = {.name = "wrong"},
    [ESTRELLITAS_THUNDER] = {.name = "thunder", .kinds = thunder_kinds},
    [ESTRELLITAS_BUMP] = {.name = "bump"},
    [ESTRELLITAS_ROUND] = {.name = "round", .value = "winner"},
    [ESTRELLITAS_CHAIN] = {.name = "chain", .value = "worth"},
    [ESTRELLITAS_BOSS] = {.name = "boss", .kinds = boss_deeds},
    [ESTRELLITAS_WAVE] = {.name = "wave", .value = "number"},
    [ESTRELLITAS_UPGRADE] = {.name = "upgrade", .kinds = estrellitas_upgrade_names},
};

_Static_assert(sizeof(Party) <= sizeof(Estrellitas), "state_size must cover a party");

#define MADE_MODE                                                                                  \
    .min_players = 1, .max_players = 2, .unranked = true,                                          \
    .tuning_schema = estrellitas_custom_schema, .start = journey_start, .step = journey_step,      \
    .hash = outing_hash, .status = journey_status, .bot = outing_bot

static const Mode modes[] = {
    {.name = "journey",
     .min_players = 1,
     .max_players = 2,
     .stages = JOURNEY_LEVELS,
     .unranked = true,
     .shared_file = "outings.yaml",
     .start = journey_start,
     .step = journey_step,
     .hash = outing_hash,
     .status = journey_status,
     .bot = outing_bot},
    {.name = "versus",
     .min_players = 2,
     .max_players = 2,
     .unranked = true,
     .shared_file = "outings.yaml",
     .start = versus_start,
     .step = versus_step,
     .hash = outing_hash,
     .status = versus_status,
     .bot = outing_bot},
    {PARTY_MODE(estrellitas_rounds), .start = estrellitas_party_start,
     .step = estrellitas_party_step, .bot = estrellitas_party_bot},
    {.name = "encore",
     .min_players = 1,
     .max_players = 2,
     .stages = OUTING_ENCORE_LEVELS,
     .is_encore = true,
     .unranked = true,
     .shared_file = "outings.yaml",
     .start = journey_start,
     .step = journey_step,
     .hash = outing_hash,
     .status = journey_status,
     .bot = outing_bot},
    {.name = "daily",
     .min_players = 1,
     .max_players = 2,
     .compose = outing_daily_compose,
     .shared_file = "twists.yaml",
     .start = journey_start,
     .step = outing_daily_step,
     .hash = outing_hash,
     .status = outing_daily_status,
     .bot = outing_bot,
     .leaving_score = outing_daily_leaving_score},
    {.name = "endless",
     .min_players = 1,
     .max_players = 2,
     .shared_file = "twists.yaml",
     .start = outing_endless_start,
     .step = outing_endless_step,
     .hash = outing_endless_hash,
     .status = outing_endless_status,
     .bot = outing_bot,
     .leaving_score = outing_endless_leaving_score},
    {.name = "custom", .making = MADE_CUSTOM, MADE_MODE},
    {.name = "pack", .making = MADE_PACK, MADE_MODE},
    {0},
};

const Rules estrellitas_rules = {
    .id = "estrellitas",
    .version = 1,
    .max_players = 1,
    .field_width = 390,
    .field_height = 844,
    .field_resizes = true,
    .variants = (const char *const[]){"narrow", "wide", NULL},
    .tuning_schema = estrellitas_tuning_schema,
    .tuning_files = (const char *const[]){"tuning.yaml", NULL},
    .events = events,
    .start = start,
    .step = step,
    .hash = hash,
    .status = status,
    .bot = estrellitas_bot,
    .assists = ASSISTS_ALL & ~ASSIST_AUTOFIRE,
    .state_size = sizeof(Estrellitas),
    .modes = modes,
};
