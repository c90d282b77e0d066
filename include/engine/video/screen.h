// The window and its renderer, or a surface that stands in for them where there is no display.
#pragma once

#include "base/error.h"
#include "engine/geometry.h"

#include <SDL3/SDL.h>

typedef struct ScreenOptions {
    int width, height; // In points.
    bool fits_display; // The window shrinks if the display is smaller.
    bool fullscreen;
    const char *renderer; // "" for SDL's choice.
    bool needs_shaders;   // OpenGL is used even if it is a software one.
    bool offscreen;
    float density; // Pixels per point. It is used only off screen.
} ScreenOptions;

typedef enum Aspect {
    ASPECT_FREE,
    ASPECT_BARS,   // 4:3, with black on either side.
    ASPECT_FILLED, // 4:3, stretched over the window: for a CRT whose pixels are not square.
} Aspect;

// The frame is what scenes draw. It is the whole window, unless 4:3, overscan or a turn says
// otherwise.
typedef struct Screen {
    SDL_Window *window;     // NULL when drawing off screen.
    SDL_Surface *surface;   // XRGB8888, of `window_size`. NULL when drawing to a window.
    SDL_Renderer *renderer; // NULL when drawing in software.
    bool avoids_opengl;     // It is drawing in software because OpenGL would too.
    bool is_exposed; // The window may have lost its picture, so the next frame is shown whole.

    // Set these, then call screen_measure.
    Aspect aspect;
    int quarter_turns; // Clockwise, from 0 to 3: for a monitor that is mounted on its side.
    Point overscan;    // The share of the window to leave black at each edge.

    SDL_Point window_size; // The window's size, in pixels.
    SDL_Point size;        // The frame's size, in pixels.
    SDL_FRect place;       // Where the frame lies in the window before it is turned, in pixels.
    bool framed;           // The frame is not simply the whole window.
    float density;         // Pixels to a point.
    Rect bounds;           // The whole frame, in points.
    Rect safe;             // The part of the frame that is clear of notches, in points.

    // The part of the frame, in pixels, that a shader bends, and by how much.
    SDL_FRect tube;
    float curvature;
} Screen;

bool screen_open(Screen *screen, const ScreenOptions *options, Error *error);
void screen_close(Screen *screen);

// Replaces a renderer whose device was lost. Its textures must be gone first.
bool screen_renew(Screen *screen, Error *error);

// SDL's name for it, also for NULL.
const char *screen_renderer_name(SDL_Renderer *renderer);

// Reads the size again. True if it changed.
bool screen_measure(Screen *screen);

// The pixel of the window at which the frame's top left corner is shown.
Point screen_corner(const Screen *screen);

// The point of the frame that is seen under a finger, which SDL gives as shares of the window.
Point screen_finger(const Screen *screen, float x, float y);
// The same for SDL's mouse events, whose coordinates on X11 and Windows are pixels.
Point screen_point(const Screen *screen, float x, float y);
// The point of the picture that a shader shows at that point of the frame.
Point screen_through_glass(const Screen *screen, Point point);
