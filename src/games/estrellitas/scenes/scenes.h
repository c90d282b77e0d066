// The three screens of Caza de Estrellitas. `journey` goes by the shell's map and cards instead.
#pragma once

#include "shell/game.h"

extern const SceneType estrellitas_start_scene, estrellitas_play_scene, estrellitas_end_scene;
extern const LevelArt estrellitas_level_art;

// outing_input.c
TickInput estrellitas_read_outing(const Context *ctx, bool second_joins);
