#include "engine/software/placement.h"

#include "engine/geometry.h"

enum { ONE = 65536, FARTHEST = 1 << 20 };

// The texture's coordinate runs over `start` and `length` along the edge from one corner to
// another.
static Axis axis_along(SDL_FPoint from, SDL_FPoint to, float start, float length) {
    const double x = to.x - from.x;
    const double y = to.y - from.y;
    const double rate = length * (double)ONE / fmax(x * x + y * y, 1e-3);
    return (Axis){
        .origin = llrint(start * (double)ONE + rate * (x * (0.5 - from.x) + y * (0.5 - from.y))),
        .across = llrint(rate * x),
        .down = llrint(rate * y),
        .low = (int64_t)(start * ONE),
        .high = (int64_t)((start + length) * ONE)};
}

static float near_enough(float pixels) {
    return pixels > -FARTHEST ? SDL_min(pixels, FARTHEST) : -FARTHEST;
}

Placement placement_of(const Stamp *stamp, SDL_Rect within) {
    Placement placement = {.stamp = *stamp};
    SDL_FRect *target = &placement.stamp.target;
    if (stamp->angle == 0) { // Slow drift then changes the picture only now and again.
        *target = (SDL_FRect){floorf(target->x + 0.5F), floorf(target->y + 0.5F),
                              floorf(target->w + 0.5F), floorf(target->h + 0.5F)};
        placement.stamp.pivot = (SDL_FPoint){0, 0};
    }
    SDL_FPoint corners[4];
    stamp_corners(&placement.stamp, corners);
    SDL_FPoint low = corners[0];
    SDL_FPoint high = corners[0];
    for (int i = 1; i < 4; i++) {
        low = (SDL_FPoint){SDL_min(low.x, corners[i].x), SDL_min(low.y, corners[i].y)};
        high = (SDL_FPoint){SDL_max(high.x, corners[i].x), SDL_max(high.y, corners[i].y)};
    }
    SDL_Rect box = {(int)floorf(near_enough(low.x)), (int)floorf(near_enough(low.y)), 0, 0};
    box.w = (int)ceilf(near_enough(high.x)) - box.x;
    box.h = (int)ceilf(near_enough(high.y)) - box.y;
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
    return (SDL_Point){(int)(low / ONE) - blur, (int)(high / ONE - low / ONE) + 1 + 2 * blur};
}

SDL_Rect placement_source(const Placement *placement, SDL_Rect box) {
    const Texture *texture = placement->stamp.texture;
    const int blur = placement->stamp.smooth && !placement->is_copy;
    const SDL_Point across = reach_of(&placement->u, box, blur);
    const SDL_Point down = reach_of(&placement->v, box, blur);
    return box_overlap((SDL_Rect){across.x, down.x, across.y, down.y},
                       (SDL_Rect){0, 0, texture->w, texture->h});
}
