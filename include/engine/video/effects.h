// Effects on the whole picture: shake, flash and the fade made of squares.
#pragma once

#include "engine/video/gfx.h"

// A zeroed one is still. Only one flash starts in any third of a second, for comfort's sake.
typedef struct ScreenEffects {
    float shake; // How far the picture swings, in the units of the space that is shaken.
    float flash; // From 1, as a flash starts, down to 0.
    Colour flash_colour;
    int ticks;      // Ticks so far, which time the shake.
    int flash_rest; // Ticks until another flash may start.
} ScreenEffects;

// `reduced` is the player's "reduce effects", which cancels both.
void effects_tick(ScreenEffects *effects, bool reduced);
void effects_shake(ScreenEffects *effects, float distance);
void effects_flash(ScreenEffects *effects, Colour colour);

// The space to push round whatever shakes.
Space effects_shaken(const ScreenEffects *effects);
void effects_draw_flash(const ScreenEffects *effects, Gfx *gfx, Rect area);

// Covers that share of the area with squares that swell in a diagonal sweep.
void effects_draw_squares(Gfx *gfx, Rect area, float amount, Colour colour);
