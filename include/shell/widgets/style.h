// The look that the shell's screens share.
#pragma once

#include "shell/context.h"

enum { CHIP_SIZE = 44 };

#define ASSIST_MARK "🛟" // It stands for assists, and marks what has been earned with them.

extern const Skin main_skin; // The bright button for the likeliest choice.
extern const Skin chip_skin; // The button for any other choice.
extern const Skin icon_skin; // A square chip with only an icon.

extern const Skin stepper_skin; // A list, with its value between two arrows.

extern const Skin title_skin;
extern const Skin line_skin, gold_skin; // One line of text each.
extern const Skin note_skin;            // Two lines, in small print.
extern const Skin bar_skin;             // A picture of its item's level.

// The safe part of the window, in points that grow on a large screen and shrink on a tiny one.
Space shell_space(const Context *ctx);

// Draws a rounded track, filled from the left by that share.
void dialog_draw_bar(Context *ctx, Rect bar, float filled);
// The same, filled only between those shares of its length.
void dialog_draw_bar_between(Context *ctx, Rect bar, float from, float to);

// Returns "on" or "off" in the player's language.
const char *yes_or_no(const Context *ctx, bool yes);

// Whether the back action was pressed; if so, it plays its sound.
bool back_pressed(Context *ctx);
