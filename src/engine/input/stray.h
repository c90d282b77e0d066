// Drops the presses that were meant for the screen before this one: the second half of a double
// tap, a key hit as a dialog opens, and fire that is still being hammered when a round ends.
// Scenes need know nothing of it. A zeroed StrayFilter is ready.
#pragma once

#include "engine/input/input.h"

typedef struct StrayFilter {
    Point last_tap;     // In window points.
    int last_pointer;   // The index of the pointer that made it.
    bool tap_is_down;   // It has not been let go yet.
    int echo_ticks;     // Left in which another tap there would be its double.
    bool screen_is_new; // It has changed since that tap.
    int deaf_ticks;     // Left in which a dialog that has just opened takes no press.
    int unrest_ticks;   // For which the controls must still rest before menus answer them.
} StrayFilter;

typedef enum ScreenChange { CHANGED_SCREEN, OPENED_DIALOG, ENDED_ROUND } ScreenChange;

// Also forgets this tick's presses, and stops a held direction from repeating.
void stray_note_change(StrayFilter *filter, Input *input, ScreenChange change);

// Call it on every tick, before the scene reads the input.
void stray_filter(StrayFilter *filter, Input *input);
