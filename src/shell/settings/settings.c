#include "shell/settings/settings.h"

#include "base/letters.h"
#include "config/binder.h"
#include "engine/data/storage.h"
#include "engine/input/keyboard.h"
#include "shell/host.h"
#include "shell/launch.h"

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
    {TEXT_FIELD(Options, player)},
    {TEXT_FIELD(Options, locked_in)},
    {BOOL_FIELD(Options, card_offered, false)},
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

static void build_schema(const Settings *settings, Schema *schema) {
    SDL_zerop(schema);
    SDL_memcpy(schema->root, common_fields, sizeof common_fields);
    Field *group = &schema->root[COUNT_OF(common_fields)];
    for (int i = 0; settings->games[i]; i++) {
        const Rules *rules = settings->games[i]->rules;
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

static void choose_language(Settings *settings, const char *code) {
    const int index = lang_find(settings->assets, code);
    char *language = settings->now.language;
    SDL_strlcpy(language, index < 0 ? LANG_DEFAULT : lang_code(settings->assets, index),
                sizeof settings->now.language);
}

// The first of the system's languages that the arcade has; "" if it has none of them.
static Phrase system_language(const Settings *settings) {
    Phrase wanted = settings->host->languages;
    char *rest = NULL;
    for (char *code = SDL_strtok_r(wanted.text, ",", &rest); code;
         code = SDL_strtok_r(NULL, ",", &rest)) {
        char *region = SDL_strpbrk(code, "-_");
        if (region) {
            *region = '\0';
        }
        if (lang_find(settings->assets, code) >= 0) {
            return phrase("%s", code);
        }
    }
    return (Phrase){0};
}

static void read_file(Settings *settings, const Schema *schema) {
    Options *options = &settings->now;
    YamlNode *root = storage_load(settings->storage, FILE_NAME);
    if (!root) {
        return;
    }
    const StoragePath path = storage_path(settings->storage, FILE_NAME);
    Error error = {0};
    binder_read(root, schema->root, options, path.text, &error);
    if (options->language[0] && lang_find(settings->assets, options->language) < 0) {
        error_at(error_of(&error, ERROR_BAD_VALUE), path.text,
                 document_find(root, "language")->line, "there is no language '%s'",
                 options->language);
    }
    storage_report(settings->storage, &error);
    document_free(root);
}

int32_t settings_allowed_difficulty(const Settings *settings, const Game *game, int32_t wanted) {
    const int32_t set = settings->allowed.games[games_index(settings->games, game)].difficulty;
    return lock_is_on(settings->lock) && !rules_ranks_difficulty(game->rules, set) ? set : wanted;
}

// A challenge lends its own difficulty and preset, which end with it.
static void take_choices_from_launch(Settings *settings) {
    const Launch *launch = settings->launch;
    for (int i = 0; settings->games[i] && !launch->challenge; i++) {
        const Rules *rules = settings->games[i]->rules;
        const int difficulty = binder_find_name(rules->difficulties, launch->difficulty);
        const int preset = binder_find_name(rules->presets, launch->preset);
        GameSettings *game = &settings->now.games[i];
        if (difficulty >= 0) {
            game->difficulty =
                settings_allowed_difficulty(settings, settings->games[i], difficulty);
        }
        if (preset >= 0) {
            game->preset = preset;
        }
    }
}

void settings_load(Settings *settings) {
    Options *options = &settings->now;
    const Launch *launch = settings->launch;
    Schema schema;
    build_schema(settings, &schema);
    schema_reset(schema.root, options);
    options->reduce_effects = settings->host->prefers_reduced_motion;
    read_file(settings, &schema);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        letters_make_name(options->names[seat], SCORE_NAME_SIZE, SCORE_NAME_LETTERS);
    }
    options->lock |= settings->host->is_public;
    settings->allowed = *options;
    const char *chosen = launch->lang[0] ? launch->lang : options->language;
    choose_language(settings, chosen[0] ? chosen : system_language(settings).text);
    take_choices_from_launch(settings);
    options->fullscreen |= launch->fullscreen || settings->host->fills_screen;
    if (launch->width) {
        options->window_width = launch->width;
        options->window_height = launch->height;
    }
    settings->saved = settings->allowed = *options;
    SDL_strlcpy(settings->own_language, options->language, sizeof options->language);
    platform_set_language(options->language, false);
    settings->apply(settings->owner);
}

void settings_refresh_lock(Settings *settings) {
    Schema schema;
    Options in_file = {0};
    build_schema(settings, &schema);
    YamlNode *root = storage_load(settings->storage, FILE_NAME);
    if (root) {
        binder_read(root, schema.root, &in_file, FILE_NAME, &(Error){0});
    }
    document_free(root);
    if (in_file.lock) {
        settings->now.lock = settings->allowed.lock = settings->saved.lock = true;
    }
}

// Undoes whatever part of the change the lock forbids. False if there was any.
static bool pass_lock(Settings *settings, const Schema *schema) {
    Options free_part = settings->allowed;
    free_part.sound = settings->now.sound;
    SDL_memcpy(free_part.names, settings->now.names, sizeof free_part.names);

    if (settings->host->is_public && !settings->lock->open_for) {
        // Taking the visitor's language for the saved one keeps it out of the file.
        SDL_strlcpy(free_part.language, settings->now.language, sizeof free_part.language);
        SDL_strlcpy(settings->saved.language, settings->now.language, sizeof free_part.language);
    }
    if (!binder_differs(schema->root, &free_part, &settings->now) || lock_allows(settings->lock)) {
        return true;
    }
    settings->lock->for_settings = true;
    settings->wanted = settings->now;
    settings->now = free_part;
    return false;
}

static void note_changes(Settings *settings) {
    Options *now = &settings->now;
    const Options *before = &settings->allowed;
    for (int i = 0; settings->games[i]; i++) {
        const Rules *rules = settings->games[i]->rules;
        if (!rules_ranks_difficulty(rules, now->games[i].difficulty) &&
            rules_ranks_difficulty(rules, before->games[i].difficulty)) {
            now->games[i].ranked_difficulty = before->games[i].difficulty;
        }
    }
    if (now->lock != before->lock) {
        const Game *game = now->lock ? settings->lock->present_game : NULL;
        SDL_strlcpy(now->locked_in, game ? game->rules->id : "", sizeof now->locked_in);
    }
    if (SDL_strcmp(now->language, before->language) != 0) {
        platform_set_language(now->language, true);
    }
    if (SDL_strcmp(now->language, settings->saved.language) != 0) {
        SDL_strlcpy(settings->own_language, now->language, sizeof settings->own_language);
    }
}

static void save(Settings *settings, const Schema *schema) {
    const int lock = storage_lock(settings->storage);
    YamlNode *root = storage_load(settings->storage, FILE_NAME);
    if (root) {
        binder_write_changes(root, schema->root, &settings->now, &settings->saved);
        if (storage_save(settings->storage, FILE_NAME, root, FORMAT_VERSION)) {
            settings->saved = settings->now;
        }
    }
    platform_unlock(lock);
    document_free(root);
}

bool settings_changed(Settings *settings) {
    Schema schema;
    build_schema(settings, &schema);
    const bool allowed = pass_lock(settings, &schema);
    note_changes(settings);
    settings->allowed = settings->now;
    settings->apply(settings->owner);
    if (binder_differs(schema.root, &settings->now, &settings->saved)) {
        save(settings, &schema);
    }
    return allowed;
}

// Setting them as saved too keeps them out of the file.
static void set_unsaved_choices(Settings *settings, int game, int32_t difficulty, int32_t preset) {
    Options *const copies[] = {&settings->now, &settings->allowed, &settings->saved};
    for (int i = 0; i < COUNT_OF(copies); i++) {
        copies[i]->games[game].difficulty = difficulty;
        copies[i]->games[game].preset = preset;
    }
}

void settings_lend_choices(Settings *settings, const Game *game, int32_t difficulty,
                           int32_t preset) {
    const int index = games_index(settings->games, game);
    settings->own_difficulty = settings->now.games[index].difficulty;
    settings->own_preset = settings->now.games[index].preset;
    set_unsaved_choices(settings, index, difficulty, preset);
}

void settings_return_choices(Settings *settings, const Game *game, int32_t difficulty,
                             int32_t preset) {
    const int index = games_index(settings->games, game);
    const GameSettings *now = &settings->now.games[index];
    set_unsaved_choices(settings, index,
                        now->difficulty == difficulty ? settings->own_difficulty : now->difficulty,
                        now->preset == preset ? settings->own_preset : now->preset);
}

void settings_leave_locked_game(Settings *settings) {
    settings->now.locked_in[0] = '\0';
    settings_changed(settings);
}

Phrase settings_site(const Settings *settings) {
    Phrase page;
    platform_page_address(page.text, sizeof page.text);
    return page.text[0] ? page : phrase("%s", settings->now.site);
}

Phrase settings_page(const Settings *settings, const char *name) {
    Phrase site = settings_site(settings);
    char *last = SDL_strrchr(site.text, '/');
    if (last && (!last[1] || SDL_strstr(last, ".html"))) {
        *last = '\0';
    }
    return site.text[0] ? phrase("%s/%s?lang=%s", site.text, name, settings->now.language) : site;
}

void settings_restore_language(Settings *settings) {
    if (settings->host->is_public) {
        choose_language(settings, settings->own_language);
        settings_changed(settings);
    }
}

GameSettings *settings_of(Settings *settings, const Game *game) {
    return &settings->now.games[games_index(settings->games, game)];
}

bool settings_step_language(Settings *settings, int step) {
    int count = 1;
    while (lang_code(settings->assets, count)) {
        count++;
    }
    choose_language(
        settings,
        lang_code(settings->assets,
                  (lang_find(settings->assets, settings->now.language) + step + count) % count));
    return settings_changed(settings);
}
