#include "engine/video/screen.h"

#include "engine/video/opengl.h"
#include "engine/video/shader.h"
#include "platform/canvas.h"
#include "platform/platform.h"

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

static void open_software_window(Screen *screen, int width, int height, SDL_WindowFlags flags) {
    // These drivers can show a picture themselves, and SDL would load OpenGL merely to do so.
    if (SDL_strstr("x11 windows offscreen dummy", SDL_GetCurrentVideoDriver())) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    screen->window = SDL_CreateWindow("Recreativa", width, height, flags);
}

static bool open_window(Screen *screen, const ScreenOptions *options, Error *error) {
    const char *asked = *options->renderer ? options->renderer : SDL_getenv(SDL_HINT_RENDER_DRIVER);
    const bool in_software = asked && SDL_strcasecmp(asked, SDL_SOFTWARE_RENDERER) == 0;
    if (!start_video(error)) {
        return false;
    }
    const bool may_choose = !(asked && *asked) && !options->needs_shaders;
    // A page has already found out what its WebGL is.
    const bool may_avoid_opengl = may_choose && !platform_system().page_owns_window;
    screen->avoids_opengl = may_choose && opengl_is_surely_software();
    // Where window coordinates are pixels, the content scale turns our points into them.
    const float scale = fmaxf(1, SDL_GetDisplayContentScale(SDL_GetPrimaryDisplay()));
    SDL_Rect room = {.w = INT32_MAX, .h = INT32_MAX};
    if (options->fits_display && !platform_system().page_owns_window) {
        SDL_GetDisplayUsableBounds(SDL_GetPrimaryDisplay(), &room);
    }
    const int width = SDL_min((int)((float)options->width * scale), room.w);
    const int height = SDL_min((int)((float)options->height * scale), room.h);
    // The first window may yet give way to another, so it is not shown until that is known.
    const SDL_WindowFlags flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIGH_PIXEL_DENSITY |
                                  (may_avoid_opengl ? SDL_WINDOW_HIDDEN : 0) |
                                  (options->fullscreen ? SDL_WINDOW_FULLSCREEN : 0);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);

    // Unless told otherwise, try first for a renderer that can run the shaders.
    const ShaderBackend *preferred = shader_backends[0];
    if (in_software || screen->avoids_opengl) {
        open_software_window(screen, width, height, flags);
    } else if (*options->renderer) {
        SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, options->renderer, SDL_HINT_OVERRIDE);
    } else if (preferred && SDL_SetHint(SDL_HINT_RENDER_DRIVER, preferred->renderers) &&
               !SDL_CreateWindowAndRenderer("Recreativa", width, height, flags, &screen->window,
                                            &screen->renderer)) {
        SDL_ResetHint(SDL_HINT_RENDER_DRIVER);
    }
    if (!screen->window && !SDL_CreateWindowAndRenderer("Recreativa", width, height, flags,
                                                        &screen->window, &screen->renderer)) {
        return error_add(error, "cannot open a window: %s", SDL_GetError());
    }
    if (may_avoid_opengl && screen->renderer && opengl_is_software(screen->renderer)) {
        screen_close(screen);
        screen->avoids_opengl = true;
        open_software_window(screen, width, height, flags);
    }
    if (may_avoid_opengl) {
        SDL_ShowWindow(screen->window);
    }
    // Where SDL has fallen back to its own software renderer, ours is the faster.
    if (screen->renderer &&
        SDL_strcmp(screen_renderer_name(screen->renderer), SDL_SOFTWARE_RENDERER) == 0) {
        SDL_DestroyRenderer(screen->renderer);
        screen->renderer = NULL;
    }
    if (!screen->renderer && !canvas_of(screen->window)) {
        return error_add(error, "cannot draw in software here: %s", SDL_GetError());
    }
    if (!platform_system().page_owns_window) {
        SDL_SetWindowMinimumSize(screen->window, SMALLEST_WIDTH, SMALLEST_HEIGHT);
    }
    return true;
}

static bool open_surface(Screen *screen, const ScreenOptions *options, Error *error) {
    screen->density = options->density;
    screen->surface = SDL_CreateSurface((int)lroundf((float)options->width * options->density),
                                        (int)lroundf((float)options->height * options->density),
                                        SDL_PIXELFORMAT_XRGB8888);
    return screen->surface || error_add(error, "cannot draw off screen: %s", SDL_GetError());
}

bool screen_open(Screen *screen, const ScreenOptions *options, Error *error) {
    const bool opened = options->offscreen ? open_surface(screen, options, error)
                                           : open_window(screen, options, error);
    if (!opened) {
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

// In a browser, a renderer takes the canvas's touch and mouse listeners with it when it goes, and
// only a new window adds them again.
static void renew_window(Screen *screen) {
    const SDL_WindowFlags flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIGH_PIXEL_DENSITY;
    SDL_DestroyWindow(screen->window);
    SDL_CreateWindowAndRenderer("Recreativa", screen->window_size.x, screen->window_size.y, flags,
                                &screen->window, &screen->renderer);
}

bool screen_renew(Screen *screen, Error *error) {
    if (!screen->renderer) {
        return true;
    }
    SDL_DestroyRenderer(screen->renderer);
    screen->renderer = NULL;
    if (platform_system().page_owns_window) {
        renew_window(screen);
    } else {
        screen->renderer = SDL_CreateRenderer(screen->window, NULL);
    }
    return screen->renderer || error_add(error, "the graphics device was lost: %s", SDL_GetError());
}

const char *screen_renderer_name(SDL_Renderer *renderer) {
    return renderer ? SDL_GetRendererName(renderer) : SDL_SOFTWARE_RENDERER;
}

static void place_frame(Screen *screen) {
    const bool is_on_side = screen->quarter_turns % 2;
    const float across = (float)(is_on_side ? screen->window_size.y : screen->window_size.x);
    const float down = (float)(is_on_side ? screen->window_size.x : screen->window_size.y);
    Point shown = {across * (1 - 2 * screen->overscan.x), down * (1 - 2 * screen->overscan.y)};
    if (screen->aspect == ASPECT_BARS) {
        shown = (Point){fminf(shown.x, shown.y * 4 / 3), fminf(shown.y, shown.x * 3 / 4)};
    }
    shown = (Point){fmaxf(1, roundf(shown.x)), fmaxf(1, roundf(shown.y))};
    screen->place =
        (SDL_FRect){floorf((across - shown.x) / 2), floorf((down - shown.y) / 2), shown.x, shown.y};
    screen->size = (SDL_Point){
        (int)(screen->aspect == ASPECT_FILLED ? roundf(shown.y * 4 / 3) : shown.x), (int)shown.y};
    screen->framed = screen->quarter_turns > 0 || screen->size.x != screen->window_size.x ||
                     screen->size.y != screen->window_size.y || shown.x != across;
}

bool screen_measure(Screen *screen) {
    const Screen before = *screen;
    if (screen->window) {
        SDL_GetWindowSizeInPixels(screen->window, &screen->window_size.x, &screen->window_size.y);
        screen->density = fmaxf(0.25F, SDL_GetWindowDisplayScale(screen->window));
    } else {
        screen->window_size = (SDL_Point){screen->surface->w, screen->surface->h};
    }
    place_frame(screen);
    const Insets insets =
        screen->window && !screen->framed ? platform_insets(screen->window) : (Insets){0};
    screen->bounds = (Rect){0, 0, (float)screen->size.x / screen->density,
                            (float)screen->size.y / screen->density};
    screen->safe =
        (Rect){insets.left, insets.top, fmaxf(1, screen->bounds.w - insets.left - insets.right),
               fmaxf(1, screen->bounds.h - insets.top - insets.bottom)};
    return before.bounds.w != screen->bounds.w || before.bounds.h != screen->bounds.h ||
           before.density != screen->density;
}

// The same sum as the shaders', so that a pointer finds what is drawn under it.
static Point through_glass(const Screen *screen, Point pixel) {
    const SDL_FRect tube = screen->tube;
    const Point centred = {(pixel.x - tube.x) / tube.w * 2 - 1,
                           (pixel.y - tube.y) / tube.h * 2 - 1};
    if (fmaxf(fabsf(centred.x), fabsf(centred.y)) > 1) {
        return pixel;
    }
    return (Point){pixel.x + screen->curvature * centred.x * centred.y * centred.y * tube.w / 2,
                   pixel.y + screen->curvature * centred.y * centred.x * centred.x * tube.h / 2};
}

Point screen_corner(const Screen *screen) {
    const SDL_FRect place = screen->place;
    const Point far = {(float)screen->window_size.x, (float)screen->window_size.y};
    const Point corners[] = {{place.x, place.y},
                             {far.x - place.y, place.x},
                             {far.x - place.x, far.y - place.y},
                             {place.y, far.y - place.x}};
    return corners[screen->quarter_turns];
}

static Point from_window_pixel(const Screen *screen, float x, float y) {
    const Point corner = screen_corner(screen);
    Point pixel = point_turned((Point){x - corner.x, y - corner.y}, -screen->quarter_turns);
    pixel.x *= (float)screen->size.x / screen->place.w;
    return (Point){pixel.x / screen->density, pixel.y / screen->density};
}

Point screen_finger(const Screen *screen, float x, float y) {
    return from_window_pixel(screen, x * (float)screen->window_size.x,
                             y * (float)screen->window_size.y);
}

Point screen_point(const Screen *screen, float x, float y) {
    const float scale =
        screen->window ? SDL_GetWindowPixelDensity(screen->window) : screen->density;
    return from_window_pixel(screen, x * scale, y * scale);
}

Point screen_through_glass(const Screen *screen, Point point) {
    const float density = screen->density;
    if (screen->curvature <= 0) {
        return point;
    }
    const Point pixel = through_glass(screen, (Point){point.x * density, point.y * density});
    return (Point){pixel.x / density, pixel.y / density};
}
