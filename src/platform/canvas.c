// On a desktop the canvas is the window's own surface or, if that has another format, a copy that
// goes when the window does.
#include "platform/canvas.h"

#define COPY "recreativa.canvas"

static void SDLCALL destroy_copy(void *unused, void *copy) {
    (void)unused;
    SDL_DestroySurface(copy);
}

SDL_Surface *canvas_of(SDL_Window *window) {
    SDL_Surface *shown = SDL_GetWindowSurface(window);
    if (!shown || shown->format == SDL_PIXELFORMAT_XRGB8888 ||
        shown->format == SDL_PIXELFORMAT_ARGB8888) {
        return shown;
    }
    const SDL_PropertiesID properties = SDL_GetWindowProperties(window);
    const SDL_Surface *copy = SDL_GetPointerProperty(properties, COPY, NULL);
    if (!copy || copy->w != shown->w || copy->h != shown->h) {
        SDL_SetPointerPropertyWithCleanup(
            properties, COPY, SDL_CreateSurface(shown->w, shown->h, SDL_PIXELFORMAT_XRGB8888),
            destroy_copy, NULL);
    }
    return SDL_GetPointerProperty(properties, COPY, NULL);
}

void canvas_show(SDL_Window *window, const SDL_Rect *parts, int count) {
    SDL_Surface *drawn = canvas_of(window);
    SDL_Surface *shown = SDL_GetWindowSurface(window);
    for (int i = 0; i < count && drawn != shown; i++) {
        SDL_BlitSurface(drawn, &parts[i], shown, &parts[i]);
    }
    SDL_UpdateWindowSurfaceRects(window, parts, count);
}
