// Joysticks for which SDL has no mapping, as arcade encoders often are. They do nothing until the
// wizard has learnt one, and from then on they are pads. A zeroed Encoders is ready.
#pragma once

#include "engine/input/pads.h"

enum { ELEMENT_SIZE = 12 };

typedef struct Encoder {
    SDL_Joystick *device;
    uint32_t pushed; // Two bits for each axis, one for each way that it can be pushed.
} Encoder;

typedef struct Encoders {
    Encoder list[MAX_PADS];
    SDL_JoystickID pressed_on;  // The device on which something was pressed this tick; 0 for none.
    char element[ELEMENT_SIZE]; // What was pressed, as a mapping names it: "b3", "h0.1" or "-a1".
} Encoders;

void encoders_close(Encoders *encoders);
void encoders_handle(Encoders *encoders, Pads *pads, const SDL_Event *event);

// Makes a pad of every device of this one's model. An element may be "".
void encoders_teach(Pads *pads, SDL_JoystickID id, char elements[CONTROLS][ELEMENT_SIZE]);
