#include "engine/software/sampler.h"

#include "engine/software/lanes.h"

// In 65,536ths of a pixel. The step is the longest that sample_upright takes.
enum { HALF = 32768, LONGEST_UPRIGHT_STEP = 81920 };

typedef struct Walk {
    const uint32_t *pixels;
    int32_t pitch;
    int32_t u, v, du, dv; // In 65,536ths of a pixel.
} Walk;

// Each share is from 0 to 255, of 256. The sum wraps round on the way, and ends in range.
static Lanes mixed(Lanes from, Lanes to, Lanes share) {
    return ((from << 8) + (to - from) * share + 128) >> 8;
}

// The fractions of four coordinates in a row, in both of each pixel's lanes. They wrap round, so
// adding four steps to every lane gives those of the next four.
static Lanes fractions_of(int32_t start, int32_t step) {
    return (uint16_t)start + (Lanes){0, 0, 1, 1, 2, 2, 3, 3} * (uint16_t)step;
}

static uint64_t pair_at(const uint32_t *left) {
    uint64_t pair;
    memcpy(&pair, left, sizeof pair);
    return pair;
}

static Quad mixed_pixels(Quad from, Quad to, Lanes share) {
    return (Quad)(mixed(blue_and_red(from), blue_and_red(to), share) |
                  mixed(green_and_alpha(from), green_and_alpha(to), share) << 8);
}

// Four pixels, and the one to the right of each.
typedef struct Neighbours {
    Quad left, right;
} Neighbours;

SDL_FORCE_INLINE Neighbours neighbours_at(const uint32_t *pixels, const int32_t at[4]) {
    const Pairs even = {pair_at(pixels + at[0]), pair_at(pixels + at[2])};
    const Pairs odd = {pair_at(pixels + at[1]), pair_at(pixels + at[3])};
    const uint64_t first = UINT32_MAX;
    return (Neighbours){.left = (Quad)((even & first) | odd << 32),
                        .right = (Quad)(even >> 32 | (odd & ~first))};
}

// Mixes the four pixels round each of the walk's next four places, of which `last` + 1 are wanted.
// `right` and `lower` are the shares of those neighbours.
SDL_FORCE_INLINE Quad sample_four(const Walk *walk, int last, Lanes right, Lanes lower) {
    int32_t at[4];
    for (int i = 0; i < 4; i++) {
        const int step = SDL_min(i, last);
        at[i] =
            ((walk->v + step * walk->dv) >> 16) * walk->pitch + ((walk->u + step * walk->du) >> 16);
    }
    const Neighbours above = neighbours_at(walk->pixels, at);
    const Neighbours below = neighbours_at(walk->pixels + walk->pitch, at);
    const Quad corners[] = {above.left, above.right, below.left, below.right};
    const Pairs any = (Pairs)(corners[0] | corners[1] | corners[2] | corners[3]);
    if (!(any[0] | any[1])) {
        return (Quad){0};
    }
    const Lanes both = (right * lower + 128) >> 8;
    // The corners' shares always add up to 256.
    const Lanes shares[] = {256 - right - lower + both, right - both, lower - both, both};
    Lanes low = (Lanes){0} + 128;
    Lanes high = low;
    for (int i = 0; i < 4; i++) {
        low += blue_and_red(corners[i]) * shares[i];
        high += green_and_alpha(corners[i]) * shares[i];
    }
    return (Quad)(low >> 8 | (high & 0xff00));
}

static void sample_smooth(Walk walk, int count, uint32_t *out) {
    walk.u -= HALF;
    walk.v -= HALF;
    Lanes across = fractions_of(walk.u, walk.du);
    Lanes down = fractions_of(walk.v, walk.dv);
    for (; count >= 4; count -= 4, out += 4) {
        const Quad pixels = sample_four(&walk, 3, across >> 8, down >> 8);
        memcpy(out, &pixels, sizeof pixels);
        walk.u += 4 * walk.du;
        walk.v += 4 * walk.dv;
        across += (uint16_t)(4 * walk.du);
        down += (uint16_t)(4 * walk.dv);
    }
    if (count > 0) {
        const Quad pixels = sample_four(&walk, count - 1, across >> 8, down >> 8);
        for (int i = 0; i < count; i++) {
            out[i] = pixels[i];
        }
    }
}

// Along an upright picture that is not much reduced, the same pixels are wanted again and again. So
// its two rows are mixed first, a stretch at a time, and then only neighbours are.
static void sample_upright(Walk walk, int count, uint32_t *out) {
    enum { STRETCH = 128 };
    walk.u -= HALF;
    walk.v -= HALF;
    const uint32_t *above = walk.pixels + (ptrdiff_t)(walk.v >> 16) * walk.pitch;
    const Lanes down = fractions_of(walk.v, 0) >> 8;
    for (; count > 0; count -= STRETCH, out += STRETCH, walk.u += STRETCH * walk.du) {
        const int length = SDL_min(count, STRETCH);
        const int first = walk.u >> 16;
        const int used = ((walk.u + (length - 1) * walk.du) >> 16) - first + 2;
        uint32_t row[STRETCH * LONGEST_UPRIGHT_STEP / (2 * HALF) + 12];
        uint32_t made[STRETCH];
        for (int i = 0; i < used + 4; i += 4) {
            Quad pair[2];
            memcpy(&pair[0], above + first + i, sizeof(Quad));
            memcpy(&pair[1], above + walk.pitch + first + i, sizeof(Quad));
            const Quad pixels = mixed_pixels(pair[0], pair[1], down);
            memcpy(row + i, &pixels, sizeof pixels);
        }
        Lanes across = fractions_of(walk.u, walk.du);
        for (int i = 0, u = walk.u & 0xffff; i < length; i += 4, u += 4 * walk.du) {
            const int32_t at[] = {u >> 16, (u + walk.du) >> 16, (u + 2 * walk.du) >> 16,
                                  (u + 3 * walk.du) >> 16};
            const Neighbours pairs = neighbours_at(row, at);
            const Quad pixels = mixed_pixels(pairs.left, pairs.right, across >> 8);
            across += (uint16_t)(4 * walk.du);
            memcpy(made + i, &pixels, sizeof pixels);
        }
        memcpy(out, made, sizeof *out * (size_t)length);
    }
}

static void repeat_first(uint32_t *out, int count) {
    const uint32_t first = out[0];
    for (int i = 1; i < count; i++) {
        out[i] = first;
    }
}

static void sample_sharp(Walk walk, int count, uint32_t *out) {
    const uint32_t *row = walk.pixels + (ptrdiff_t)(walk.v >> 16) * walk.pitch;
    int i = 0;
    if (walk.dv == 0 && walk.du == HALF && (walk.u & HALF) == 0) { // It is exactly doubled.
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
                       .du = to - from > 1 ? (int32_t)placement->u.across : 0,
                       .dv = to - from > 1 ? (int32_t)placement->v.across : 0};
    const bool is_flat = is_upright && texture->software->is_banded;
    out += from - x;
    if (!placement->stamp.smooth) {
        sample_sharp(walk, is_flat ? 1 : to - from, out);
    } else if (is_upright && !is_flat && placement->u.across > 0 &&
               placement->u.across < LONGEST_UPRIGHT_STEP) {
        sample_upright(walk, to - from, out);
    } else {
        sample_smooth(walk, is_flat ? 1 : to - from, out);
    }
    if (is_flat) {
        repeat_first(out, to - from);
    }
}
