// Stretches and turns rows of pixels.
#pragma once

#include "engine/software/placement.h"

// Writes what the stamp shows at `count` pixels from (x, y), untinted. Where it is not, they are 0.
void sample_row(const Placement *placement, int x, int y, int count, uint32_t *out);
