#include "engine/input/actions.h"

const ControlMeaning control_meanings[CONTROLS] = {
    [CONTROL_UP] = {"up", BUTTON_UP, ACTION_UP},
    [CONTROL_LEFT] = {"left", BUTTON_LEFT, ACTION_LEFT},
    [CONTROL_DOWN] = {"down", BUTTON_DOWN, ACTION_DOWN},
    [CONTROL_RIGHT] = {"right", BUTTON_RIGHT, ACTION_RIGHT},
    [CONTROL_FIRE_LEFT] = {"fire_left", BUTTON_FIRE_LEFT, 0},
    [CONTROL_FIRE] = {"fire", BUTTON_FIRE, 0},
    [CONTROL_FIRE_RIGHT] = {"fire_right", BUTTON_FIRE_RIGHT, 0},
    [CONTROL_START] = {"start", BUTTON_START, ACTION_CONFIRM},
    [CONTROL_SERVICE] = {"service", 0, ACTION_SERVICE},
};
