#include "engine/software/blend.h"

#include "engine/software/lanes.h"

#include <stdbool.h>

typedef uint8_t Channels __attribute__((vector_size(16)));

// Multiplies by `by` / 255, and leaves the rounded result in each lane's upper half.
static Lanes scaled(Lanes channels, Lanes by) {
    const Lanes product = channels * by + 128;
    return product + (product >> 8);
}

static Quad scaled_pixels(Quad pixels, Lanes by_blue_and_red, Lanes by_green_and_alpha) {
    return (Quad)(scaled(blue_and_red(pixels), by_blue_and_red) >> 8 |
                  (scaled(green_and_alpha(pixels), by_green_and_alpha) & 0xff00));
}

// A channel that would pass 255 stays there.
static Quad added(Quad top, Quad under) {
    const Channels sum = (Channels)top + (Channels)under;
    return (Quad)(sum | (Channels)(sum < (Channels)top));
}

static Quad over(Quad top, Quad under) {
    const Quad clearness = ~top >> 24;
    const Lanes share = (Lanes)(clearness | clearness << 16);
    return (Quad)((Channels)top + (Channels)scaled_pixels(under, share, share));
}

static Quad blended(Blend blend, Quad top, Quad under) {
    if (blend == BLEND_REPLACE) {
        return top;
    }
    return blend == BLEND_ADD ? added(top, under) : over(top, under);
}

// Most of a sprite is either clear or solid, and neither needs a sum.
static void over_fours(const uint32_t *from, int count, uint32_t *to) {
    const uint64_t solid = 0xff000000ff000000;
    for (int i = 0; i < count; i += 4) {
        const Quad top = quad_at(from + i);
        uint64_t pairs[2];
        memcpy(pairs, from + i, sizeof pairs);
        if (pairs[0] | pairs[1]) {
            const bool is_solid = (pairs[0] & pairs[1] & solid) == solid;
            quad_put(to + i, is_solid ? top : over(top, quad_at(to + i)));
        }
    }
}

void blend_row(Blend blend, const uint32_t *from, int count, uint32_t *to) {
    const int fours = count & ~3;
    if (blend == BLEND_OVER) {
        over_fours(from, fours, to);
    }
    for (int i = 0; blend == BLEND_ADD && i < fours; i += 4) {
        quad_put(to + i, added(quad_at(from + i), quad_at(to + i)));
    }
    for (int i = 0; blend == BLEND_REPLACE && i < fours; i += 4) {
        quad_put(to + i, quad_at(from + i));
    }
    for (int i = fours; i < count; i++) {
        to[i] = blended(blend, (Quad){from[i]}, (Quad){to[i]})[0];
    }
}

void blend_fill(Blend blend, uint32_t pixel, int count, uint32_t *to) {
    const Quad top = {pixel, pixel, pixel, pixel};
    const int fours = count & ~3;
    for (int i = 0; i < fours; i += 4) {
        quad_put(to + i, blended(blend, top, quad_at(to + i)));
    }
    for (int i = fours; i < count; i++) {
        to[i] = blended(blend, top, (Quad){to[i]})[0];
    }
}

void tint_row(const uint32_t *from, uint32_t tint, int count, uint32_t *to) {
    const Quad tints = {tint, tint, tint, tint};
    const Lanes low = blue_and_red(tints);
    const Lanes high = green_and_alpha(tints);
    const int fours = count & ~3;
    for (int i = 0; i < fours; i += 4) {
        quad_put(to + i, scaled_pixels(quad_at(from + i), low, high));
    }
    for (int i = fours; i < count; i++) {
        to[i] = scaled_pixels((Quad){from[i]}, low, high)[0];
    }
}
