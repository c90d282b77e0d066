// What a device can ask for. Games get the Button bits of sim/tick.h; menus get these.
#pragma once

#include "sim/tick.h"

typedef enum Action {
    ACTION_LEFT = 1 << 0,
    ACTION_RIGHT = 1 << 1,
    ACTION_UP = 1 << 2,
    ACTION_DOWN = 1 << 3,
    ACTION_CONFIRM = 1 << 4,
    ACTION_BACK = 1 << 5,  // One level back, in a menu.
    ACTION_PAUSE = 1 << 6, // In play.
    ACTION_NEXT = 1 << 7,  // The next widget.
    ACTION_ERASE = 1 << 8,
} Action;

enum { ACTIONS_DIRECTION = ACTION_LEFT | ACTION_RIGHT | ACTION_UP | ACTION_DOWN };

// What one device is asking for.
typedef struct Intent {
    unsigned buttons[MAX_PLAYERS];
    unsigned solo; // The buttons as a one-player game reads them.
    unsigned actions;
} Intent;
