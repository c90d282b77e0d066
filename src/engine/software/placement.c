#include "engine/software/placement.h"

#include "engine/geometry.h"

enum { ONE = 65536, FARTHEST = 1 << 20, SMALLEST_FITTED = 20 * 20 };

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

static SDL_Rect pixels_under(SDL_FPoint low, SDL_FPoint high) {
    const SDL_Point corner = {whole(low.x), whole(low.y)};
    return (SDL_Rect){corner.x, corner.y, -whole(-high.x) - corner.x, -whole(-high.y) - corner.y};
}

// Where a texture lands: its corner, and how far one of its pixels goes along each of its sides.
typedef struct Landing {
    SDL_FPoint origin, across, down;
} Landing;

static SDL_Rect pixels_round(Landing landing, SDL_FPoint middle, SDL_FPoint reach) {
    const SDL_FPoint at = {
        landing.origin.x + middle.x * landing.across.x + middle.y * landing.down.x,
        landing.origin.y + middle.x * landing.across.y + middle.y * landing.down.y};
    return pixels_under((SDL_FPoint){at.x - reach.x, at.y - reach.y},
                        (SDL_FPoint){at.x + reach.x, at.y + reach.y});
}

// A turned picture's corners are mostly clear, and all that lies under its box is drawn again
// whenever it moves. So the box, and the part that is sampled, are cut down to its ink.
static void fit_to_ink(Placement *placement, const SDL_FPoint corners[4]) {
    const Stamp *stamp = &placement->stamp;
    const SoftwareImage *image = stamp->texture->software;
    const SDL_FRect source = stamp->source;
    const SDL_FPoint start = corners[stamp->flip];
    const SDL_FPoint end = corners[!stamp->flip];
    const SDL_FPoint u = {(end.x - start.x) / source.w, (end.y - start.y) / source.w};
    const SDL_FPoint v = {(corners[3].x - corners[0].x) / source.h,
                          (corners[3].y - corners[0].y) / source.h};
    const Landing landing = {.origin = {start.x - source.x * u.x - source.y * v.x,
                                        start.y - source.x * u.y - source.y * v.y},
                             .across = u,
                             .down = v};
    // Mixing spreads the ink by half a pixel, and the rest allows for rounding.
    const SDL_Rect ink = {image->ink.x - 1, image->ink.y - 1, image->ink.w + 2, image->ink.h + 2};
    const float radius = image->ink_radius + 1;
    const SDL_FPoint half = {(float)ink.w / 2, (float)ink.h / 2};
    const SDL_Rect round_box =
        pixels_round(landing, (SDL_FPoint){(float)ink.x + half.x, (float)ink.y + half.y},
                     (SDL_FPoint){half.x * fabsf(u.x) + half.y * fabsf(v.x),
                                  half.x * fabsf(u.y) + half.y * fabsf(v.y)});
    const SDL_Rect round_circle = pixels_round(
        landing, (SDL_FPoint){(float)stamp->texture->w / 2, (float)stamp->texture->h / 2},
        (SDL_FPoint){radius * sqrtf(u.x * u.x + v.x * v.x), radius * sqrtf(u.y * u.y + v.y * v.y)});
    placement->box = box_overlap(placement->box, box_overlap(round_box, round_circle));
    placement->u.low = SDL_max(placement->u.low, (int64_t)ink.x * ONE);
    placement->u.high = SDL_min(placement->u.high, (int64_t)(ink.x + ink.w) * ONE);
    placement->v.low = SDL_max(placement->v.low, (int64_t)ink.y * ONE);
    placement->v.high = SDL_min(placement->v.high, (int64_t)(ink.y + ink.h) * ONE);
}

Placement placement_of(const Stamp *stamp, SDL_Rect within) {
    Placement placement = {.stamp = steadied(*stamp)};
    const SDL_FRect *target = &placement.stamp.target;
    placement.hash = stamp_hash(&placement.stamp);
    placement.version = stamp->texture ? stamp->texture->version : 0;
    SDL_FPoint corners[4];
    stamp_corners(&placement.stamp, corners);
    SDL_FPoint low = corners[0];
    SDL_FPoint high = corners[0];
    for (int i = 1; i < 4; i++) {
        low = (SDL_FPoint){SDL_min(low.x, corners[i].x), SDL_min(low.y, corners[i].y)};
        high = (SDL_FPoint){SDL_max(high.x, corners[i].x), SDL_max(high.y, corners[i].y)};
    }
    placement.box = box_overlap(pixels_under(low, high), box_overlap(stamp->clip, within));
    if (stamp->texture && placement.box.w > 0 && placement.box.h > 0) {
        const SDL_FRect source = stamp->source;
        placement.u = axis_along(corners[stamp->flip], corners[!stamp->flip], source.x, source.w);
        placement.v = axis_along(corners[0], corners[3], source.y, source.h);
        placement.is_copy =
            stamp->angle == 0 && !stamp->flip && source.w == target->w && source.h == target->h;
        if (!stamp->texture->opaque && placement.box.w * placement.box.h > SMALLEST_FITTED) {
            fit_to_ink(&placement, corners);
        }
    }
    if (placement.box.w <= 0 || placement.box.h <= 0) {
        placement.box = (SDL_Rect){0};
    }
    return placement;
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

SDL_Rect placement_showing(const Placement *placement, SDL_Rect part) {
    const SDL_FRect source = placement->stamp.source;
    const SDL_FRect target = placement->stamp.target;
    const SDL_FPoint scale = {target.w / source.w, target.h / source.h};
    const int blur = placement->stamp.smooth;
    const SDL_FPoint low = {target.x + ((float)(part.x - blur) - source.x) * scale.x,
                            target.y + ((float)(part.y - blur) - source.y) * scale.y};
    const SDL_FPoint high = {low.x + (float)(part.w + 2 * blur) * scale.x,
                             low.y + (float)(part.h + 2 * blur) * scale.y};
    return box_overlap(pixels_under(low, high), placement->box);
}
