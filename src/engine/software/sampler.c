#include "engine/software/sampler.h"

#include <string.h>

// Four pixels, and the same bits as eight lanes. A lane holds one channel, with room to multiply
// it.
typedef uint32_t Quad __attribute__((vector_size(16)));
typedef uint16_t Lanes __attribute__((vector_size(16)));
typedef uint64_t Pairs __attribute__((vector_size(16)));

typedef struct Walk {
    const uint32_t *pixels;
    ptrdiff_t pitch;
    int32_t u, v, du, dv; // In 65,536ths of a pixel.
} Walk;

static Lanes blue_and_red(Quad pixels) {
    return (Lanes)pixels & 0xff;
}

static Lanes green_and_alpha(Quad pixels) {
    return (Lanes)pixels >> 8;
}

// Each share is from 0 to 255, of 256. The sum wraps round on the way, and ends in range.
static Lanes mixed(Lanes from, Lanes to, Lanes share) {
    return ((from << 8) + (to - from) * share + 128) >> 8;
}

static Lanes shares_of(Quad coordinates) {
    const Quad shares = coordinates >> 8 & 0xff;
    return (Lanes)(shares | shares << 16);
}

static uint64_t pair_at(const uint32_t *left) {
    uint64_t pair;
    memcpy(&pair, left, sizeof pair);
    return pair;
}

// Mixes the four pixels round each of four places.
static inline Quad sample_four(const Walk *walk, Quad u, Quad v) {
    const uint32_t *at[4];
    for (int i = 0; i < 4; i++) {
        at[i] = walk->pixels + (ptrdiff_t)(v[i] >> 16) * walk->pitch + (u[i] >> 16);
    }
    const ptrdiff_t down = walk->pitch;
    const Quad above[] = {(Quad)(Pairs){pair_at(at[0]), pair_at(at[1])},
                          (Quad)(Pairs){pair_at(at[2]), pair_at(at[3])}};
    const Quad below[] = {(Quad)(Pairs){pair_at(at[0] + down), pair_at(at[1] + down)},
                          (Quad)(Pairs){pair_at(at[2] + down), pair_at(at[3] + down)}};
    const Pairs any = (Pairs)(above[0] | above[1] | below[0] | below[1]);
    if (!(any[0] | any[1])) {
        return (Quad){0};
    }
    const Quad corners[] = {{above[0][0], above[0][2], above[1][0], above[1][2]},
                            {above[0][1], above[0][3], above[1][1], above[1][3]},
                            {below[0][0], below[0][2], below[1][0], below[1][2]},
                            {below[0][1], below[0][3], below[1][1], below[1][3]}};
    const Lanes across = shares_of(u);
    const Lanes low =
        mixed(mixed(blue_and_red(corners[0]), blue_and_red(corners[1]), across),
              mixed(blue_and_red(corners[2]), blue_and_red(corners[3]), across), shares_of(v));
    const Lanes high = mixed(
        mixed(green_and_alpha(corners[0]), green_and_alpha(corners[1]), across),
        mixed(green_and_alpha(corners[2]), green_and_alpha(corners[3]), across), shares_of(v));
    return (Quad)(low | high << 8);
}

// It counts from the corner of the border, so that no coordinate is negative.
static void sample_smooth(Walk walk, int count, uint32_t *out) {
    enum { HALF = 32768 };
    const Quad steps = {0, 1, 2, 3};
    Quad u = (uint32_t)(walk.u + HALF) + steps * (uint32_t)walk.du;
    Quad v = (uint32_t)(walk.v + HALF) + steps * (uint32_t)walk.dv;
    walk.pixels -= walk.pitch + 1;
    for (; count > 0; count -= 4, out += 4) {
        for (int i = count; i < 4; i++) { // The lanes past the end look at a place that exists.
            u[i] = u[0];
            v[i] = v[0];
        }
        const Quad pixels = sample_four(&walk, u, v);
        if (count >= 4) {
            memcpy(out, &pixels, sizeof pixels);
        } else {
            for (int i = 0; i < count; i++) {
                out[i] = pixels[i];
            }
        }
        u += 4 * (uint32_t)walk.du;
        v += 4 * (uint32_t)walk.dv;
    }
}

static void sample_sharp(Walk walk, int count, uint32_t *out) {
    const uint32_t *row = walk.pixels + (walk.v >> 16) * walk.pitch;
    int i = 0;
    if (walk.dv == 0 && walk.du == 32768 && (walk.u & 32768) == 0) { // It is exactly doubled.
        for (const uint32_t *from = row + (walk.u >> 16); i + 4 <= count; i += 4, from += 2) {
            const Quad pair = (Quad)(Pairs){pair_at(from), 0};
            const Quad doubled = {pair[0], pair[0], pair[1], pair[1]};
            memcpy(out + i, &doubled, sizeof doubled);
        }
    }
    for (; walk.dv == 0 && i < count; i++) {
        out[i] = row[(walk.u + i * walk.du) >> 16];
    }
    for (; i < count; i++) {
        out[i] = walk.pixels[((walk.v + i * walk.dv) >> 16) * walk.pitch +
                             ((walk.u + i * walk.du) >> 16)];
    }
}

void sample_row(const Placement *placement, int x, int y, int count, uint32_t *out) {
    const Texture *texture = placement->stamp.texture;
    const bool is_upright = placement->stamp.angle == 0;
    int from = x;
    int to = x + count;
    placement_span(placement, y, &from, &to);
    if (to - from < count) {
        memset(out, 0, sizeof *out * (size_t)count);
    }
    if (from == to) {
        return;
    }
    const Walk walk = {.pixels = texture->pixels,
                       .pitch = texture->pitch,
                       .u = (int32_t)axis_at(&placement->u, from, y),
                       .v = (int32_t)axis_at(&placement->v, from, y),
                       .du = (int32_t)placement->u.across,
                       .dv = (int32_t)placement->v.across};
    const bool is_flat = is_upright && texture->software->is_banded;
    out += from - x;
    (placement->stamp.smooth ? sample_smooth : sample_sharp)(walk, is_flat ? 1 : to - from, out);
    if (is_flat) {
        SDL_memset4(out, out[0], (size_t)(to - from));
    }
}

// Multiplies by `by` / 255, rounded.
static Lanes scaled(Lanes channels, Lanes by) {
    const Lanes product = channels * by + 128;
    return (product + (product >> 8)) >> 8;
}

static Quad tinted(Quad pixels, Quad tints) {
    return (Quad)(scaled(blue_and_red(pixels), blue_and_red(tints)) |
                  scaled(green_and_alpha(pixels), green_and_alpha(tints)) << 8);
}

void tint_row(const uint32_t *from, uint32_t tint, int count, uint32_t *to) {
    const Quad tints = {tint, tint, tint, tint};
    int i = 0;
    for (; i + 4 <= count; i += 4) {
        Quad pixels;
        memcpy(&pixels, from + i, sizeof pixels);
        pixels = tinted(pixels, tints);
        memcpy(to + i, &pixels, sizeof pixels);
    }
    for (; i < count; i++) {
        to[i] = tinted((Quad){from[i]}, tints)[0];
    }
}
