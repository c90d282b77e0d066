// Drops the presses that were meant for the screen before this one: the second half of a double
// tap, a key hit as a dialog opens, and fire that is still being hammered when a round ends.
// Scenes need know nothing of it. A zeroed StrayFilter is ready.
#pragma once

#include "engine/input/input.h"

typedef struct StrayFilter {
    bool rounds_cost;   // A stray press would spend a credit, so the filter is stricter.
    Point last_tap;     // In window points.
    int last_pointer;   // The index of the pointer that made the last tap.
    bool tap_is_down;   // The last tap has not been let go yet.
    int echo_ticks;     // Ticks left in which a tap in the same place counts as a double tap.
    bool screen_is_new; // The screen has changed since the last tap.
    int deaf_ticks;     // Ticks left in which a dialog that has just opened takes no press.
    int unrest_ticks;   // Ticks for which the controls must still rest before menus answer them.
    int key_echo_ticks; // Ticks left in which another confirm counts as a double press.
    bool key_echo_is_stray; // The screen has changed since that confirm.

    // A thumb may go on tapping where fire was for long after a round, and more slowly than counts
    // as unrest. Those taps are dropped, on whatever screen, until they stop for a second.
    Point drum;         // Where it taps, in window points.
    int drum_ticks;     // Ticks left in which another tap there belongs to the same run of taps.
    bool drums;         // There has been more than one.
    bool drum_is_stale; // The round has ended since they began.
} StrayFilter;

typedef enum ScreenChange {
    CHANGED_SCREEN,
    OPENED_DIALOG,
    CLOSED_DIALOG,
    ENDED_ROUND
} ScreenChange;

// Notes that the screen has changed. It also forgets this tick's presses, and stops a held
// direction from repeating.
void stray_note_change(StrayFilter *filter, Input *input, ScreenChange change);

// Call it on every tick, before the scene reads the input.
void stray_filter(StrayFilter *filter, Input *input);
