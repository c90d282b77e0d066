#include "engine/video/screen.h"

enum { SMALLEST_WIDTH = 320, SMALLEST_HEIGHT = 240 };

// Left to itself SDL falls back to drivers that show nothing, and the game would run unseen.
static bool start_video(Error *error) {
    const char *asked = SDL_GetHint(SDL_HINT_VIDEO_DRIVER);
    const bool started = SDL_InitSubSystem(SDL_INIT_VIDEO);
    if (asked && *asked) {
        return started ||
               error_add(error, "the video driver '%s' did not start: %s", asked, SDL_GetError());
    }
    const char *driver = started ? SDL_GetCurrentVideoDriver() : "dummy";
    if (SDL_strcmp(driver, "offscreen") == 0 || SDL_strcmp(driver, "dummy") == 0 ||
        SDL_strcmp(driver, "evdev") == 0) {
        return error_add(error, "there is no display to open a window on. To play in a browser "
                                "instead, run `make serve`.");
    }
    return true;
}

static bool open_window(Screen *screen, const ScreenOptions *options, Error *error) {
    if (SDL_strcasecmp(options->renderer, "software") == 0) {
        // Or SDL loads a GPU driver merely to show the finished picture.
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    if (!start_video(error)) {
        return false;
    }
    // Where window coordinates are pixels, the content scale turns our points into them.
    const SDL_DisplayID display = SDL_GetPrimaryDisplay();
    const float scale = fmaxf(1, SDL_GetDisplayContentScale(display));
    const SDL_WindowFlags flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIGH_PIXEL_DENSITY |
                                  (options->fullscreen ? SDL_WINDOW_FULLSCREEN : 0);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    if (*options->renderer) {
        SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, options->renderer, SDL_HINT_OVERRIDE);
    }
    if (!SDL_CreateWindowAndRenderer("Recreativa", (int)((float)options->width * scale),
                                     (int)((float)options->height * scale), flags, &screen->window,
                                     &screen->renderer)) {
        return error_add(error, "cannot open a window: %s", SDL_GetError());
    }
    if (!platform_is_browser()) {
        SDL_SetWindowMinimumSize(screen->window, SMALLEST_WIDTH, SMALLEST_HEIGHT);
    }
    // SDL imitates vsync for the software renderer by spinning; the frame loop sleeps instead.
    if (SDL_strcmp(SDL_GetRendererName(screen->renderer), SDL_SOFTWARE_RENDERER) != 0) {
        SDL_SetRenderVSync(screen->renderer, 1);
    }
    return true;
}

static bool open_surface(Screen *screen, const ScreenOptions *options, Error *error) {
    screen->density = options->density;
    screen->surface = SDL_CreateSurface((int)lroundf((float)options->width * options->density),
                                        (int)lroundf((float)options->height * options->density),
                                        SDL_PIXELFORMAT_XRGB8888);
    screen->renderer = screen->surface ? SDL_CreateSoftwareRenderer(screen->surface) : NULL;
    return screen->renderer || error_add(error, "cannot draw off screen: %s", SDL_GetError());
}

bool screen_open(Screen *screen, const ScreenOptions *options, Error *error) {
    if (!(options->offscreen ? open_surface : open_window)(screen, options, error)) {
        return false;
    }
    screen_measure(screen);
    return true;
}

void screen_close(Screen *screen) {
    if (screen->renderer) {
        SDL_DestroyRenderer(screen->renderer);
    }
    if (screen->window) {
        SDL_DestroyWindow(screen->window);
    }
    SDL_DestroySurface(screen->surface);
    *screen = (Screen){0};
}

bool screen_measure(Screen *screen) {
    const Screen before = *screen;
    int width;
    int height;
    Insets insets = {0};
    if (screen->window) {
        SDL_GetWindowSizeInPixels(screen->window, &width, &height);
        screen->density = fmaxf(0.25F, SDL_GetWindowDisplayScale(screen->window));
        insets = platform_insets(screen->window);
    } else {
        width = screen->surface->w;
        height = screen->surface->h;
    }
    screen->bounds = (Rect){0, 0, (float)SDL_max(width, 1) / screen->density,
                            (float)SDL_max(height, 1) / screen->density};
    screen->safe =
        (Rect){insets.left, insets.top, fmaxf(1, screen->bounds.w - insets.left - insets.right),
               fmaxf(1, screen->bounds.h - insets.top - insets.bottom)};
    return before.bounds.w != screen->bounds.w || before.bounds.h != screen->bounds.h ||
           before.density != screen->density;
}

Point screen_point(const Screen *screen, float x, float y) {
    const float scale =
        screen->window ? SDL_GetWindowPixelDensity(screen->window) / screen->density : 1;
    return (Point){x * scale, y * scale};
}

Space screen_canvas_space(const Screen *screen, Rect area, int width, int height, bool integer) {
    const float density = screen->density;
    Space space = space_fit(area, (float)width, (float)height);
    const float zoom = space.scale * density + 0.001F;
    if (integer && zoom >= 2) { // Below that, rounding down would waste up to half the window.
        space.scale = floorf(zoom) / density;
    }
    space.x = roundf((area.x + (area.w - space.w * space.scale) / 2) * density) / density;
    space.y = roundf((area.y + (area.h - space.h * space.scale) / 2) * density) / density;
    return space;
}
