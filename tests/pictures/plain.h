// Checks the software compositor against the plainest way to draw: every stamp, every pixel, every
// frame, in floating point, with no tiles, no vector code and nothing remembered.
#pragma once

#include "engine/video/compositor.h"

typedef struct Disagreement {
    int worst;      // The most by which any channel of any pixel has differed, of 255.
    int64_t pixels; // How many have been compared.
} Disagreement;

extern Disagreement plain_disagreement;

// From now on, all that this compositor draws is also drawn plainly, and compared.
void plain_watch(Compositor *compositor);
