// What stands behind the play in a room. It is tuning so that a level is one file and a replay
// looks as it did, but no rule depends on it. Lengths are canvas pixels.
#pragma once

#include "sim/schema.h"

typedef enum WallShape {
    SHAPE_BOX,
    SHAPE_GABLE,
    SHAPE_RISING, // A slope that climbs to the right.
    SHAPE_FALLING,
    SHAPE_DOME,
    SHAPE_ROUND,
    SHAPE_HULL,
    SHAPE_ARCH, // What is left of a box when a dome is taken out.
} WallShape;

// A shape filled with a material, whose frame of the picture "wall" is tinted. There are `count` of
// them, each `step` to the right of the last.
typedef struct Wall {
    int32_t material, shape;
    int32_t x, y, width, height; // Of the box round it.
    int32_t count, step;
    uint32_t tint;
} Wall;

// The picture "decor-KIND", with its middle at that place. It repeats as a wall does.
typedef struct Ornament {
    int32_t kind, x, y, count, step;
} Ornament;

// What holds up the blocks and awnings.
typedef enum Supports { SUPPORTS_POSTS, SUPPORTS_CHAINS, SUPPORTS_NONE } Supports;

typedef struct Decor {
    int32_t supports;
    Wall walls[20];
    Ornament props[12];
    int32_t walls_count, props_count;
} Decor;

extern const Field coffee_decor_schema[];
extern const char *const coffee_prop_names[]; // It ends with NULL.
