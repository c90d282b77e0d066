// The games and scenes in this arcade. The games are the lines of games.def, unless the build names
// others.
#pragma once

#include "base/error.h"
#include "shell/game.h"

// Both lists end with NULL.
extern const Game *const registry_games[];
extern const char *const registry_data_groups[]; // The folders under data/.
#define REGISTRY_IDS (registry_data_groups + 1)

// Finds a game by its id, in any letter case. Returns NULL if there is none.
const Game *registry_game(const char *id);

// Adds an error that lists the games there are. Returns false.
bool registry_refuse(const char *id, Error *error);

// Where a game opens: on its first scene or, if that names one of its other modes, on that mode.
const SceneType *registry_first_scene(const Game *game, const char *mode);

// The scene at `index`, or NULL past the last. `game` is set to its owner; NULL for the shell.
const SceneType *registry_scene_at(int index, const Game **game);
const SceneType *registry_scene(const char *name, const Game **game);
