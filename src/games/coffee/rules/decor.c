#include "games/coffee/rules/decor.h"

const char *const coffee_prop_names[] = {
    "window",  "door",    "porthole", "clock",  "bell", "cup",    "bread",    "fruit", "flowers",
    "bunting", "flag",    "lamp",     "barrel", "sack", "anchor", "lifebuoy", "fish",  "pine",
    "icicles", "crystal", "gear",     "gauge",  "fire", "crest",  NULL};

static const char *const materials[] = {"plain",  "brick",  "stone", "planks", "boards",  "tiles",
                                        "plates", "rock",   "truss", "glass",  "stripes", "pipes",
                                        "water",  "leaves", "net",   NULL};
static const char *const shapes[] = {"box",   "gable", "rising", "falling", "dome",
                                     "round", "hull",  "arch",   NULL};
static const char *const supports[] = {"posts", "chains", "none", NULL};

static const Field wall_schema[] = {
    {CHOICE_FIELD(Wall, material, materials, 0)}, {CHOICE_FIELD(Wall, shape, shapes, SHAPE_BOX)},
    {INT_FIELD(Wall, x, -160, 320, 0)},           {INT_FIELD(Wall, y, -96, 192, 0)},
    {INT_FIELD(Wall, width, 1, 480, 320)},        {INT_FIELD(Wall, height, 1, 288, 192)},
    {INT_FIELD(Wall, count, 1, 12, 1)},           {INT_FIELD(Wall, step, 1, 480, 32)},
    {COLOUR_FIELD(Wall, tint, 0xffffffff)},       {0},
};

static const Field prop_schema[] = {
    {CHOICE_FIELD(Ornament, kind, coffee_prop_names, 0), .required = true},
    {INT_FIELD(Ornament, x, 0, 320, 160)},
    {INT_FIELD(Ornament, y, 0, 192, 180)},
    {INT_FIELD(Ornament, count, 1, 12, 1)},
    {INT_FIELD(Ornament, step, 1, 320, 32)},
    {0},
};

const Field coffee_decor_schema[] = {
    {CHOICE_FIELD(Decor, supports, supports, SUPPORTS_POSTS)},
    {LIST_FIELD(Decor, walls, wall_schema, 0)},
    {LIST_FIELD(Decor, props, prop_schema, 0)},
    {0},
};
