#include "engine/input/actions.h"

const ControlMeaning control_meanings[CONTROLS] = {
    [CONTROL_UP] = {.name = "up", .button = BUTTON_UP, .action = ACTION_UP},
    [CONTROL_LEFT] = {.name = "left", .button = BUTTON_LEFT, .action = ACTION_LEFT},
    [CONTROL_DOWN] = {.name = "down", .button = BUTTON_DOWN, .action = ACTION_DOWN},
    [CONTROL_RIGHT] = {.name = "right", .button = BUTTON_RIGHT, .action = ACTION_RIGHT},
    [CONTROL_FIRE_LEFT] = {.name = "fire_left", .button = BUTTON_FIRE_LEFT},
    [CONTROL_FIRE] = {.name = "fire", .button = BUTTON_FIRE},
    [CONTROL_FIRE_RIGHT] = {.name = "fire_right", .button = BUTTON_FIRE_RIGHT},
    [CONTROL_START] = {.name = "start", .button = BUTTON_START, .action = ACTION_CONFIRM},
    [CONTROL_SERVICE] = {.name = "service", .action = ACTION_SERVICE},
    [CONTROL_COIN] = {.name = "coin", .action = ACTION_COIN},
};
