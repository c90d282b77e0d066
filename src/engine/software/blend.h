// Puts rows of pixels together. Each result is rounded as pixel.h rounds it.
#pragma once

#include <stdint.h>

typedef enum Blend { BLEND_REPLACE, BLEND_OVER, BLEND_ADD } Blend;

void blend_row(Blend blend, const uint32_t *from, int count, uint32_t *to);
// The same, from a row that is all one pixel.
void blend_fill(Blend blend, uint32_t pixel, int count, uint32_t *to);

// Multiplies each channel by the tint's. `to` may be `from`.
void tint_row(const uint32_t *from, uint32_t tint, int count, uint32_t *to);
