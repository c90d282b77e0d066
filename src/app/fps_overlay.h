// The corner that F11 shows: frames a second, the work in a frame, and the renderer.
// A zeroed FpsOverlay is ready.
#pragma once

#include "shell/context.h"

typedef struct FpsOverlay {
    uint64_t since;     // When the half second being measured began, in nanoseconds.
    uint64_t worked;    // Nanoseconds spent ticking and drawing since then.
    int frames;         // Frames drawn since then.
    float rate;         // Frames per second, as last measured.
    float milliseconds; // The average work in a frame, as last measured.
} FpsOverlay;

// Counts a frame whose ticks and drawing began at `started`, and draws the corner if it is wanted.
void fps_overlay_draw(FpsOverlay *overlay, Context *ctx, uint64_t started);
