#include "shell/settings.h"

#include "engine/data/binder.h"
#include "shell/context.h"

#define FILE_NAME "config.yaml"
enum { FORMAT_VERSION = 1 };

const char *const settings_aspect_names[] = {"free", "bars", "filled", NULL};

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
    {BOOL_FIELD(Options, reduce_effects, false)},
    {INT_FIELD(Options, game_speed, 50, 100, 100)},
    {BOOL_FIELD(Options, lock, false)},
    {TEXT_FIELD(Options, site)},
    {TEXT_FIELD(Options, name)},
};

// The common fields, and then a group for each game.
typedef struct Schema {
    Field root[COUNT_OF(common_fields) + MAX_GAMES + 1];
    Field games[MAX_GAMES][6];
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
        if (rules->presets) {
            *field++ =
                (Field){CHOICE_FIELD(GameSettings, preset, rules->presets, rules->default_preset)};
        }
        *field++ = (Field){
            CHOICE_FIELD(GameSettings, shader, shader_names, (int32_t)ctx->games[i]->shader)};
        *field++ = (Field){TEXT_FIELD(GameSettings, postfx_preset)};
        *field = (Field){TEXT_FIELD(GameSettings, crtpi_preset)};
        *group++ = (Field){
            rules->id, FIELD_RECORD, .fields = schema->games[i],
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
    ctx->input.layout = (KeyLayout)options->keyboard;
    ctx->input.pads.swap_confirm = options->swap_confirm;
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
        error_at(&error, path.text, document_find(root, "language")->line,
                 "there is no language '%s'", options->language);
    }
    storage_report(&ctx->storage, &error);
    document_free(root);
}

void settings_load(Context *ctx) {
    Options *options = &ctx->settings.now;
    const Launch *launch = &ctx->launch;
    Schema schema;
    build_schema(ctx, &schema);
    schema_reset(schema.root, options);
    options->reduce_effects = platform_prefers_reduced_motion();
    read_file(ctx, &schema);

    choose_language(ctx, launch->lang[0] ? launch->lang : options->language);
    for (int i = 0; ctx->games[i]; i++) {
        const Rules *rules = ctx->games[i]->rules;
        const int difficulty = binder_find_name(rules->difficulties, launch->difficulty);
        const int preset = binder_find_name(rules->presets, launch->preset);
        GameSettings *game = &options->games[i];
        game->difficulty = difficulty < 0 ? game->difficulty : difficulty;
        game->preset = preset < 0 ? game->preset : preset;
    }
    options->fullscreen |= launch->fullscreen || launch->cabinet || launch->handheld;
    options->lock |= launch->cabinet;
    options->window_width = launch->width ? launch->width : options->window_width;
    options->window_height = launch->height ? launch->height : options->window_height;
    ctx->settings.saved = *options;
    ctx->lang = (Lang){&ctx->assets, options->language};
    apply(ctx);
}

void settings_changed(Context *ctx) {
    Settings *settings = &ctx->settings;
    apply(ctx);
    const int lock = storage_lock(&ctx->storage);
    YamlNode *root = storage_load(&ctx->storage, FILE_NAME);
    if (root) {
        Schema schema;
        build_schema(ctx, &schema);
        binder_write_changes(root, schema.root, &settings->now, &settings->saved);
        if (storage_save(&ctx->storage, FILE_NAME, root, FORMAT_VERSION)) {
            settings->saved = settings->now;
        }
    }
    platform_unlock(lock);
    document_free(root);
}

GameSettings *settings_for_game(Context *ctx) {
    int index = 0;
    while (ctx->games[index] != ctx->game) {
        index++;
    }
    return &ctx->settings.now.games[index];
}

void settings_step_language(Context *ctx, int step) {
    int count = 1;
    while (lang_code(&ctx->assets, count)) {
        count++;
    }
    choose_language(
        ctx,
        lang_code(&ctx->assets, (lang_find(&ctx->assets, ctx->lang.code) + step + count) % count));
    settings_changed(ctx);
}
