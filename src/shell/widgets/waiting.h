// The bar that shows while something loads. As the arcade starts, its emblem is above it.
#pragma once

#include "shell/context.h"

typedef struct Waiting {
    float from, to; // The bar is filled between these shares of its length.
    bool has_emblem;
} Waiting;

// Draws it in the middle of the window.
void waiting_draw(Context *ctx, Waiting waiting);
