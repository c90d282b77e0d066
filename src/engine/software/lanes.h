// Several pixels at a time, in the compiler's vector types. Include lanes_four.h or lanes_avx2.h,
// which set AT_ONCE and finish this.
#pragma once

#include <SDL3/SDL_stdinc.h>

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

// Reads two pixels at every other one of those places.
static inline Pairs pairs_at(const uint32_t *pixels, const int32_t *at);
// These take fewer pixels than AT_ONCE, and touch no memory past them.
static inline Pixels few_pixels_at(const uint32_t *from, int count);
static inline void few_pixels_put(uint32_t *to, int count, Pixels pixels);
