// Eight pixels at a time, for the x86-64 processors that have AVX2.
#pragma once

enum { AT_ONCE = 8 };

#include "engine/software/lanes.h"

#include <immintrin.h>

#define COUNTING ((Numbers){0, 1, 2, 3, 4, 5, 6, 7})

// Picks bytes within each half of a vector, by their places in that half. A place of -1 gives 0.
#define PICKED(vector, ...)                                                                        \
    _mm256_shuffle_epi8((__m256i)(vector), _mm256_setr_epi8(__VA_ARGS__, __VA_ARGS__))

static inline Lanes over_255(Lanes products) {
    return (Lanes)_mm256_mulhi_epu16((__m256i)(products + 128), _mm256_set1_epi16(257));
}

SDL_FORCE_INLINE Lanes byte_in_both_lanes(Pixels pixels, int byte) {
    const Pixels places = ((Pixels)COUNTING % 4 * 4 + (uint32_t)byte) * 0x00010001 | 0xff00ff00;
    return (Lanes)_mm256_shuffle_epi8((__m256i)pixels, (__m256i)places);
}

static inline Pixels added_pixels(Pixels a, Pixels b) {
    return (Pixels)_mm256_adds_epu8((__m256i)a, (__m256i)b);
}

// Weighs the pairs at four places: the first two and, four further on, two more. The instruction
// takes the channels as signed, so each is 128 less than it should be.
SDL_FORCE_INLINE Lanes weighed_pairs(const uint32_t *pixels, const int32_t *at, __m256i shares) {
    const Pairs pairs = {pair_at(pixels + at[0]), pair_at(pixels + at[1]), pair_at(pixels + at[4]),
                         pair_at(pixels + at[5])};
    return (Lanes)_mm256_maddubs_epi16(shares, PICKED((Channels)pairs ^ 0x80, 0, 4, 1, 5, 2, 6, 3,
                                                      7, 8, 12, 9, 13, 10, 14, 11, 15));
}

// Mixes round half of the places: the first two in each half of the vector, or the last two.
SDL_FORCE_INLINE __m256i mixed_half(const uint32_t *pixels, int32_t pitch, const int32_t *at,
                                    __m256i shares) {
    const Lanes upper =
        weighed_pairs(pixels, at, PICKED(shares, 0, 1, 0, 1, 0, 1, 0, 1, 4, 5, 4, 5, 4, 5, 4, 5));
    const Lanes lower = weighed_pairs(
        pixels + pitch, at, PICKED(shares, 2, 3, 2, 3, 2, 3, 2, 3, 6, 7, 6, 7, 6, 7, 6, 7));
    return (__m256i)over_255(upper + lower + 128 * 255);
}

// A place's four shares add up to 255. They are its four bytes, with those of the upper row first.
SDL_FORCE_INLINE Pixels mixed_around(const uint32_t *pixels, int32_t pitch, const int32_t *at,
                                     Pixels u, Pixels v) {
    const Lanes row_shares = (Lanes)((Pixels)byte_in_both_lanes(v, 1) ^ 0xff);
    const Lanes right = over_255(byte_in_both_lanes(u, 1) * row_shares);
    const __m256i shares = (__m256i)((row_shares - right) | right << 8);
    return (Pixels)_mm256_packus_epi16(
        mixed_half(pixels, pitch, at, shares),
        mixed_half(pixels, pitch, at + 2, _mm256_srli_si256(shares, 8)));
}

static inline Neighbours neighbours_along(const uint32_t *row, Numbers places) {
    const __m256i picks = (__m256i)(places - places[0]);
    row += places[0];
    return (Neighbours){
        .left = (Pixels)_mm256_permutevar8x32_epi32((__m256i)pixels_at(row), picks),
        .right = (Pixels)_mm256_permutevar8x32_epi32((__m256i)pixels_at(row + 1), picks)};
}

static inline Pixels few_pixels_at(const uint32_t *from, int count) {
    return (Pixels)_mm256_maskload_epi32((const int *)from, (__m256i)(COUNTING < count));
}

static inline void few_pixels_put(uint32_t *to, int count, Pixels pixels) {
    _mm256_maskstore_epi32((int *)to, (__m256i)(COUNTING < count), (__m256i)pixels);
}
