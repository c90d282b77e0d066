// In a page the canvas is a 2D one, and painter.wasm works on its pixels: see web/painter.js.
#include "platform/canvas.h"

#include <emscripten/em_js.h>
#include <stddef.h>

#define PIXELS "recreativa.canvas"

// clang-format off
EM_JS(void, host_paint, (const void *target, const void *placement, const SDL_Rect *box), {
    Module['host'].painter.paint(target, placement, box);
})
EM_JS(void, host_show_pixels, (const void *pixels, void *spare, int width, int height, const SDL_Rect *parts, int count), {
    Module['host'].painter.show({pixels, spare, width, height}, parts, count);
})
EM_JS(void, host_hide_pixels, (void), { Module['host'].painter.hide(); })
// clang-format on

void canvas_call_painter(const void *target, const void *placement, const SDL_Rect *box) {
    host_paint(target, placement, box);
}

// The pixels are followed by as many again, in which the page has them in its own order.
static void SDLCALL destroy(void *unused, void *surface) {
    (void)unused;
    SDL_free(surface);
    host_hide_pixels();
}

SDL_Surface *canvas_of(SDL_Window *window) {
    const SDL_PropertiesID properties = SDL_GetWindowProperties(window);
    SDL_Surface *surface = SDL_GetPointerProperty(properties, PIXELS, NULL);
    SDL_Point size = {0};
    SDL_GetWindowSizeInPixels(window, &size.x, &size.y);
    if (surface && surface->w == size.x && surface->h == size.y) {
        return surface;
    }
    SDL_ClearProperty(properties, PIXELS);
    surface = SDL_malloc(sizeof *surface + 2 * sizeof(uint32_t) * (size_t)size.x * (size_t)size.y);
    if (surface) {
        *surface = (SDL_Surface){.format = SDL_PIXELFORMAT_XRGB8888,
                                 .w = size.x,
                                 .h = size.y,
                                 .pitch = 4 * size.x,
                                 .pixels = surface + 1};
        SDL_SetPointerPropertyWithCleanup(properties, PIXELS, surface, destroy, NULL);
    }
    return surface;
}

void canvas_show(SDL_Window *window, const SDL_Rect *parts, int count) {
    const SDL_Surface *surface = canvas_of(window);
    uint32_t *spare = (uint32_t *)surface->pixels + (ptrdiff_t)surface->w * surface->h;
    host_show_pixels(surface->pixels, spare, surface->w, surface->h, parts, count);
}
