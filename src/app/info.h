// The corner that F11 shows: frames a second, the work in a frame, and the renderer.
// A zeroed Info is ready.
#pragma once

#include "shell/context.h"

typedef struct Info {
    uint64_t since, worked; // Nanoseconds, over the half second being measured.
    int frames;
    float rate, milliseconds;
} Info;

// Counts a frame whose ticks and drawing began at `started`, and draws the corner if it is wanted.
void info_draw(Info *info, Context *ctx, uint64_t started);
