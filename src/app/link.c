#include "app/link.h"

#include "app/flags.h"
#include "app/registry.h"
#include "engine/data/binder.h"
#include "engine/lang.h"

enum { LONGEST_QUOTED = 32 };

typedef struct Parameter {
    const char *name;
    const char *given; // "" if the link lacks it.
    char word[16];     // Its letters and digits, up to the first other character: "es" of "es-MX".
} Parameter;

static Parameter find(int count, char **parameters, const char *name) {
    Parameter found = {.name = name, .given = ""};
    const size_t length = SDL_strlen(name);
    for (int i = 0; i < count; i++) {
        if (SDL_strncmp(parameters[i], name, length) == 0 && parameters[i][length] == '=') {
            found.given = parameters[i] + length + 1;
        }
    }
    const char *letter = found.given;
    while (*letter == ' ' || *letter == '"') {
        letter++;
    }
    for (size_t i = 0; i + 1 < sizeof found.word && SDL_isalnum((unsigned char)letter[i]); i++) {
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

// With no game named, it is enough that one of them has it.
static bool is_choice(const Launch *launch, const char *word, bool of_presets) {
    bool found = false;
    for (const Game *const *game = registry_games; *game; game++) {
        const Rules *rules = (*game)->rules;
        if (!launch->game || launch->game == *game) {
            found |= binder_find_name(of_presets ? rules->presets : rules->difficulties, word) >= 0;
        }
    }
    return found;
}

void link_parse(int count, char **parameters, Launch *launch) {
    const Parameter game = find(count, parameters, "game");
    const Parameter lang = find(count, parameters, "lang");
    const Parameter seed = find(count, parameters, "seed");
    const Parameter difficulty = find(count, parameters, "difficulty");
    const Parameter preset = find(count, parameters, "preset");
    *launch = (Launch){.from_link = true, .game = registry_game(game.word)};
    if (use(launch, &game, launch->game != NULL)) {
        launch->scene = launch->game->scenes[0];
    }
    if (use(launch, &lang, lang.word[0] != '\0')) {
        SDL_strlcpy(launch->lang, lang.word, sizeof launch->lang);
    }
    launch->has_seed = use(launch, &seed, flags_seed(seed.word, &launch->seed, &(Error){0}));
    launch->challenge = launch->game && launch->has_seed;
    if (use(launch, &difficulty, is_choice(launch, difficulty.word, false))) {
        SDL_strlcpy(launch->difficulty, difficulty.word, sizeof launch->difficulty);
    }
    if (use(launch, &preset, is_choice(launch, preset.word, true))) {
        SDL_strlcpy(launch->preset, preset.word, sizeof launch->preset);
    }
}

void link_check_language(Launch *launch, const Assets *assets) {
    if (launch->from_link && launch->lang[0] && lang_find(assets, launch->lang) < 0) {
        use(launch, &(Parameter){.name = "lang", .given = launch->lang}, false);
        launch->lang[0] = '\0';
    }
}
