// Tells the page what the screen holds, so that it can lay real elements over the canvas for a
// screen reader, and knows whether the browser's Back is for the arcade. A zeroed Mirror is ready.
#pragma once

#include "app/app.h"

typedef struct Mirror {
    Hash told; // Of what the page was last told.
    bool has_told_a_screen;
} Mirror;

// Call it after each frame. It says nothing unless something has changed.
void mirror_update(Mirror *mirror, const App *app);
