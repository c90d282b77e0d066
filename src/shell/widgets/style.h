// The look that the shell's screens share: colours, buttons and the dialog box.
#pragma once

#include "shell/context.h"

#define INDIGO 0x1b1040ffU
#define GOLD 0xffdf6bffU
#define LILAC 0xc9b8ffffU
#define NEON_PINK 0xff4fb8ffU
#define NEON_BLUE 0x52e0ffffU

enum { CHIP_SIZE = 44 };

extern const Skin main_skin; // The bright button for the likeliest choice.
extern const Skin chip_skin; // The button for any other choice.
extern const Skin icon_skin; // A chip with only an icon.

// The safe part of the window, in points that grow on a large screen and shrink on a tiny one.
Space shell_space(const Context *ctx);

// A centred space of that size, shrunk if need be to fit the window.
Space dialog_space(const Context *ctx, float width, float height);

// How far a dialog of that age has opened, from 0 to 1.
float dialog_shown(float time);
// Dims the window, draws the box with its title, and pushes its space: the caller pops it.
void dialog_begin(Context *ctx, Space space, const char *title);

// A button in the dialog, which fades in with it.
bool dialog_button(Context *ctx, Rect rect, const char *label, const Skin *skin);

// Adds the cross in the dialog's corner. Returns true if it, or the back action, is pressed.
bool dialog_closed(Context *ctx, Space space);

// Draws a rounded track, filled from the left by that share.
void dialog_draw_bar(Context *ctx, Rect bar, float filled);

// Returns "yes" or "no" in the player's language.
const char *yes_or_no(const Context *ctx, bool yes);

// Whether the back action was pressed; if so, it plays its sound.
bool back_pressed(Context *ctx);
