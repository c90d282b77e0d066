#include "shell/game.h"

#include <SDL3/SDL.h>

int games_index(const Game *const *games, const Game *game) {
    int index = 0;
    while (games[index] != game) {
        index++;
    }
    return index;
}

const Game *games_find(const Game *const *games, const char *id) {
    while (*games && SDL_strcasecmp((*games)->rules->id, id) != 0) {
        games++;
    }
    return *games;
}

int game_levels_mode(const Game *game) {
    for (int mode = 1; mode < rules_mode_count(game->rules) && game->levels; mode++) {
        if (rules_mode(game->rules, mode).stages > 0) {
            return mode;
        }
    }
    return 0;
}
