#include "shell/video/video.h"

#include "engine/data/storage.h"
#include "engine/video/frame.h"
#include "shell/launch.h"

static bool has_desktop_window(const Context *ctx) {
    return ctx->screen.window && ctx->host.sizes_window;
}

// The usable size of the window's display, in points.
static SDL_Point room_on_display(const Context *ctx) {
    const SDL_DisplayID display =
        ctx->screen.window ? SDL_GetDisplayForWindow(ctx->screen.window) : 0;
    SDL_Rect room = {.w = 8192, .h = 8192};
    const float scale = display && SDL_GetDisplayUsableBounds(display, &room)
                            ? fmaxf(1, SDL_GetDisplayContentScale(display))
                            : 1;
    return (SDL_Point){(int)((float)room.w / scale), (int)((float)room.h / scale)};
}

static bool has_chosen_a_shader(const Context *ctx) {
    bool has_chosen = false;
    for (int i = 0; i < ctx->game_count; i++) {
        has_chosen |= ctx->settings->now.games[i].shader > SHADER_NONE;
    }
    return has_chosen && ctx->host.runs_shaders;
}

bool video_open(Context *ctx, Error *error) {
    const Launch *launch = ctx->launch;
    const Options *options = &ctx->settings->now;
    const ScreenOptions screen = {.width = options->window_width,
                                  .height = options->window_height,
                                  .fits_display = !launch->width,
                                  .fullscreen = options->fullscreen && ctx->host.sizes_window,
                                  .renderer = launch->renderer,
                                  .needs_shaders = has_chosen_a_shader(ctx),
                                  .offscreen = !ctx->host.has_window,
                                  .density = ctx->host.density > 0 ? ctx->host.density : 1};
    ctx->video->applied = *options;
    ctx->video->applied.display_mode[0] = '\0';
    return screen_open(&ctx->screen, &screen, error) && video_restore(ctx, error);
}

void video_release(Context *ctx) {
    presenter_close(&ctx->video->presenter, ctx->gfx);
    SDL_zeroa(ctx->video->presets);
    gfx_destroy(ctx->gfx);
    ctx->gfx = NULL;
}

bool video_restore(Context *ctx, Error *error) {
    ctx->gfx = gfx_create(ctx->screen.renderer, ctx->assets, error);
    ctx->video->applied.vsync = !ctx->settings->now.vsync; // A new renderer has to be told.
    video_apply(ctx);
    return ctx->gfx != NULL;
}

bool video_follow_shader(Context *ctx, Error *error) {
    if (!ctx->screen.avoids_opengl || !has_chosen_a_shader(ctx)) {
        return true;
    }
    video_release(ctx);
    screen_close(&ctx->screen);
    return video_open(ctx, error);
}

static Phrase mode_name(const SDL_DisplayMode *mode) {
    return phrase("%dx%d@%d", mode->w, mode->h, (int)lroundf(mode->refresh_rate));
}

// The display's modes, to be freed with SDL_free. `chosen` is -1 if the settings name none of them.
static SDL_DisplayMode **list_modes(const Context *ctx, int *count, int *chosen) {
    *count = 0;
    *chosen = -1;
    SDL_DisplayMode **modes =
        has_desktop_window(ctx)
            ? SDL_GetFullscreenDisplayModes(SDL_GetDisplayForWindow(ctx->screen.window), count)
            : NULL;
    for (int i = 0; modes && i < *count; i++) {
        if (SDL_strcasecmp(mode_name(modes[i]).text, ctx->settings->now.display_mode) == 0) {
            *chosen = i;
        }
    }
    return modes;
}

static void apply_mode(Context *ctx) {
    int count;
    int chosen;
    SDL_DisplayMode **modes = list_modes(ctx, &count, &chosen);
    SDL_SetWindowFullscreenMode(ctx->screen.window, chosen < 0 ? NULL : modes[chosen]);
    SDL_free((void *)modes);
    if (chosen < 0 && ctx->settings->now.display_mode[0]) {
        Error error = {0};
        error_add(error_of(&error, ERROR_BAD_VALUE), "config.yaml: the display has no mode '%s'",
                  ctx->settings->now.display_mode);
        storage_report(ctx->storage, &error);
    }
}

static void apply_window(Context *ctx, const Options *now, const Options *before) {
    SDL_Window *window = ctx->screen.window;
    if (SDL_strcmp(now->display_mode, before->display_mode) != 0) {
        apply_mode(ctx);
    }
    if (now->fullscreen != before->fullscreen) {
        platform_set_fullscreen(window, now->fullscreen);
    }
    if (now->window_width != before->window_width || now->window_height != before->window_height) {
        const float scale = ctx->screen.density / SDL_GetWindowPixelDensity(window);
        SDL_SetWindowSize(window, (int)((float)now->window_width * scale),
                          (int)((float)now->window_height * scale));
    }
    // In software there is no vsync, and the frame loop sleeps instead.
    if (now->vsync != before->vsync && ctx->screen.renderer) {
        SDL_SetRenderVSync(ctx->screen.renderer, now->vsync);
    }
}

void video_apply(Context *ctx) {
    const Options *options = &ctx->settings->now;
    if (!ctx->screen.window && !ctx->screen.surface) {
        return;
    }
    if (has_desktop_window(ctx)) {
        apply_window(ctx, options, &ctx->video->applied);
    }
    ctx->video->applied = *options;
    ctx->screen.aspect = (Aspect)options->aspect;
    ctx->screen.quarter_turns = options->rotation;
    ctx->screen.overscan =
        (Point){(float)options->overscan_x / 100, (float)options->overscan_y / 100};
    screen_measure(&ctx->screen);
}

void video_step_window(Context *ctx, int step) {
    static const SDL_Point sizes[] = {{320, 240},  {640, 480},  {960, 720},   {1120, 720},
                                      {1280, 720}, {1280, 960}, {1600, 1200}, {1920, 1440}};
    Options *options = &ctx->settings->now;
    const SDL_Point room = room_on_display(ctx);
    const int area = options->window_width * options->window_height;
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        const SDL_Point size = sizes[step > 0 ? i : COUNT_OF(sizes) - 1 - i];
        if ((size.x * size.y - area) * step > 0 && size.x <= room.x && size.y <= room.y) {
            options->window_width = size.x;
            options->window_height = size.y;
            options->fullscreen = ctx->host.fills_screen;
            settings_changed(ctx->settings);
            return;
        }
    }
}

void video_step_mode(Context *ctx, int step) {
    int count;
    int chosen;
    SDL_DisplayMode **modes = list_modes(ctx, &count, &chosen);
    char *name = ctx->settings->now.display_mode;
    const Phrase before = phrase("%s", name);
    // Modes that differ only in their colours share a name.
    for (int i = 0; i <= count && SDL_strcmp(name, before.text) == 0; i++) {
        chosen = (chosen + 1 + step + count + 1) % (count + 1) - 1;
        SDL_strlcpy(name, chosen < 0 ? "" : mode_name(modes[chosen]).text,
                    sizeof ctx->settings->now.display_mode);
    }
    SDL_free((void *)modes);
    settings_changed(ctx->settings);
}

bool video_is_fullscreen(const Context *ctx) {
    return ctx->host.sizes_window ? ctx->settings->now.fullscreen
                                  : platform_is_fullscreen(ctx->screen.window);
}

// A browser goes full screen only just after a press, so there it is no setting.
void video_toggle_fullscreen(Context *ctx) {
    if (!ctx->host.sizes_window) {
        const bool full = video_is_fullscreen(ctx);
        if (!full ||
            lock_allows(ctx->lock)) { // Leaving it would bring out the browser's own buttons.
            platform_set_fullscreen(ctx->screen.window, !full);
        }
    } else {
        ctx->settings->now.fullscreen = !ctx->settings->now.fullscreen;
        settings_changed(ctx->settings);
    }
}
