// The help that a player can ask of the rules.
//
// A seat's assists are bits of its tick input, above its buttons. So they can be turned on in
// mid-run, and they replay and cross the network as any input does. With none on, every hash is
// what it would be without this module.
#pragma once

#include "sim/hash.h"
#include "sim/tick.h"

// Replays store these bits: never renumber.
typedef enum Assist {
    // Big, slow and kind, and nothing is lost. In a duel it helps that seat, and slows nothing.
    ASSIST_PEQUES = 1 << 11,
    ASSIST_HEARTS = 1 << 12,     // Some spare lives or, in a duel, mistakes that cost nothing.
    ASSIST_REACH = 1 << 13,      // A wider bag or shot.
    ASSIST_AUTOFIRE = 1 << 14,   // It fires by itself.
    ASSIST_ONE_SWITCH = 1 << 15, // BUTTON_PRESS is the only control.
} Assist;

enum {
    ASSIST_KINDS = 5,
    ASSISTS_ALL = 2 * ASSIST_ONE_SWITCH - ASSIST_PEQUES,
    // These change the run itself, and so last to its end. The others only change the controls.
    ASSISTS_LASTING = ASSIST_PEQUES | ASSIST_HEARTS | ASSIST_REACH,
    SPARE_HEARTS = 3,
};

// Name n is that of the bit ASSIST_PEQUES << n. The list ends with NULL.
extern const char *const assist_names[ASSIST_KINDS + 1];

// How one seat is being helped. A game keeps one in its state for each seat, zeroed at first.
typedef struct Help {
    int32_t assists;
    int32_t way;        // In which one switch is walking: -1 or 1, and 0 until it has begun.
    int32_t turn_ticks; // Since it last turned.
} Help;

// Takes in a tick's input, and returns the assists that begin with it.
int32_t help_update(Help *help, unsigned buttons);
void help_hash(Hash *hash, const Help *help);

// Whether any of those is on.
static inline bool help_has(const Help *help, int32_t assists) {
    return (help->assists & assists) != 0;
}

static inline bool help_reaches(const Help *help) {
    return help_has(help, ASSIST_PEQUES | ASSIST_REACH | ASSIST_ONE_SWITCH);
}

// With one switch, a player walks all the time, and turns at a press or at either end of the way
// from `least` to `most`. Returns the buttons that do that, or else those that were given.
unsigned help_walk(Help *help, unsigned buttons, Fixed x, Fixed least, Fixed most);

// For a bot: the buttons that come nearest to those it wants, if it has only one switch.
unsigned help_press_to_walk(const Help *help, unsigned wanted);
