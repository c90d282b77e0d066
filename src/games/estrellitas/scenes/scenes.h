// The screens of Caza de Estrellitas. `journey` goes by the shell's map and cards instead.
#pragma once

#include "shell/context.h"
#include "shell/game.h"

extern const SceneType estrellitas_start_scene, estrellitas_play_scene, estrellitas_end_scene,
    estrellitas_ending_scene, estrellitas_verdict_scene;
extern const LevelArt estrellitas_level_art;

// play.c
// The next run's field: the window's space or, in a challenge, the game's fixed field fitted to it.
Space estrellitas_field_space(const Context *ctx);
// Whether a round of `original` would have the two round buttons.
bool estrellitas_has_pads(const Context *ctx);

// outing_input.c
// Whose bag each pointer holds, from 1; 0 for none. It starts zeroed.
typedef struct Grips {
    int players[MAX_POINTERS];
} Grips;
TickInput estrellitas_read_outing(Grips *grips, const Context *ctx, bool second_joins);
