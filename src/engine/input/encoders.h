// Joysticks for which SDL has no mapping, as arcade encoders often are. They do nothing until the
// wizard has learnt one, and from then on they are pads. A zeroed Encoders is ready.
#pragma once

#include "engine/input/pads.h"

enum { ELEMENT_SIZE = 12 };

typedef struct Encoder {
    SDL_Joystick *device;
    uint32_t pushed; // Two bits an axis.
} Encoder;

typedef struct Encoders {
    Encoder list[MAX_PADS];
    // What was pressed on this tick, as a mapping names it: "b3", "h0.1" or "-a1".
    SDL_JoystickID pressed_on;
    char element[ELEMENT_SIZE];
} Encoders;

void encoders_close(Encoders *encoders);
void encoders_handle(Encoders *encoders, Pads *pads, const SDL_Event *event);

// Makes a pad of every device of this one's model. An element may be "".
void encoders_teach(Pads *pads, SDL_JoystickID id, char elements[CONTROLS][ELEMENT_SIZE]);
