// Sorts stamps into few calls to a GPU. A stamp joins an earlier batch that is like it, as long as
// nothing that it would then be drawn before lies under it.
#pragma once

#include "engine/video/compositor.h"

enum { MOST_BATCHES = 64, MOST_BATCHED_STAMPS = 2048, BATCH_CELLS = 96 };

// What the stamps in one call have in common.
typedef struct Batch {
    SDL_Texture *texture;
    bool is_page, smooth, solid;
    SDL_Rect clip;
    int first, last; // Stamps, by their indices.
} Batch;

typedef struct Batches {
    Batch list[MOST_BATCHES];
    int count;
    int16_t next[MOST_BATCHED_STAMPS]; // The stamp after each in its batch, or -1.
    // The latest batch that draws in each square of the target.
    uint8_t latest[BATCH_CELLS][BATCH_CELLS];
} Batches;

// Sorts as many of the stamps as there is room for, from the first on, and returns how many.
int batches_sort(Batches *batches, Stamps stamps);
