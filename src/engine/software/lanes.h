// Several pixels at a time, in the compiler's vector types. They become SSE2, NEON or WebAssembly's
// vector instructions, which take four, or AVX2, which takes eight.
#pragma once

#include <SDL3/SDL_stdinc.h>

#ifdef __AVX2__
#include <immintrin.h>
enum { AT_ONCE = 8 };
#else
enum { AT_ONCE = 4 };
#endif

// Pixels, and the same bits cut up in other ways. A lane holds one channel, with room to multiply
// it.
typedef uint32_t Pixels __attribute__((vector_size(4 * AT_ONCE)));
typedef int32_t Numbers __attribute__((vector_size(4 * AT_ONCE)));
typedef uint16_t Lanes __attribute__((vector_size(4 * AT_ONCE)));
typedef uint8_t Channels __attribute__((vector_size(4 * AT_ONCE)));
typedef uint64_t Pairs __attribute__((vector_size(4 * AT_ONCE)));

static inline Pixels pixels_at(const uint32_t *from) {
    Pixels pixels;
    __builtin_memcpy(&pixels, from, sizeof pixels);
    return pixels;
}

static inline void pixels_put(uint32_t *to, Pixels pixels) {
    __builtin_memcpy(to, &pixels, sizeof pixels);
}

static inline Lanes blue_and_red(Pixels pixels) {
    return (Lanes)pixels & 0xff;
}

static inline Lanes green_and_alpha(Pixels pixels) {
    return (Lanes)pixels >> 8;
}

// Puts each number, which is under 65,536, in both of its pixel's lanes.
static inline Lanes in_both_lanes(Pixels numbers) {
    return (Lanes)(numbers | numbers << 16);
}

static inline uint64_t pair_at(const uint32_t *left) {
    uint64_t pair;
    __builtin_memcpy(&pair, left, sizeof pair);
    return pair;
}

// pairs_at reads two pixels at every other one of those places. The functions for a few pixels
// take fewer than AT_ONCE, and touch no memory past them.
#ifdef __AVX2__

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

#else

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

#endif
