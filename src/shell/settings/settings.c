#include "shell/settings/settings.h"

#include "base/letters.h"
#include "config/binder.h"
#include "shell/context.h"

#define FILE_NAME "config.yaml"
enum { FORMAT_VERSION = 1 };

const char *const settings_aspect_names[] = {"free", "bars", "filled", NULL};

const char *const settings_rotation_names[] = {"0", "90", "180", "270", NULL};

static const Field gun_fields[] = {
    {TEXT_FIELD(GunCalibration, device)},
    {INT_FIELD(GunCalibration, left, 0, GUN_RANGE, GUN_NEAR)},
    {INT_FIELD(GunCalibration, top, 0, GUN_RANGE, GUN_NEAR)},
    {INT_FIELD(GunCalibration, right, 0, GUN_RANGE, GUN_FAR)},
    {INT_FIELD(GunCalibration, bottom, 0, GUN_RANGE, GUN_FAR)},
    {0},
};

#define NAME_FIELD(name, seat)                                                                     \
    .key = (name), .type = FIELD_TEXT, .offset = offsetof(Options, names[seat]),                   \
    .max = SCORE_NAME_SIZE

static const Field common_fields[] = {
    {INT_FIELD(Options, version, 1, INT32_MAX, FORMAT_VERSION)},
    {TEXT_FIELD(Options, language)},
    {BOOL_FIELD(Options, sound, true)},
    {INT_FIELD(Options, master_volume, 0, 100, 100)},
    {INT_FIELD(Options, music_volume, 0, 100, 85)},
    {INT_FIELD(Options, game_volume, 0, 100, 100)},
    {INT_FIELD(Options, interface_volume, 0, 100, 100)},
    {CHOICE_FIELD(Options, keyboard, keyboard_layout_names, LAYOUT_SOLO)},
    {BOOL_FIELD(Options, autofire, true)},
    {BOOL_FIELD(Options, swap_confirm, false)},
    {BOOL_FIELD(Options, rumble, true)},
    {BOOL_FIELD(Options, fullscreen, false)},
    {INT_FIELD(Options, window_width, 320, 8192, 1120)},
    {INT_FIELD(Options, window_height, 240, 8192, 720)},
    {BOOL_FIELD(Options, integer_scale, true)},
    {BOOL_FIELD(Options, vsync, true)},
    {BOOL_FIELD(Options, show_info, false)},
    {TEXT_FIELD(Options, display_mode)},
    {CHOICE_FIELD(Options, aspect, settings_aspect_names, ASPECT_FREE)},
    {INT_FIELD(Options, overscan_x, 0, 12, 0)},
    {INT_FIELD(Options, overscan_y, 0, 12, 0)},
    {CHOICE_FIELD(Options, rotation, settings_rotation_names, 0)},
    {CHOICE_FIELD(Options, sights, gun_kind_names, GUNS_NONE)},
    {RECORD_FIELD(Options, gun1, gun_fields)},
    {RECORD_FIELD(Options, gun2, gun_fields)},
    {INT_FIELD(Options, coins_per_credit, 0, MOST_COINS_PER_CREDIT, 0)},
    {BOOL_FIELD(Options, reduce_effects, false)},
    {INT_FIELD(Options, game_speed, 50, 100, 100)},
    {BOOL_FIELD(Options, lock, false)},
    {TEXT_FIELD(Options, site)},
    {TEXT_FIELD(Options, server)},
    {NAME_FIELD("name", 0)},
    {NAME_FIELD("name2", 1)},
    {NAME_FIELD("name3", 2)},
    {NAME_FIELD("name4", 3)},
};

// The common fields, and then a group for each game.
typedef struct Schema {
    Field root[COUNT_OF(common_fields) + MAX_GAMES + 1];
    Field games[MAX_GAMES][8];
} Schema;

static void build_schema(const Context *ctx, Schema *schema) {
    SDL_zerop(schema);
    SDL_memcpy(schema->root, common_fields, sizeof common_fields);
    Field *group = &schema->root[COUNT_OF(common_fields)];
    for (int i = 0; ctx->games[i]; i++) {
        const Rules *rules = ctx->games[i]->rules;
        Field *field = schema->games[i];
        if (rules->difficulties) {
            *field++ = (Field){CHOICE_FIELD(GameSettings, difficulty, rules->difficulties,
                                            rules->default_difficulty)};
        }
        if (rules->unranked_difficulty) {
            *field++ = (Field){CHOICE_FIELD(GameSettings, ranked_difficulty, rules->difficulties,
                                            rules->default_difficulty)};
        }
        if (rules->presets) {
            *field++ =
                (Field){CHOICE_FIELD(GameSettings, preset, rules->presets, rules->default_preset)};
        }
        *field++ = (Field){CHOICE_FIELD(GameSettings, shader, shader_names, SHADER_UNCHOSEN)};
        *field++ = (Field){TEXT_FIELD(GameSettings, look)};
        *field++ = (Field){TEXT_FIELD(GameSettings, postfx_preset)};
        *field = (Field){TEXT_FIELD(GameSettings, crtpi_preset)};
        *group++ = (Field){
            .key = rules->id,
            .type = FIELD_RECORD,
            .fields = schema->games[i],
            .offset = (uint32_t)(offsetof(Options, games) + (size_t)i * sizeof(GameSettings))};
    }
}

static void apply(Context *ctx) {
    const Options *options = &ctx->settings.now;
    const float groups[SOUND_GROUPS] = {
        [SOUND_GAME] = (float)options->game_volume / 100,
        [SOUND_INTERFACE] = (float)options->interface_volume / 100,
        [SOUND_MUSIC] = (float)options->music_volume / 100,
    };
    audio_set_volumes(ctx->audio, options->sound ? (float)options->master_volume / 100 : 0, groups);
    if (ctx->settings.keyboard_loan == LOAN_NONE) {
        ctx->input.layout = (KeyLayout)options->keyboard;
    }
    ctx->input.pads.swap_confirm = options->swap_confirm;
    guns_set_up(&ctx->input.guns, ctx->host.tells_mice_apart ? (GunKind)options->sights : GUNS_NONE,
                (const GunCalibration[]){options->gun1, options->gun2});
    video_apply(ctx);
}

static void choose_language(Context *ctx, const char *code) {
    const int index = lang_find(&ctx->assets, code);
    char *language = ctx->settings.now.language;
    SDL_strlcpy(language, index < 0 ? LANG_DEFAULT : lang_code(&ctx->assets, index),
                sizeof ctx->settings.now.language);
}

static void read_file(Context *ctx, const Schema *schema) {
    Options *options = &ctx->settings.now;
    YamlNode *root = storage_load(&ctx->storage, FILE_NAME);
    if (!root) {
        return;
    }
    const StoragePath path = storage_path(&ctx->storage, FILE_NAME);
    Error error = {0};
    binder_read(root, schema->root, options, path.text, &error);
    if (options->language[0] && lang_find(&ctx->assets, options->language) < 0) {
        error_at(error_of(&error, ERROR_BAD_VALUE), path.text,
                 document_find(root, "language")->line, "there is no language '%s'",
                 options->language);
    }
    storage_report(&ctx->storage, &error);
    document_free(root);
}

int32_t settings_allowed_difficulty(const Context *ctx, const Game *game, int32_t wanted) {
    const int32_t set = ctx->settings.allowed.games[context_game_index(ctx, game)].difficulty;
    return lock_is_on(ctx) && !rules_ranks_difficulty(game->rules, set) ? set : wanted;
}

// A challenge lends its own difficulty and preset, which end with it.
static void take_choices_from_launch(Context *ctx) {
    const Launch *launch = &ctx->launch;
    for (int i = 0; ctx->games[i] && !launch->challenge; i++) {
        const Rules *rules = ctx->games[i]->rules;
        const int difficulty = binder_find_name(rules->difficulties, launch->difficulty);
        const int preset = binder_find_name(rules->presets, launch->preset);
        GameSettings *game = &ctx->settings.now.games[i];
        if (difficulty >= 0) {
            game->difficulty = settings_allowed_difficulty(ctx, ctx->games[i], difficulty);
        }
        if (preset >= 0) {
            game->preset = preset;
        }
    }
}

void settings_load(Context *ctx) {
    Options *options = &ctx->settings.now;
    const Launch *launch = &ctx->launch;
    Schema schema;
    build_schema(ctx, &schema);
    schema_reset(schema.root, options);
    options->reduce_effects = ctx->host.prefers_reduced_motion;
    read_file(ctx, &schema);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        letters_make_name(options->names[seat], SCORE_NAME_SIZE, SCORE_NAME_LETTERS);
    }
    options->lock |= ctx->host.is_public;
    ctx->settings.allowed = *options;
    choose_language(ctx, launch->lang[0] ? launch->lang : options->language);
    take_choices_from_launch(ctx);
    options->fullscreen |= launch->fullscreen || ctx->host.fills_screen;
    if (launch->width) {
        options->window_width = launch->width;
        options->window_height = launch->height;
    }
    ctx->settings.saved = ctx->settings.allowed = *options;
    ctx->settings.keyboard_loan = LOAN_NONE;
    SDL_strlcpy(ctx->settings.own_language, options->language, sizeof options->language);
    platform_set_language(options->language, false);
    ctx->lang = (Lang){.assets = &ctx->assets, .code = options->language};
    apply(ctx);
}

void settings_refresh_lock(Context *ctx) {
    Settings *settings = &ctx->settings;
    Schema schema;
    Options in_file = {0};
    build_schema(ctx, &schema);
    YamlNode *root = storage_load(&ctx->storage, FILE_NAME);
    if (root) {
        binder_read(root, schema.root, &in_file, FILE_NAME, &(Error){0});
    }
    document_free(root);
    if (in_file.lock) {
        settings->now.lock = settings->allowed.lock = settings->saved.lock = true;
    }
}

// Undoes whatever part of the change the lock forbids. False if there was any.
static bool pass_lock(Context *ctx, const Schema *schema) {
    Settings *settings = &ctx->settings;
    Options free_part = settings->allowed;
    free_part.sound = settings->now.sound;
    SDL_memcpy(free_part.names, settings->now.names, sizeof free_part.names);
    for (int i = 0; i < ctx->game_count; i++) {
        SDL_strlcpy(free_part.games[i].look, settings->now.games[i].look, PROGRESS_NAME_SIZE);
    }
    if (ctx->host.is_public && !ctx->lock.open_for) {
        // Taking the visitor's language for the saved one keeps it out of the file.
        SDL_strlcpy(free_part.language, settings->now.language, sizeof free_part.language);
        SDL_strlcpy(settings->saved.language, settings->now.language, sizeof free_part.language);
    }
    if (!binder_differs(schema->root, &free_part, &settings->now) || lock_allows(ctx)) {
        return true;
    }
    ctx->lock.for_settings = true;
    settings->wanted = settings->now;
    settings->now = free_part;
    return false;
}

static void note_changes(Context *ctx) {
    Settings *settings = &ctx->settings;
    Options *now = &settings->now;
    const Options *before = &settings->allowed;
    for (int i = 0; ctx->games[i]; i++) {
        const Rules *rules = ctx->games[i]->rules;
        if (!rules_ranks_difficulty(rules, now->games[i].difficulty) &&
            rules_ranks_difficulty(rules, before->games[i].difficulty)) {
            now->games[i].ranked_difficulty = before->games[i].difficulty;
        }
    }
    if (now->keyboard != before->keyboard) {
        settings->keyboard_loan = LOAN_NONE;
    }
    if (SDL_strcmp(now->language, before->language) != 0) {
        platform_set_language(now->language, true);
    }
    if (SDL_strcmp(now->language, settings->saved.language) != 0) {
        SDL_strlcpy(settings->own_language, now->language, sizeof settings->own_language);
    }
}

static void save(Context *ctx, const Schema *schema) {
    Settings *settings = &ctx->settings;
    const int lock = storage_lock(&ctx->storage);
    YamlNode *root = storage_load(&ctx->storage, FILE_NAME);
    if (root) {
        binder_write_changes(root, schema->root, &settings->now, &settings->saved);
        if (storage_save(&ctx->storage, FILE_NAME, root, FORMAT_VERSION)) {
            settings->saved = settings->now;
        }
    }
    platform_unlock(lock);
    document_free(root);
}

bool settings_changed(Context *ctx) {
    Settings *settings = &ctx->settings;
    Schema schema;
    build_schema(ctx, &schema);
    const bool allowed = pass_lock(ctx, &schema);
    note_changes(ctx);
    settings->allowed = settings->now;
    apply(ctx);
    if (binder_differs(schema.root, &settings->now, &settings->saved)) {
        save(ctx, &schema);
    }
    return allowed;
}

void settings_lend_keyboard(Context *ctx, KeyboardLoan loan) {
    ctx->settings.keyboard_loan = loan;
    ctx->input.layout = input_shared_layout(&ctx->input);
    apply(ctx);
}

// Setting them as saved too keeps them out of the file.
static void set_unsaved_choices(Settings *settings, int game, int32_t difficulty, int32_t preset) {
    Options *const copies[] = {&settings->now, &settings->allowed, &settings->saved};
    for (int i = 0; i < COUNT_OF(copies); i++) {
        copies[i]->games[game].difficulty = difficulty;
        copies[i]->games[game].preset = preset;
    }
}

void settings_lend_choices(Context *ctx, const Game *game, int32_t difficulty, int32_t preset) {
    Settings *settings = &ctx->settings;
    const int index = context_game_index(ctx, game);
    settings->own_difficulty = settings->now.games[index].difficulty;
    settings->own_preset = settings->now.games[index].preset;
    set_unsaved_choices(settings, index, difficulty, preset);
}

void settings_return_choices(Context *ctx, const Game *game, int32_t difficulty, int32_t preset) {
    Settings *settings = &ctx->settings;
    const int index = context_game_index(ctx, game);
    const GameSettings *now = &settings->now.games[index];
    set_unsaved_choices(settings, index,
                        now->difficulty == difficulty ? settings->own_difficulty : now->difficulty,
                        now->preset == preset ? settings->own_preset : now->preset);
}

char *settings_name(Context *ctx, int seat) {
    return ctx->settings.now.names[ctx->input.lone_player ? 0 : seat];
}

void settings_restore_language(Context *ctx) {
    if (ctx->host.is_public) {
        choose_language(ctx, ctx->settings.own_language);
        settings_changed(ctx);
    }
}

GameSettings *settings_for_game(Context *ctx) {
    return &ctx->settings.now.games[context_game_index(ctx, ctx->game)];
}

bool settings_step_language(Context *ctx, int step) {
    int count = 1;
    while (lang_code(&ctx->assets, count)) {
        count++;
    }
    choose_language(
        ctx,
        lang_code(&ctx->assets, (lang_find(&ctx->assets, ctx->lang.code) + step + count) % count));
    return settings_changed(ctx);
}
