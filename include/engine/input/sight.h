// A sight that keys, a stick or a phone's touch pad steer about a field.
#pragma once

#include "engine/input/input.h"

typedef struct Sight {
    Point at;           // In the field's units.
    int steering_ticks; // For how long keys have been moving it.
} Sight;

// Moves it on by one tick, within `range`. Someone who is `alone` has every key, stick and phone.
void sight_steer(Sight *sight, const Input *input, int seat, bool alone, Rect range);
