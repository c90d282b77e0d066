// Four pixels at a time, which become SSE2, NEON or WebAssembly's vector instructions.
#pragma once

enum { AT_ONCE = 4 };

#include "engine/software/lanes.h"

#define COUNTING ((Numbers){0, 1, 2, 3})

static inline Lanes over_255(Lanes products) {
    products += 128;
    return (products + (products >> 8)) >> 8;
}

SDL_FORCE_INLINE Lanes byte_in_both_lanes(Pixels pixels, int byte) {
    const Pixels bytes = pixels >> 8 * byte & 0xff;
    return (Lanes)(bytes | bytes << 16);
}

static inline Pixels added_pixels(Pixels a, Pixels b) {
    const Channels sum = (Channels)a + (Channels)b;
    return (Pixels)(sum | (Channels)(sum < (Channels)a));
}

SDL_FORCE_INLINE Neighbours neighbours_at(const uint32_t *pixels, const int32_t *at) {
    const Pairs even = {pair_at(pixels + at[0]), pair_at(pixels + at[2])};
    const Pairs odd = {pair_at(pixels + at[1]), pair_at(pixels + at[3])};
    const uint64_t first = UINT32_MAX;
    return (Neighbours){.left = (Pixels)((even & first) | odd << 32),
                        .right = (Pixels)(even >> 32 | (odd & ~first))};
}

static inline Neighbours neighbours_along(const uint32_t *row, Numbers places) {
    return neighbours_at(row, (int32_t[]){places[0], places[1], places[2], places[3]});
}

// The four shares always add up to 255.
SDL_FORCE_INLINE Pixels mixed_around(const uint32_t *pixels, int32_t pitch, const int32_t *at,
                                     Pixels u, Pixels v) {
    const Lanes across = byte_in_both_lanes(u, 1);
    const Lanes down = byte_in_both_lanes(v, 1);
    const Lanes row_shares[] = {down ^ 0xff, down};
    Lanes low = {0};
    Lanes high = {0};
    for (int row = 0; row < 2; row++, pixels += pitch) {
        const Neighbours pairs = neighbours_at(pixels, at);
        const Lanes right = over_255(across * row_shares[row]);
        const Lanes left = row_shares[row] - right;
        low += blue_and_red(pairs.left) * left + blue_and_red(pairs.right) * right;
        high += green_and_alpha(pairs.left) * left + green_and_alpha(pairs.right) * right;
    }
    return (Pixels)(over_255(low) | over_255(high) << 8);
}

static inline Pixels few_pixels_at(const uint32_t *from, int count) {
    return (Pixels){from[0], count > 1 ? from[1] : 0, count > 2 ? from[2] : 0};
}

static inline void few_pixels_put(uint32_t *to, int count, Pixels pixels) {
    to[count - 1] = pixels[2]; // Where there are fewer than three, the next lines write over it.
    to[count / 2] = pixels[1];
    to[0] = pixels[0];
}
