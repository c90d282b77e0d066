// The corner that F11 shows: frames a second, the work in a frame, and the renderer.
// A zeroed FpsOverlay is ready.
#pragma once

#include "shell/context.h"

typedef struct FpsOverlay {
    uint64_t since, worked; // Nanoseconds, over the half second being measured.
    int frames;
    float rate, milliseconds;
} FpsOverlay;

// Counts a frame whose ticks and drawing began at `started`, and draws the corner if it is wanted.
void fps_overlay_draw(FpsOverlay *overlay, Context *ctx, uint64_t started);
