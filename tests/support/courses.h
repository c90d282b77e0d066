// Goes through a game's levels on the rig, as every mode with levels is tested.
#pragma once

#include "support/rig.h"

// Draws the current scene in each language. The engine logs any missing picture, sound or string,
// and any text that does not fit.
void course_draw_in_every_language(void);
// Lets bots play the run that is going, drawing it every `stride` ticks, for at most `most_ticks`.
void course_play_and_draw(int stride, int most_ticks);
// Does that with each level of the current game's mode, for two, from its goal card to its tally.
// The rig must be open on a 320x240 window.
void course_draw_every_level(const char *mode, int stride);
// With each device and the window held each way, goes from the menu's button for the mode through
// the map and level 1, and finds it in the saved records.
void course_play_first_level_with_every_device(const char *menu, const char *button,
                                               const char *mode);
