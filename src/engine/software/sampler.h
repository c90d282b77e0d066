// Stretches, turns and tints rows of pixels. pixman has no vector code for turning or for a tint,
// so these use the compiler's vector types, which become SSE2 or NEON.
#pragma once

#include "engine/software/placement.h"

// Writes what the stamp shows at `count` pixels from (x, y), untinted. Where it is not, they are 0.
void sample_row(const Placement *placement, int x, int y, int count, uint32_t *out);

// Multiplies each channel by the tint's. `to` may be `from`.
void tint_row(const uint32_t *from, uint32_t tint, int count, uint32_t *to);
