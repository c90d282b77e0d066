#include "app/flags.h"

#include "base/phrase.h"
#include "config/binder.h"
#include "platform/platform.h"
#include "shell/records/kept_levels.h"

#include <SDL3/SDL_filesystem.h>

bool flags_seed(const char *text, uint32_t *seed, Error *error) {
    char *end;
    const unsigned long long number = SDL_strtoull(text, &end, 10);
    if (!SDL_isdigit(*text) || *end || number > UINT32_MAX) {
        return error_add(error, "--seed takes a whole number from 0 to 4294967295, not '%s'", text);
    }
    *seed = (uint32_t)number;
    return true;
}

bool flags_size(const char *flag, const char *text, int smallest, int largest, int *width,
                int *height, Error *error) {
    if (!*text) {
        return true;
    }
    char *end;
    const long across = SDL_strtol(text, &end, 10);
    const long down = SDL_tolower(*end) == 'x' ? SDL_strtol(end + 1, &end, 10) : 0;
    if (*end || SDL_min(across, down) < smallest || SDL_max(across, down) > largest) {
        return error_add(error, "%s takes a size such as 640x480, from %d to %d a side, not '%s'",
                         flag, smallest, largest, text);
    }
    *width = (int)across;
    *height = (int)down;
    return true;
}

bool flags_choice(const char *flag, const char *text, const char *const *names, const char *owner,
                  int32_t *index, Error *error) {
    if (!*text) {
        return true;
    }
    if (!names) {
        return error_add(error, "%s does not apply to %s", flag, owner);
    }
    *index = binder_find_name(names, text);
    char listed[160];
    binder_join_names(names, listed, sizeof listed);
    return *index >= 0 || error_add(error, "%s takes one of %s, not '%s'", flag, listed, text);
}

bool flags_mode(const Rules *rules, const char *text, int32_t *mode, Error *error) {
    if (!*text) {
        return true;
    }
    Phrase names = phrase("original");
    for (int i = 1; i < rules_mode_count(rules); i++) {
        const Mode each = rules_mode(rules, i);
        names = each.making == MADE_STOCK ? phrase("%s, %s", names.text, each.name) : names;
    }
    *mode = rules_find_mode(rules, text);
    return *mode >= 0 || error_add(error, "--mode: %s has no mode '%s'; its modes are %s",
                                   rules->id, text, names.text);
}

bool flags_suit_mode(const Rules *rules, int mode, int players, int stage, Error *error) {
    const Mode limits = rules_mode(rules, mode);
    const Phrase what =
        mode == 0 ? phrase("%s", rules->id) : phrase("%s's %s", rules->id, limits.name);
    if (players > limits.max_players) {
        return error_add(error, "--players: %s is for at most %d", what.text, limits.max_players);
    }
    if (players > 0 && players < limits.min_players) {
        return error_add(error, "--players: %s is for at least %d", what.text, limits.min_players);
    }
    return stage <= rules_last_stage(rules, mode) ||
           error_add(error, "--stage: %s has %d stages", what.text, rules_last_stage(rules, mode));
}

bool flags_mod(const char *flag, const char *path, Error *error) {
    SDL_PathInfo info;
    return !*path || (SDL_GetPathInfo(path, &info) && info.type != SDL_PATHTYPE_OTHER) ||
           error_add(error, "%s: there is no folder or zip '%s'", flag, path);
}

bool flags_level(const char *text, Blob *level, Phrase *path, Error *error) {
    const Bytes bytes = {.data = (const uint8_t *)text, .size = SDL_strlen(text)};
    if (custom_level_is_in(bytes)) {
        *level = blob_copy(bytes);
        *path = (Phrase){0};
        return true;
    }
    const char *last = SDL_strrchr(text, '/');
    *path = phrase("%s", last && bytes.size >= sizeof path->text ? last + 1 : text);
    return platform_read(text, LEVEL_FILE_MAX_BYTES, level, error) == READ_OK &&
           (level->size > 0 || error_add(error, "%s is empty", text));
}

LevelSource flags_level_source(Bytes level, const char *path, const Game *game) {
    const char *ending = SDL_strrchr(path, '.');
    return (LevelSource){.bytes = level,
                         .name = path,
                         .game = game,
                         .is_yaml = ending && (SDL_strcasecmp(ending, ".yaml") == 0 ||
                                               SDL_strcasecmp(ending, ".yml") == 0)};
}
