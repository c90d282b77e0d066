// Draws one stamp into part of a target. This, and all that it calls, is the work on pixels. In a
// page it is a module of its own, painter.wasm, since it needs vector instructions that older
// browsers lack. So it allocates nothing, and has no data.
#pragma once

#include "engine/software/placement.h"

// The box lies within one row of tiles.
typedef void PaintBox(const Texture *target, const Placement *placement, const SDL_Rect *box);

// They give the same pixels. The second exists only on x86-64.
PaintBox paint_box, paint_box_avx2;
// The faster of those that this processor can run.
PaintBox *paint_fastest(void);

// Copies that part of the pixels to the same place in `out`, as opaque bytes of red, green, blue
// and alpha. Both have `pitch` pixels to a row.
void paint_as_bytes(const uint32_t *pixels, int pitch, const SDL_Rect *part, uint32_t *out);
