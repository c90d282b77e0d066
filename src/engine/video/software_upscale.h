// Enlarges a canvas by a whole number straight onto the window, for the software renderer. Its own
// scaling works out every pixel afresh; this copies rows, in a third of the time.
#pragma once

#include <SDL3/SDL.h>

// Draws the present render target at `place`. False, with nothing drawn, where that does not suit.
bool software_upscale(SDL_Renderer *renderer, SDL_Point size, SDL_Rect place);
