// The compositor that needs no GPU. It draws as little as it can.
//
// A target is cut into tiles, and each tile has a hash of the stamps that show in it. Only tiles
// whose hash has changed since the last frame are drawn. In those, only the part that changes.h
// finds is drawn, and only from the topmost stamp that covers it.
#pragma once

#include "engine/video/compositor.h"

extern const CompositorKind software_compositor;

// Draws the stamps on a window or a surface, and shows the parts that have changed. Returns whether
// any has. With `is_exposed`, all of it is drawn and shown.
bool software_present(Compositor *compositor, SDL_Window *window, SDL_Surface *surface,
                      Stamps stamps, bool is_exposed);
