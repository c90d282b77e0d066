// Reads a row of a stamp that is stretched, turned or flipped. Each function fills whole vectors,
// so it may write past `count`.
#pragma once

#include "engine/software/lanes.h"
#include "engine/software/placement.h"

enum { HALF = 32768, WHOLE = 65536 }; // Of a pixel.
enum { LONGEST_ROW = 256 };

typedef struct Walk {
    const uint32_t *pixels;
    int32_t pitch;
    int32_t u, v, du, dv; // In 65,536ths of a pixel.
} Walk;

// Each share is from 0 to 255, of 256. The sum wraps round on the way, and ends in range.
static inline Lanes mixed(Lanes from, Lanes to, Lanes share) {
    return ((from << 8) + (to - from) * share + 128) >> 8;
}

static inline Pixels mixed_pixels(Pixels from, Pixels to, Lanes share) {
    return (Pixels)(mixed(blue_and_red(from), blue_and_red(to), share) |
                    mixed(green_and_alpha(from), green_and_alpha(to), share) << 8);
}

// How far each coordinate is past a whole pixel, of 256.
static inline Lanes fractions_of(Numbers coordinates) {
    return byte_in_both_lanes((Pixels)coordinates, 1);
}

static inline void sample_smooth(Walk walk, int count, uint32_t *out) {
    int32_t at[LONGEST_ROW + AT_ONCE];
    const Pixels first_u = (uint32_t)(walk.u - HALF) + (Pixels)COUNTING * (uint32_t)walk.du;
    const Pixels first_v = (uint32_t)(walk.v - HALF) + (Pixels)COUNTING * (uint32_t)walk.dv;
    const uint32_t across = AT_ONCE * (uint32_t)walk.du;
    const uint32_t down = AT_ONCE * (uint32_t)walk.dv;
    Pixels u = first_u;
    Pixels v = first_v;
    for (int i = 0; i < count; i += AT_ONCE, u += across, v += down) {
        const Numbers places = ((Numbers)v >> 16) * walk.pitch + ((Numbers)u >> 16);
        // Past the row's end the walk leaves the texture, so its corner is read instead.
        pixels_put((uint32_t *)at + i, (Pixels)(places & (COUNTING < count - i)));
    }
    u = first_u;
    v = first_v;
    for (int i = 0; i < count; i += AT_ONCE, u += across, v += down) {
        pixels_put(out + i, mixed_around(walk.pixels, walk.pitch, at + i, u, v));
    }
}

// Along an upright picture that is not reduced, the same pixels are wanted again and again. So
// its two rows are mixed first, and then only neighbours are.
static inline void sample_upright(Walk walk, int count, uint32_t *out) {
    uint32_t row[LONGEST_ROW + 4 * AT_ONCE];
    walk.u -= HALF;
    walk.v -= HALF;
    const uint32_t *above = walk.pixels + (ptrdiff_t)(walk.v >> 16) * walk.pitch + (walk.u >> 16);
    const Lanes down = fractions_of((Numbers){0} + walk.v);
    const int used = (((walk.u & 0xffff) + (count - 1) * walk.du) >> 16) + 2;
    for (int i = 0; i < used; i += AT_ONCE) {
        pixels_put(row + i,
                   mixed_pixels(pixels_at(above + i), pixels_at(above + walk.pitch + i), down));
    }
    Numbers u = (walk.u & 0xffff) + COUNTING * walk.du;
    for (int i = 0; i < count; i += AT_ONCE, u += AT_ONCE * walk.du) {
        const Neighbours pairs = neighbours_along(row, u >> 16);
        pixels_put(out + i, mixed_pixels(pairs.left, pairs.right, fractions_of(u)));
    }
}

static inline void sample_doubled(const uint32_t *from, int count, uint32_t *out) {
    typedef uint32_t Half __attribute__((vector_size(2 * AT_ONCE)));
    for (int i = 0; i < count; i += AT_ONCE) {
        Half half;
        __builtin_memcpy(&half, from + i / 2, sizeof half);
        const Pairs spread = __builtin_convertvector(half, Pairs);
        pixels_put(out + i, (Pixels)(spread | spread << 32));
    }
}

static inline void sample_sharp(Walk walk, int count, uint32_t *out) {
    const uint32_t *row = walk.pixels + (ptrdiff_t)(walk.v >> 16) * walk.pitch;
    if (walk.dv == 0 && walk.du == HALF) {
        const int odd = (walk.u & HALF) != 0;
        out[0] = row[walk.u >> 16];
        sample_doubled(row + (walk.u >> 16) + odd, count - odd, out + odd);
    } else if (walk.dv == 0) {
        for (int i = 0; i < count; i++) {
            out[i] = row[(walk.u + i * walk.du) >> 16];
        }
    } else {
        for (int i = 0; i < count; i++) {
            out[i] = walk.pixels[((walk.v + i * walk.dv) >> 16) * walk.pitch +
                                 ((walk.u + i * walk.du) >> 16)];
        }
    }
}

static inline void fill_row(uint32_t pixel, int count, uint32_t *out) {
    for (int i = 0; i < count; i += AT_ONCE) {
        pixels_put(out + i, (Pixels){0} + pixel);
    }
}

typedef enum Sampler { SAMPLE_SHARP, SAMPLE_UPRIGHT, SAMPLE_SMOOTH } Sampler;

static inline Sampler sampler_for(const Placement *placement) {
    const bool is_enlarged = placement->u.across > 0 && placement->u.across <= WHOLE;
    if (!placement->stamp.smooth) {
        return SAMPLE_SHARP;
    }
    return placement->stamp.angle == 0 && is_enlarged ? SAMPLE_UPRIGHT : SAMPLE_SMOOTH;
}

// The pixels must all be within the stamp, and at most LONGEST_ROW.
static inline void sample_row(Sampler sampler, Walk walk, int count, uint32_t *out) {
    if (sampler == SAMPLE_SMOOTH) {
        sample_smooth(walk, count, out);
    } else if (sampler == SAMPLE_UPRIGHT) {
        sample_upright(walk, count, out);
    } else {
        sample_sharp(walk, count, out);
    }
}
