// The compositor that draws through SDL's renderer. Small textures share an atlas, and neighbouring
// stamps from one page of it go in one call.
#pragma once

#include "engine/video/compositor.h"

extern const CompositorKind gpu_compositor;

// Makes a texture, or with NULL the window, the renderer's target, and clears it.
void gpu_begin(Compositor *compositor, SDL_Texture *target);
// Draws over whatever the renderer's target already has.
void gpu_draw_over(Compositor *compositor, Stamps stamps);
