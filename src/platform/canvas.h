// A window's pixels, for drawing with no GPU.
#pragma once

#include <SDL3/SDL_video.h>

// It has the window's size, its pixels are 0xAARRGGBB, and it keeps them until that size changes.
// NULL if there can be none.
SDL_Surface *canvas_of(SDL_Window *window);
// Shows those parts of it.
void canvas_show(SDL_Window *window, const SDL_Rect *parts, int count);

// Only in a page: calls paint_box in painter.wasm.
void canvas_call_painter(const void *target, const void *placement, const SDL_Rect *box);
