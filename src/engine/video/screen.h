// The window and its renderer, or a surface that stands in for them where there is no display.
#pragma once

#include "engine/geometry.h"
#include "platform/platform.h"

typedef struct ScreenOptions {
    int width, height; // In points.
    bool fullscreen;
    const char *renderer; // "" for SDL's choice.
    bool offscreen;
    float density; // Off screen only.
} ScreenOptions;

typedef struct Screen {
    SDL_Window *window;   // NULL off screen,
    SDL_Surface *surface; // and this is NULL on it.
    SDL_Renderer *renderer;
    float density; // Pixels to a point.
    Rect bounds;   // In points, as is:
    Rect safe;     // The part clear of notches.
} Screen;

bool screen_open(Screen *screen, const ScreenOptions *options, Error *error);
void screen_close(Screen *screen);

// Reads the size again. True if it changed.
bool screen_measure(Screen *screen);

// From the coordinates of SDL's mouse events, which on X11 and Windows are pixels.
Point screen_point(const Screen *screen, float x, float y);

// The space for a pixel canvas: the largest that fits the area, centred on whole pixels, and with
// `integer` a whole number of them to each of its own.
Space screen_canvas_space(const Screen *screen, Rect area, int width, int height, bool integer);
