#include "hosts/libretro/options.h"

#include "app/command_line.h"
#include "app/registry.h"

#define GAME "recreativa_game"
#define LANGUAGE "recreativa_language"
#define SIZE "recreativa_size"

void options_declare(retro_environment_t environment) {
    static Phrase games;
    games = phrase("Game (restarts); lobby");
    for (const Game *const *game = registry_games; *game; game++) {
        games = phrase("%s|%s", games.text, (*game)->rules->id);
    }
    struct retro_variable variables[] = {
        {.key = GAME, .value = games.text},
        {.key = LANGUAGE, .value = "Language (restarts); saved|es|en|ca"},
        {.key = SIZE,
         .value = "Picture size (restarts); "
                  "640x480|320x240|480x320|720x720|960x544|1024x768|1280x720|1920x1080|480x640"},
        {0},
    };
    environment(RETRO_ENVIRONMENT_SET_VARIABLES, variables);
}

// A front end may reuse its answer's memory at the next question.
static Phrase value_of(retro_environment_t environment, const char *key, const char *usual) {
    struct retro_variable variable = {.key = key};
    return phrase("%s", environment(RETRO_ENVIRONMENT_GET_VARIABLE, &variable) && variable.value
                            ? variable.value
                            : usual);
}

bool options_read(retro_environment_t environment, const char *content, Launch *launch,
                  Error *error) {
    Phrase game = value_of(environment, GAME, "lobby");
    Phrase language = value_of(environment, LANGUAGE, "saved");
    Phrase size = value_of(environment, SIZE, "640x480");
    const char *extension = content ? SDL_strrchr(content, '.') : NULL;
    const bool is_mod = extension && SDL_strcasecmp(extension, ".zip") == 0;
    char *words[8] = {"recreativa", "--window", size.text};
    int count = 3;
    if (SDL_strcmp(language.text, "saved") != 0) {
        words[count++] = "--lang";
        words[count++] = language.text;
    }
    if (is_mod) {
        words[count++] = "--mods";
    }
    if (content) {
        words[count++] = (char *)content;
    }
    if ((!content || is_mod) && SDL_strcmp(game.text, "lobby") != 0) {
        words[count++] = game.text;
    }
    if (command_line_parse(count - 1, words + 1, launch, error) != COMMAND_PLAY) {
        return false;
    }
    const char *saves = NULL;
    if (environment(RETRO_ENVIRONMENT_GET_SAVE_DIRECTORY, (void *)&saves) && saves && saves[0]) {
        SDL_snprintf(launch->home, sizeof launch->home, "%s/recreativa", saves);
    }
    return true;
}
