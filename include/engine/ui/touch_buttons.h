// Buttons on the screen that act for as long as they are held, like a pad's.
// A finger can slide from one to another; one that slides off them all does nothing.
#pragma once

#include "engine/input/input.h"

typedef struct TouchButton {
    Rect rect; // In window points. It may be larger than its picture.
    Button button;
    float
        reach; // Thumbs stray, so the nearest button also takes a touch so many points outside it.
} TouchButton;

// Returns the buttons held, and claims the pointers that began on any of them.
unsigned touch_buttons_read(Input *input, const TouchButton *buttons, int count);
