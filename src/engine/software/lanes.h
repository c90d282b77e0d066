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

// Pixels, and the one to the right of each.
typedef struct Neighbours {
    Pixels left, right;
} Neighbours;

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

static inline uint64_t pair_at(const uint32_t *left) {
    uint64_t pair;
    __builtin_memcpy(&pair, left, sizeof pair);
    return pair;
}

// Each width of vector has its own way of doing these, and all give the same results.

// Divides by 255, to the nearest. No lane may be over 255 * 255.
static inline Lanes over_255(Lanes products);
// Puts one byte of each pixel in both of its lanes. Byte 3 is alpha.
SDL_FORCE_INLINE Lanes byte_in_both_lanes(Pixels pixels, int byte);
// A channel that would pass 255 stays there.
static inline Pixels added_pixels(Pixels a, Pixels b);
// Reads them at places that rise by at most 1 from each to the next. It may read AT_ONCE pixels
// more.
static inline Neighbours neighbours_along(const uint32_t *row, Numbers places);
// Mixes the four pixels from each place, by the fractions of those coordinates, which are in
// 65,536ths.
SDL_FORCE_INLINE Pixels mixed_around(const uint32_t *pixels, int32_t pitch, const int32_t *at,
                                     Pixels u, Pixels v);
// These take fewer pixels than AT_ONCE, and touch no memory past them.
static inline Pixels few_pixels_at(const uint32_t *from, int count);
static inline void few_pixels_put(uint32_t *to, int count, Pixels pixels);
