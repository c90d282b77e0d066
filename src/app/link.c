#include "app/link.h"

#include "app/flags.h"
#include "app/registry.h"
#include "config/binder.h"
#include "engine/assets/lang.h"
#include "shell/custom/custom_level.h"

enum { LONGEST_QUOTED = 32 };

typedef struct Parameter {
    const char *name;
    const char *given; // "" if the link lacks it.
    char word[24];     // Its letters and digits, up to the first other character: "es" of "es-MX".
} Parameter;

// A name, such as a game's, may also have an underscore inside it.
static bool goes_on(const char *letter, bool is_name) {
    return SDL_isalnum((unsigned char)letter[is_name && letter[0] == '_']);
}

static Parameter find(int count, char **parameters, const char *name) {
    Parameter found = {.name = name, .given = ""};
    const size_t length = SDL_strlen(name);
    for (int i = 0; i < count; i++) {
        if (SDL_strncmp(parameters[i], name, length) == 0 && parameters[i][length] == '=') {
            found.given = parameters[i] + length + 1;
        }
    }
    const bool is_name = SDL_strcmp(name, "lang") != 0;
    const char *letter = found.given;
    while (*letter == ' ' || *letter == '"') {
        letter++;
    }
    for (size_t i = 0; i + 1 < sizeof found.word && goes_on(&letter[i], is_name); i++) {
        found.word[i] = letter[i];
    }
    return found;
}

// Returns `usable`, after noting the parameter if any of it goes unused.
static bool use(Launch *launch, const Parameter *parameter, bool usable) {
    if (parameter->given[0] && (!usable || SDL_strcmp(parameter->given, parameter->word) != 0)) {
        char quoted[LONGEST_QUOTED];
        SDL_utf8strlcpy(quoted, parameter->given, sizeof quoted);
        launch->link_faults = phrase("%s\n%s=%s %s%s", launch->link_faults.text, parameter->name,
                                     quoted, usable ? "→ " : "✖", usable ? parameter->word : "");
    }
    return usable;
}

static bool has_mode(const Rules *rules, const char *word) {
    return rules_find_mode(rules, word) >= 0;
}

static bool has_difficulty(const Rules *rules, const char *word) {
    return binder_find_name(rules->difficulties, word) >= 0;
}

static bool has_preset(const Rules *rules, const char *word) {
    return binder_find_name(rules->presets, word) >= 0;
}

// Copies the word to `choice` if the game has it. With no game named, any game will do.
static void use_choice(Launch *launch, Parameter parameter,
                       bool (*has)(const Rules *, const char *), char *choice) {
    bool found = false;
    for (const Game *const *game = registry_games; *game; game++) {
        found |= (!launch->game || launch->game == *game) && has((*game)->rules, parameter.word);
    }
    if (use(launch, &parameter, found)) {
        SDL_strlcpy(choice, parameter.word, sizeof launch->mode);
    }
}

// A link may name a level, but not give a head start.
static void use_level(Launch *launch, Parameter stage) {
    const Rules *rules = launch->game ? launch->game->rules : NULL;
    const int mode = rules ? rules_find_mode(rules, launch->mode) : 0;
    const int levels = mode > 0 ? rules_last_stage(rules, mode) : 0;
    uint32_t level = 0;
    if (use(launch, &stage,
            flags_seed(stage.word, &level, &(Error){0}) && level >= 1 &&
                level <= (uint32_t)levels)) {
        launch->stage = (int32_t)level;
    }
    if (launch->stage > 0 && !launch->challenge && rules) {
        launch->scene = launch->game->play;
    }
}

void link_parse(int count, char **parameters, Launch *launch) {
    const Parameter game = find(count, parameters, "game");
    const Parameter lang = find(count, parameters, "lang");
    const Parameter seed = find(count, parameters, "seed");
    const Parameter beat = find(count, parameters, "beat");
    *launch = (Launch){.from_link = true, .game = registry_game(game.word)};
    use(launch, &game, launch->game != NULL);
    if (use(launch, &lang, lang.word[0] != '\0')) {
        SDL_strlcpy(launch->lang, lang.word, sizeof launch->lang);
    }
    launch->has_seed = use(launch, &seed, flags_seed(seed.word, &launch->seed, &(Error){0}));
    launch->challenge = launch->game && launch->has_seed;
    uint32_t score = 0;
    if (use(launch, &beat,
            launch->challenge && flags_seed(beat.word, &score, &(Error){0}) &&
                score <= INT32_MAX)) {
        launch->beat = (int32_t)score;
    }
    use_choice(launch, find(count, parameters, "mode"), has_mode, launch->mode);
    use_choice(launch, find(count, parameters, "difficulty"), has_difficulty, launch->difficulty);
    use_choice(launch, find(count, parameters, "preset"), has_preset, launch->preset);
    if (launch->game) {
        launch->scene = registry_first_scene(launch->game, launch->mode);
    }
    use_level(launch, find(count, parameters, "stage"));
    const Parameter party = find(count, parameters, "party");
    if (use(launch, &party, SDL_strcmp(party.word, "1") == 0)) {
        launch->scene = &party_scene;
    }

    // The page has fetched the mod, and says where it has put it.
    SDL_strlcpy(launch->mods, find(count, parameters, "mod").given, sizeof launch->mods);
    launch->preview = find(count, parameters, "preview").given[0] != '\0';
    // The page hands over all that its address has from a level's mark on.
    const char *level = find(count, parameters, "#").given;
    if (level[0]) {
        blob_append_text(&launch->level, LEVEL_MARK);
        blob_append_text(&launch->level, level);
    }

    const Parameter room = find(count, parameters, "room");
    if (use(launch, &room, room_code_read(room.word, &launch->room)) && !launch->game) {
        launch->scene = &lobby_scene;
    }
}

void link_check_language(Launch *launch, const Assets *assets) {
    if (launch->from_link && launch->lang[0] && lang_find(assets, launch->lang) < 0) {
        use(launch, &(Parameter){.name = "lang", .given = launch->lang}, false);
        launch->lang[0] = '\0';
    }
}
