// What a device can ask for. Games get the Button bits of sim/tick.h; menus get these.
#pragma once

#include "sim/tick.h"

typedef enum Action {
    ACTION_LEFT = 1 << 0,
    ACTION_RIGHT = 1 << 1,
    ACTION_UP = 1 << 2,
    ACTION_DOWN = 1 << 3,
    ACTION_CONFIRM = 1 << 4,
    ACTION_BACK = 1 << 5,  // Goes back one level in a menu.
    ACTION_PAUSE = 1 << 6, // Pauses play.
    ACTION_NEXT = 1 << 7,  // Moves the focus to the next control.
    ACTION_ERASE = 1 << 8,
    ACTION_SERVICE = 1 << 9,
    ACTION_COIN = 1 << 10,
    ACTION_PREVIOUS = 1 << 11,
} Action;

enum { ACTIONS_DIRECTION = ACTION_LEFT | ACTION_RIGHT | ACTION_UP | ACTION_DOWN };

// What a player can bind. Only pads have the last two: on a keyboard they are F12, and 5 and 6.
typedef enum Control {
    CONTROL_UP,
    CONTROL_LEFT,
    CONTROL_DOWN,
    CONTROL_RIGHT,
    CONTROL_FIRE_LEFT,
    CONTROL_FIRE,
    CONTROL_FIRE_RIGHT,
    CONTROL_START,
    CONTROL_SERVICE,
    CONTROL_COIN,
    CONTROLS,
} Control;

enum { KEY_CONTROLS = CONTROL_SERVICE };

typedef struct ControlMeaning {
    const char *name; // Its key in controllers.yaml, and in language files after "control_".
    unsigned button, action;
} ControlMeaning;

extern const ControlMeaning control_meanings[CONTROLS];

// What one device is asking for.
typedef struct Intent {
    unsigned buttons[MAX_PLAYERS];
    unsigned solo;  // The buttons as a one-player game reads them.
    unsigned spare; // The part of `solo` that came from keys bound to nothing.
    unsigned actions;
} Intent;

// The buttons of every seat together.
static inline unsigned intent_any_seat(const Intent *intent) {
    unsigned buttons = 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        buttons |= intent->buttons[seat];
    }
    return buttons;
}

// Returns -1 for left, 1 for right, and 0 for neither or both.
static inline int actions_sideways(unsigned actions) {
    return ((actions & ACTION_RIGHT) != 0) - ((actions & ACTION_LEFT) != 0);
}
