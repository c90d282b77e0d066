// Reads a row of a stamp that is stretched, turned or flipped. Each function fills whole vectors,
// so it may write past `count`.
#pragma once

#include "engine/software/lanes.h"
#include "engine/software/placement.h"
#include "engine/video/pixel.h"

// In 65,536ths of a pixel. The step is the longest that sample_upright takes.
enum { HALF = 32768, LONGEST_UPRIGHT_STEP = 81920 };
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
    return in_both_lanes((Pixels)coordinates >> 8 & 0xff);
}

// Pixels, and the one to the right of each.
typedef struct Neighbours {
    Pixels left, right;
} Neighbours;

SDL_FORCE_INLINE Neighbours neighbours_at(const uint32_t *pixels, const int32_t at[AT_ONCE]) {
    const Pairs even = pairs_at(pixels, at);
    const Pairs odd = pairs_at(pixels, at + 1);
    const uint64_t first = UINT32_MAX;
    return (Neighbours){.left = (Pixels)((even & first) | odd << 32),
                        .right = (Pixels)(even >> 32 | (odd & ~first))};
}

// Mixes the four pixels round each place.
SDL_FORCE_INLINE Pixels mixed_around(const Walk *walk, const int32_t at[AT_ONCE], Lanes right,
                                     Lanes lower) {
    const Neighbours above = neighbours_at(walk->pixels, at);
    const Neighbours below = neighbours_at(walk->pixels + walk->pitch, at);
    const Pixels corners[] = {above.left, above.right, below.left, below.right};
    const Lanes both = (right * lower + 128) >> 8;
    // The corners' shares always add up to 256.
    const Lanes shares[] = {256 - right - lower + both, right - both, lower - both, both};
    Lanes low = (Lanes){0} + 128;
    Lanes high = low;
    for (int i = 0; i < 4; i++) {
        low += blue_and_red(corners[i]) * shares[i];
        high += green_and_alpha(corners[i]) * shares[i];
    }
    return (Pixels)(low >> 8 | (high & 0xff00));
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
        pixels_put(out + i,
                   mixed_around(&walk, at + i, fractions_of((Numbers)u), fractions_of((Numbers)v)));
    }
}

// Along an upright picture that is not much reduced, the same pixels are wanted again and again. So
// its two rows are mixed first, and then only neighbours are.
static inline void sample_upright(Walk walk, int count, uint32_t *out) {
    uint32_t row[LONGEST_ROW * LONGEST_UPRIGHT_STEP / (2 * HALF) + 4 * AT_ONCE];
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
        int32_t at[AT_ONCE];
        pixels_put((uint32_t *)at, (Pixels)(u >> 16));
        const Neighbours pairs = neighbours_at(row, at);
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

static inline Pixel band_at(const Texture *texture, int32_t v, bool is_smooth) {
    v -= is_smooth ? HALF : 0;
    const Pixel *band = texture_at(texture, 0, v >> 16);
    return is_smooth ? pixel_mix(band[0], band[texture->pitch], (uint32_t)v >> 8 & 0xff) : band[0];
}

// The pixels must all be within the stamp, and at most LONGEST_ROW.
static inline void sample_row(const Placement *placement, int x, int y, int count, uint32_t *out) {
    const Texture *texture = placement->stamp.texture;
    const bool is_upright = placement->stamp.angle == 0;
    const Walk walk = {.pixels = texture->pixels,
                       .pitch = texture->pitch,
                       .u = (int32_t)axis_at(&placement->u, x, y),
                       .v = (int32_t)axis_at(&placement->v, x, y),
                       .du = count > 1 ? (int32_t)placement->u.across : 0,
                       .dv = count > 1 ? (int32_t)placement->v.across : 0};
    if (is_upright && texture->software->is_banded) {
        fill_row(band_at(texture, walk.v, placement->stamp.smooth), count, out);
    } else if (!placement->stamp.smooth) {
        sample_sharp(walk, count, out);
    } else if (is_upright && placement->u.across > 0 &&
               placement->u.across < LONGEST_UPRIGHT_STEP) {
        sample_upright(walk, count, out);
    } else {
        sample_smooth(walk, count, out);
    }
}
