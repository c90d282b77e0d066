// What goes into one tick of a game's rules, and what comes out.
#pragma once

#include "sim/fixed.h"

#include <stdbool.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

// How many seats a match has. How many of them may play is each mode's to say.
enum { MAX_PLAYERS = 4, ALL_SEATS = (1 << MAX_PLAYERS) - 1, NO_SEAT = -1 };
enum { FIELD_LIMIT = 4096 };

// Replays store these bits: never renumber. Those above them are the seat's assists (assist.h).
typedef enum Button {
    BUTTON_LEFT = 1 << 0,
    BUTTON_RIGHT = 1 << 1,
    BUTTON_FIRE = 1 << 2,
    BUTTON_FIRE_LEFT = 1 << 3,
    BUTTON_FIRE_RIGHT = 1 << 4,
    BUTTON_START = 1 << 5,
    // This is the option, not a key. It is input because it can change mid-run.
    BUTTON_AUTOFIRE = 1 << 6,
    BUTTON_UP = 1 << 7,
    BUTTON_DOWN = 1 << 8,
    BUTTON_POINTER = 1 << 9, // A finger or mouse button is down at the pointer.
    BUTTON_PRESS = 1 << 10,  // BUTTON_POINTER went down on this very tick.
} Button;

enum {
    BUTTONS_FIRE = BUTTON_FIRE | BUTTON_FIRE_LEFT | BUTTON_FIRE_RIGHT,
    BUTTONS_ALL = 2 * BUTTON_PRESS - 1,
};

// Where a seat is pointing, in field units from 0 to FIELD_LIMIT.
typedef struct TickPointer {
    uint16_t x, y;
} TickPointer;

// Everything that can differ from one tick to the next.
typedef struct TickInput {
    uint16_t buttons[MAX_PLAYERS];
    TickPointer pointers[MAX_PLAYERS];
    uint16_t field_width, field_height; // Field units, from 0 to FIELD_LIMIT.
} TickInput;

// Returns -1 if these buttons steer left, 1 if they steer right, and otherwise 0.
static inline int buttons_direction(unsigned buttons) {
    return ((buttons & BUTTON_RIGHT) != 0) - ((buttons & BUTTON_LEFT) != 0);
}

// The events that every game may emit. A game numbers its own from EVENT_FIRST_OWN.
enum {
    EVENT_FINAL_SCORE, // The `value` of that `player` is to enter the hi-score table.
    EVENT_JOIN,        // That `player` comes in: a continue, if the seat has already played.
    EVENT_FIRST_OWN,
};

// Something that happened, for sound, particles and traces. Nothing flows back into the rules.
typedef struct Event {
    int type, kind, player;
    int32_t value;
    Fixed x, y; // Where it happened, in field units.
} Event;

enum { MAX_EVENTS = 190 + MAX_PLAYERS };

typedef struct Events {
    int count;
    Event list[MAX_EVENTS];
} Events;

// A full list drops the event, but always keeps room for each player's final score.
static inline void events_emit(Events *events, Event event) {
    const int room = event.type == EVENT_FINAL_SCORE ? MAX_EVENTS : MAX_EVENTS - MAX_PLAYERS;
    if (events->count < room) {
        events->list[events->count++] = event;
    }
}
