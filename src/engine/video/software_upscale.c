#include "engine/video/software_upscale.h"

#include <stddef.h>

static void widen_row(uint32_t *restrict to, const uint32_t *restrict from, int width, int zoom) {
    const uint32_t *end = from + width;
    // Each store writes two pixels. With an odd zoom, the next pixel overwrites the extra one.
    for (; from < end - 1; from++, to += zoom) {
        const uint64_t pair = (uint64_t)*from << 32 | *from;
        for (int i = 0; i < zoom; i += 2) {
            SDL_memcpy(to + i, &pair, sizeof pair);
        }
    }
    SDL_memset4(to, *from, (size_t)zoom);
}

static uint32_t *row_of(const SDL_Surface *surface, int y) {
    return (uint32_t *)((uint8_t *)surface->pixels + (ptrdiff_t)y * surface->pitch);
}

bool software_upscale(SDL_Renderer *renderer, SDL_Point size, SDL_Rect place) {
    const int zoom = place.w / size.x;
    if (zoom < 2 || place.w != zoom * size.x || place.h != zoom * size.y ||
        !SDL_GetRenderWindow(renderer) ||
        SDL_strcmp(SDL_GetRendererName(renderer), SDL_SOFTWARE_RENDERER) != 0) {
        return false;
    }
    SDL_Surface *canvas =
        SDL_RenderReadPixels(renderer, NULL); // This finishes earlier drawing, too.
    const SDL_Surface *window = SDL_GetWindowSurface(SDL_GetRenderWindow(renderer));
    const bool suits = canvas && window && window->format == canvas->format && place.x >= 0 &&
                       place.y >= 0 && place.x + place.w <= window->w &&
                       place.y + place.h <= window->h;
    for (int y = 0; suits && y < size.y; y++) {
        uint32_t *first = row_of(window, place.y + y * zoom) + place.x;
        widen_row(first, row_of(canvas, y), size.x, zoom);
        for (int copy = 1; copy < zoom; copy++) {
            SDL_memcpy(row_of(window, place.y + y * zoom + copy) + place.x, first,
                       sizeof *first * (size_t)place.w);
        }
    }
    SDL_DestroySurface(canvas);
    return suits;
}
