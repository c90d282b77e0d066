// Lays a row of pixels over another.
#pragma once

#include "engine/software/lanes.h"

typedef enum Blend { BLEND_REPLACE, BLEND_OVER, BLEND_ADD } Blend;

// How a stamp's pixels are laid.
typedef struct Brush {
    Blend blend;
    bool is_tinted;
    uint32_t tint; // As a pixel.
} Brush;

// Multiplies each channel by a share of 255.
static inline Pixels scaled_pixels(Pixels pixels, Lanes by_blue_and_red, Lanes by_green_and_alpha) {
    return (Pixels)(over_255(blue_and_red(pixels) * by_blue_and_red) |
                    over_255(green_and_alpha(pixels) * by_green_and_alpha) << 8);
}

SDL_FORCE_INLINE Pixels brushed(Brush brush, Pixels top, Pixels under) {
    if (brush.is_tinted) {
        const Pixels tints = (Pixels){0} + brush.tint;
        top = scaled_pixels(top, blue_and_red(tints), green_and_alpha(tints));
    }
    if (brush.blend == BLEND_OVER) {
        const Lanes clearness = byte_in_both_lanes(~top, 3);
        return (Pixels)((Channels)top + (Channels)scaled_pixels(under, clearness, clearness));
    }
    return brush.blend == BLEND_ADD ? added_pixels(top, under) : top;
}

// Rows of pixels that are `pitch` apart. A pitch of 0 gives the same row each time.
typedef struct Rows {
    uint32_t *first;
    ptrdiff_t pitch;
} Rows;

// A row's last vector may overlap the one before it, so it is worked out before any is written.
SDL_FORCE_INLINE void brush_rows(Brush brush, Rows from, Rows to, int width, int height) {
    const int last = width - AT_ONCE;
    for (; height > 0; height--, from.first += from.pitch, to.first += to.pitch) {
        const uint32_t *top = from.first;
        uint32_t *under = to.first;
        if (last < 0) {
            few_pixels_put(under, width,
                           brushed(brush, pixels_at(top), few_pixels_at(under, width)));
            continue;
        }
        const Pixels end = brushed(brush, pixels_at(top + last), pixels_at(under + last));
        for (int i = 0; i < last; i += AT_ONCE) {
            pixels_put(under + i, brushed(brush, pixels_at(top + i), pixels_at(under + i)));
        }
        pixels_put(under + last, end);
    }
}

// The commonest brushes get loops of their own. It may read a vector's length from a shorter row.
static inline void blend_rows(Brush brush, Rows from, Rows to, int width, int height) {
    if (brush.blend == BLEND_OVER && !brush.is_tinted) {
        brush_rows((Brush){.blend = BLEND_OVER}, from, to, width, height);
    } else if (brush.blend == BLEND_REPLACE && !brush.is_tinted) {
        brush_rows((Brush){.blend = BLEND_REPLACE}, from, to, width, height);
    } else if (brush.blend == BLEND_OVER) {
        brush_rows((Brush){.blend = BLEND_OVER, .is_tinted = true, .tint = brush.tint}, from, to,
                   width, height);
    } else if (brush.blend == BLEND_ADD) {
        brush_rows((Brush){.blend = BLEND_ADD, .is_tinted = true, .tint = brush.tint}, from, to,
                   width, height);
    } else {
        brush_rows(brush, from, to, width, height);
    }
}
