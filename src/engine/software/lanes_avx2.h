// Eight pixels at a time, for the x86-64 processors that have AVX2.
#pragma once

enum { AT_ONCE = 8 };

#include "engine/software/lanes.h"

#include <immintrin.h>

#define COUNTING ((Numbers){0, 1, 2, 3, 4, 5, 6, 7})

static inline Pairs pairs_at(const uint32_t *pixels, const int32_t *at) {
    return (Pairs){pair_at(pixels + at[0]), pair_at(pixels + at[2]), pair_at(pixels + at[4]),
                   pair_at(pixels + at[6])};
}

static inline Pixels few_pixels_at(const uint32_t *from, int count) {
    return (Pixels)_mm256_maskload_epi32((const int *)from, (__m256i)(COUNTING < count));
}

static inline void few_pixels_put(uint32_t *to, int count, Pixels pixels) {
    _mm256_maskstore_epi32((int *)to, (__m256i)(COUNTING < count), (__m256i)pixels);
}
