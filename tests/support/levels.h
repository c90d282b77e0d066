// Levels such as players make.
#pragma once

#include "shell/custom/custom_level.h"
#include "sim/rng.h"

typedef enum Filling {
    FILL_SOME,    // About half of the keys, with any values at all.
    FILL_ALL,     // Every key, and two items in every list that may have two.
    FILL_FULLEST, // Every key, and every list to its limit, in hundredths as the editor has them.
} Filling;

// Gives those fields random values within their ranges.
void levels_fill(const Field *schema, void *record, Rng *rng, Filling filling);

// The link of the level in that YAML, which the caller frees.
Blob levels_link(const Resources *resources, const char *yaml);
