// What a player's assists make of their aim and trigger, in any mode.
//
// With one switch, the sight goes from one thing to the next by itself, friend or foe, and the
// switch fires. With autofire, the gun goes off whenever the sight is on something that is wanted.
#pragma once

#include "sim/rules.h"

enum { MOST_MARKS = 48 };

// Something that can be shot at, where it will be as a shot that is fired now lands.
typedef struct Mark {
    int32_t id; // It stays the same for the thing's life, and is above 0.
    FixedPoint at;
    Fixed radius;
    bool is_wanted;
} Mark;

typedef struct Marks {
    int count;
    Mark list[MOST_MARKS];
} Marks;

typedef struct Aide {
    Help help;
    int32_t mark;         // The id of the one that one switch has its sight on; 0 for none.
    FixedPoint sight;     // Where that is.
    int32_t is_on_wanted; // 0 or 1.
    int32_t dwell_ticks;  // Since the sight came to it, or last fired at it.
    int32_t rest_ticks;   // Until autofire may fire again.
} Aide;

// Whether it needs to be told of the marks.
static inline bool aide_aims(const Aide *aide) {
    return help_has(&aide->help, ASSIST_AUTOFIRE | ASSIST_ONE_SWITCH);
}

// A wanted thing's radius, for this player's shots.
static inline Fixed aide_radius(const Aide *aide, Fixed radius) {
    return help_has(&aide->help, ASSIST_REACH) ? radius + radius * 2 / 3 : radius;
}

// Leaves out one that is not on the field.
void marks_add(Marks *marks, Mark mark);

// Returns whether the seat fires on this tick, and sets `at` to where it aims.
bool aide_step(Aide *aide, const Marks *marks, bool is_loaded, const TickInput *input, int seat,
               FixedPoint *at);
void aide_hash(Hash *hash, const Aide *aide);

// For a bot with one switch, which reacts in so many ticks: its buttons.
uint16_t aide_press(const Aide *aide, int32_t reaction_ticks);
