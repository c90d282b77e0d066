// Where a stamp lands, and which part of its texture each pixel there shows. It is worked out in
// whole numbers, so a pixel is the same whichever tiles are drawn with it.
#pragma once

#include "engine/software/image.h"

// One coordinate of the texture, in 65,536ths of a pixel, at the middle of the target's pixels.
typedef struct Axis {
    int64_t origin, across, down; // At (0, 0), and its change for each pixel right and down.
    int64_t low, high;            // The stamp shows where it is at least `low` and under `high`.
} Axis;

typedef struct Placement {
    Stamp stamp; // As it is drawn, which is not quite as it was asked for: see placement.c.
    Hash hash;
    Hash version; // Its texture's, whose ink the box was fitted to.
    SDL_Rect box; // The pixels that it may touch; it has no width if there are none.
    Axis u, v;
    bool is_copy; // It is not stretched, turned or flipped.
} Placement;

Placement placement_of(const Stamp *stamp, SDL_Rect within);

static inline bool placement_is_stale(const Placement *placement, const Stamp *stamp) {
    return stamp->texture && stamp->texture->use != TEXTURE_TARGET &&
           stamp->texture->version != placement->version;
}

static inline int64_t axis_at(const Axis *axis, int x, int y) {
    return axis->origin + x * axis->across + y * axis->down;
}

// The pixels of the texture that can have a share in those of the target.
SDL_Rect placement_source(const Placement *placement, SDL_Rect box);
// The other way round, for a stamp that is neither turned nor flipped.
SDL_Rect placement_showing(const Placement *placement, SDL_Rect part);
