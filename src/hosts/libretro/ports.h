// Turns what the front end says of its ports into the events that the arcade takes.
// A zeroed Ports has a pad in each.
#pragma once

#include "app/app.h"

#include <libretro.h>

enum { MOST_TOUCHES = 4 };

typedef struct Port {
    unsigned device;  // One of libretro's; 0 until the front end has said.
    unsigned held;    // A bit for each of the RetroPad's buttons.
    int16_t tilts[2]; // Of the left stick, across and down.
    Point mouse;      // In shares of the window, from its middle.
    int shake_frames; // Frames for which the pad is still to rumble.
} Port;

typedef struct Touch {
    Point at; // In shares of the window.
    bool down, is_mouse;
} Touch;

typedef struct Ports {
    Port list[MAX_PLAYERS];
    Touch touches[MOST_TOUCHES];
    struct retro_rumble_interface rumble;
} Ports;

// Tells the front end what can be plugged in, and what the buttons do.
void ports_declare(retro_environment_t environment);
void ports_read(Ports *ports, retro_input_state_t state, App *app);
void ports_rumble(Ports *ports, App *app);
