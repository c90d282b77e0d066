// A press belongs to the screen on which it began.
//
// Presses on one control, or in one place, are a burst until it rests. A burst that began before a
// screen appeared does nothing on it. That one rule covers a double tap, a key that is still held,
// and fire that is hammered after a round has ended. A zeroed Bursts is ready.
#pragma once

#include "engine/geometry.h"

// A burst has rested once it has been let go for this long or, if its rhythm is slow, for half as
// long again as its pauses.
enum { BURST_REST_TICKS = 27 };

// A way out is pressed once for each screen, by someone who knows what comes next.
enum { BURST_URGENT_REST_TICKS = 12 };

// Nobody can answer a screen that they did not ask for sooner than this.
enum { BURST_REACTION_TICKS = 18 };

// A control is any number above 0 that the caller chooses.
typedef struct BurstSource {
    int control;
    Point place; // In window points. It is zero for a control that has no place.
    // It stands for several controls that are used together, and counts only on a screen that
    // opened unasked.
    bool is_group;
    bool is_in_stale_group; // This press is part of its group's burst from an earlier screen.
    bool is_urgent;         // It is nobody's way of playing, so only a bounce of it is not meant.
} BurstSource;

typedef struct Burst {
    BurstSource source;
    int idle_ticks;  // Since it was last down.
    int pause_ticks; // The longest of its recent pauses on one screen.
    bool is_stale;   // It began before this screen appeared.
    bool has_asked;  // It is the one that led to this screen.
} Burst;

enum { MOST_BURSTS = 32 };

typedef struct Bursts {
    Burst list[MOST_BURSTS];
    int latest;       // The index of the one that was pressed last.
    int screen_ticks; // Since the screen appeared, up to BURST_REST_TICKS.
    bool is_unasked;  // The screen opened unasked.
} Bursts;

typedef enum Freshness {
    BURST_FRESH,
    BURST_STALE,
    BURST_ECHO, // Stale, and the very burst that asked for this screen a moment ago.
} Freshness;

void bursts_new_screen(Bursts *bursts, bool is_unasked);
void bursts_begin_tick(Bursts *bursts);

// Call it on each tick for everything that is down. In a menu, whoever has pressed one thing has
// finished with the others, which is not so `in_play`.
Freshness bursts_note(Bursts *bursts, BurstSource source, bool is_press, bool in_play);

// Whether any burst from an earlier screen has yet to rest.
bool bursts_are_restless(const Bursts *bursts);
