#include "engine/software/placement.h"

#include "engine/geometry.h"

enum { ONE = 65536, FARTHEST = 1 << 20 };

// Rounds down.
static int whole(float pixels) {
    const float near = pixels > -FARTHEST ? SDL_min(pixels, FARTHEST) : -FARTHEST;
    return (int)near - (near < (float)(int)near);
}

static int64_t nearest(double number) {
    return (int64_t)(number + (number < 0 ? -0.5 : 0.5));
}

// The texture's coordinate runs over `start` and `length` along the edge from one corner to
// another.
static Axis axis_along(SDL_FPoint from, SDL_FPoint to, float start, float length) {
    const double x = to.x - from.x;
    const double y = to.y - from.y;
    const double rate = length * (double)ONE / SDL_max(x * x + y * y, 1e-3);
    return (Axis){
        .origin = nearest(start * (double)ONE + rate * (x * (0.5 - from.x) + y * (0.5 - from.y))),
        .across = nearest(rate * x),
        .down = nearest(rate * y),
        .low = (int64_t)(start * ONE),
        .high = (int64_t)((start + length) * ONE)};
}

// Slow drift, wobble and pulse would have a stamp drawn again on every frame, for changes that
// nobody can see. So a turn of under half a pixel is none, a stamp that is not turned lies on whole
// pixels, a sprite within a seventieth of its own size has that size, and a large sprite's tint
// moves in 32 steps.
static Stamp steadied(Stamp stamp) {
    enum { LARGE = 96 * 96 };
    SDL_FRect *target = &stamp.target;
    const SDL_FRect source = stamp.source;
    if (stamp.is_loose && target->w * target->h > LARGE) {
        const Colour coarse = stamp.tint & 0xf8f8f8f8;
        stamp.tint = coarse | (coarse >> 5 & 0x07070707);
    }
    if (fabsf(stamp.angle) * TURN * (target->w + target->h) > 0.5F) {
        return stamp;
    }
    stamp.angle = 0;
    if (stamp.is_loose && fabsf(target->w - source.w) < source.w / 70 &&
        fabsf(target->h - source.h) < source.h / 70) {
        *target = (SDL_FRect){target->x + (target->w - source.w) / 2,
                              target->y + (target->h - source.h) / 2, source.w, source.h};
    }
    *target = (SDL_FRect){(float)whole(target->x + 0.5F), (float)whole(target->y + 0.5F),
                          (float)whole(target->w + 0.5F), (float)whole(target->h + 0.5F)};
    stamp.pivot = (SDL_FPoint){0, 0};
    stamp.smooth &= target->w != source.w || target->h != source.h; // There is nothing to mix.
    return stamp;
}

Placement placement_of(const Stamp *stamp, SDL_Rect within) {
    Placement placement = {.stamp = steadied(*stamp)};
    const SDL_FRect *target = &placement.stamp.target;
    placement.hash = stamp_hash(&placement.stamp);
    SDL_FPoint corners[4];
    stamp_corners(&placement.stamp, corners);
    SDL_FPoint low = corners[0];
    SDL_FPoint high = corners[0];
    for (int i = 1; i < 4; i++) {
        low = (SDL_FPoint){SDL_min(low.x, corners[i].x), SDL_min(low.y, corners[i].y)};
        high = (SDL_FPoint){SDL_max(high.x, corners[i].x), SDL_max(high.y, corners[i].y)};
    }
    SDL_Rect box = {whole(low.x), whole(low.y), 0, 0};
    box.w = -whole(-high.x) - box.x;
    box.h = -whole(-high.y) - box.y;
    placement.box = box_overlap(box, box_overlap(stamp->clip, within));
    if (placement.box.w <= 0 || placement.box.h <= 0) {
        placement.box = (SDL_Rect){0};
    } else if (stamp->texture) {
        const SDL_FRect source = stamp->source;
        placement.u = axis_along(corners[stamp->flip], corners[!stamp->flip], source.x, source.w);
        placement.v = axis_along(corners[0], corners[3], source.y, source.h);
        placement.is_copy =
            stamp->angle == 0 && !stamp->flip && source.w == target->w && source.h == target->h;
    }
    return placement;
}

// Rounds up. `divisor` is positive.
static int64_t ceiling_of(int64_t number, int64_t divisor) {
    return number > 0 ? (number + divisor - 1) / divisor : number / divisor;
}

static void narrow(const Axis *axis, int y, int *from, int *to) {
    const int64_t first = axis_at(axis, *from, y);
    const int64_t last = axis_at(axis, *to - 1, y);
    if (SDL_min(first, last) >= axis->low && SDL_max(first, last) < axis->high) {
        return;
    }
    int64_t enters = 0;
    int64_t leaves = 0;
    if (axis->across > 0) {
        enters = ceiling_of(axis->low - first, axis->across);
        leaves = ceiling_of(axis->high - first, axis->across);
    } else if (axis->across < 0) {
        enters = ceiling_of(first - axis->high + 1, -axis->across);
        leaves = ceiling_of(first - axis->low + 1, -axis->across);
    }
    const int length = *to - *from;
    *to = *from + (int)SDL_clamp(leaves, 0, length);
    *from = SDL_min(*to, *from + (int)SDL_clamp(enters, 0, length));
}

void placement_span(const Placement *placement, int y, int *from, int *to) {
    narrow(&placement->u, y, from, to);
    narrow(&placement->v, y, from, to);
}

// The first pixel and the count.
static SDL_Point reach_of(const Axis *axis, SDL_Rect box, int blur) {
    const int64_t across = axis->across * (box.w - 1);
    const int64_t down = axis->down * (box.h - 1);
    const int64_t corner = axis_at(axis, box.x, box.y);
    const int64_t low = SDL_max(corner + SDL_min(across, 0) + SDL_min(down, 0), axis->low);
    const int64_t high = SDL_min(corner + SDL_max(across, 0) + SDL_max(down, 0), axis->high - 1);
    if (low > high) {
        return (SDL_Point){0, 0};
    }
    return (SDL_Point){(int)(low >> 16) - blur, (int)((high >> 16) - (low >> 16)) + 1 + 2 * blur};
}

SDL_Rect placement_source(const Placement *placement, SDL_Rect box) {
    const Texture *texture = placement->stamp.texture;
    if (placement->is_copy) {
        return (SDL_Rect){box.x + (int)(placement->u.origin >> 16),
                          box.y + (int)(placement->v.origin >> 16), box.w, box.h};
    }
    const int blur = placement->stamp.smooth;
    const SDL_Point across = reach_of(&placement->u, box, blur);
    const SDL_Point down = reach_of(&placement->v, box, blur);
    return box_overlap((SDL_Rect){across.x, down.x, across.y, down.y},
                       (SDL_Rect){0, 0, texture->w, texture->h});
}
