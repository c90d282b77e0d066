// Four pixels at a time, which become SSE2, NEON or WebAssembly's vector instructions.
#pragma once

enum { AT_ONCE = 4 };

#include "engine/software/lanes.h"

#define COUNTING ((Numbers){0, 1, 2, 3})

static inline Pairs pairs_at(const uint32_t *pixels, const int32_t *at) {
    return (Pairs){pair_at(pixels + at[0]), pair_at(pixels + at[2])};
}

static inline Pixels few_pixels_at(const uint32_t *from, int count) {
    return (Pixels){from[0], count > 1 ? from[1] : 0, count > 2 ? from[2] : 0};
}

static inline void few_pixels_put(uint32_t *to, int count, Pixels pixels) {
    to[count - 1] = pixels[2]; // Where there are fewer than three, the next lines write over it.
    to[count / 2] = pixels[1];
    to[0] = pixels[0];
}
