// Finds where a target can differ from its last frame, by comparing the two lists of stamps. Those
// that are in both, in the same order, change nothing. So a pixel that no other touches is right.
#pragma once

#include "engine/software/placement.h"

// What is remembered of a stamp from one frame to the next.
typedef struct Trace {
    Hash hash;    // Of its placement and, unless that is a target, its texture's contents.
    Hash version; // Its texture's.
    SDL_Rect box;
} Trace;

// Sets each tile's `changed` from the target's placements, and keeps their traces for next time.
void changes_find(Texture *target);
