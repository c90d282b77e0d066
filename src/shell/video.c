#include "shell/video.h"

#include "engine/data/binder.h"
#include "shell/context.h"

static bool has_desktop_window(const Context *ctx) {
    return ctx->screen.window && !platform_is_browser();
}

// In points.
static SDL_Point room_on_display(const Context *ctx) {
    const SDL_DisplayID display =
        ctx->screen.window ? SDL_GetDisplayForWindow(ctx->screen.window) : 0;
    SDL_Rect room = {.w = 8192, .h = 8192};
    const float scale = display && SDL_GetDisplayUsableBounds(display, &room)
                            ? fmaxf(1, SDL_GetDisplayContentScale(display))
                            : 1;
    return (SDL_Point){(int)((float)room.w / scale), (int)((float)room.h / scale)};
}

bool video_open(Context *ctx, Error *error) {
    const Launch *launch = &ctx->launch;
    const Options *options = &ctx->settings.now;
    const ScreenOptions screen = {options->window_width,
                                  options->window_height,
                                  .fits_display = !launch->width,
                                  .fullscreen = options->fullscreen && !platform_is_browser(),
                                  launch->renderer,
                                  launch->offscreen,
                                  launch->density};
    ctx->video.applied = *options;
    ctx->video.applied.display_mode[0] = '\0';
    return screen_open(&ctx->screen, &screen, error) && video_restore(ctx, error);
}

void video_release(Context *ctx) {
    presenter_close(&ctx->video.presenter);
    SDL_zeroa(ctx->video.presets);
    gfx_destroy(ctx->gfx);
    ctx->gfx = NULL;
}

bool video_restore(Context *ctx, Error *error) {
    ctx->gfx = gfx_create(ctx->screen.renderer, &ctx->assets, error);
    ctx->video.applied.vsync = !ctx->settings.now.vsync; // A new renderer has to be told.
    video_apply(ctx);
    return ctx->gfx != NULL;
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
        *chosen = SDL_strcasecmp(mode_name(modes[i]).text, ctx->settings.now.display_mode) == 0
                      ? i
                      : *chosen;
    }
    return modes;
}

static void apply_mode(Context *ctx) {
    int count;
    int chosen;
    SDL_DisplayMode **modes = list_modes(ctx, &count, &chosen);
    SDL_SetWindowFullscreenMode(ctx->screen.window, chosen < 0 ? NULL : modes[chosen]);
    SDL_free((void *)modes);
    if (chosen < 0 && ctx->settings.now.display_mode[0]) {
        Error error = {0};
        error_add(&error, "config.yaml: the display has no mode '%s'",
                  ctx->settings.now.display_mode);
        storage_report(&ctx->storage, &error);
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
    // SDL imitates vsync for the software renderer by spinning; the frame loop sleeps instead.
    if (now->vsync != before->vsync &&
        SDL_strcmp(SDL_GetRendererName(ctx->screen.renderer), SDL_SOFTWARE_RENDERER) != 0) {
        SDL_SetRenderVSync(ctx->screen.renderer, now->vsync);
    }
}

void video_apply(Context *ctx) {
    const Options *options = &ctx->settings.now;
    if (!ctx->screen.renderer) {
        return;
    }
    if (has_desktop_window(ctx)) {
        apply_window(ctx, options, &ctx->video.applied);
    }
    ctx->video.applied = *options;
    ctx->screen.aspect = (Aspect)options->aspect;
    ctx->screen.overscan =
        (Point){(float)options->overscan_x / 100, (float)options->overscan_y / 100};
    screen_measure(&ctx->screen);
}

static ShaderKind chosen_shader(Context *ctx) {
    return ctx->launch.handheld ? SHADER_NONE : (ShaderKind)settings_for_game(ctx)->shader;
}

// The home folder gets a copy of the stock file to edit, and from then on that copy counts.
static const ShaderPresets *presets_for(Context *ctx, ShaderKind shader) {
    ShaderPresets *presets = &ctx->video.presets[shader];
    if (presets->presets_count > 0) {
        return presets;
    }
    const Phrase name = phrase("%s.yaml", shader_names[shader]);
    const Phrase stock = phrase("shell/%s", name.text);
    Error error = {0};
    shader_presets_load(&ctx->resources, shader, presets, &error);
    assets_report(&ctx->assets, &error);
    if (mod_folder_find(&ctx->resources.mods, stock.text)) {
        return presets;
    }
    const int lock = storage_lock(&ctx->storage);
    YamlNode *root = storage_load(&ctx->storage, name.text);
    if (root && root->first) {
        error = (Error){0};
        binder_read(root, shader_presets_schema(shader), presets,
                    storage_path(&ctx->storage, name.text).text, &error);
        storage_report(&ctx->storage, &error);
    } else if (root) {
        storage_write(&ctx->storage, name.text, resources_find(&ctx->resources, stock.text));
    }
    platform_unlock(lock);
    document_free(root);
    return presets;
}

static char *preset_setting(Context *ctx) {
    GameSettings *game = settings_for_game(ctx);
    return game->shader == SHADER_POSTFX ? game->postfx_preset : game->crtpi_preset;
}

// The one that the settings name, or else the first.
static const ShaderPreset *chosen_preset(Context *ctx) {
    const ShaderPresets *list = presets_for(ctx, chosen_shader(ctx));
    int index = list->presets_count - 1;
    while (index > 0 && SDL_strcasecmp(list->presets[index].name, preset_setting(ctx)) != 0) {
        index--;
    }
    return &list->presets[index];
}

// Nobody is told that a renderer lacks shaders unless they have asked for one.
static bool shader_works(Context *ctx) {
    const ShaderKind shader = chosen_shader(ctx);
    Error error = {0};
    const bool works =
        shader != SHADER_NONE && presenter_prepare(&ctx->video.presenter, ctx->gfx, shader, &error);
    if (error.text[0] && (ctx->video.presenter.backend || shader != ctx->game->shader)) {
        SDL_Log("%s", error.text);
        notice_show(ctx, tr(ctx, "shell.shader_failed"));
    }
    return works;
}

void video_begin(Context *ctx) {
    const bool shaded = !ctx->base->gameless && shader_works(ctx);
    presenter_begin(&ctx->video.presenter, ctx->gfx, &ctx->screen,
                    shaded ? chosen_shader(ctx) : SHADER_NONE, shaded ? chosen_preset(ctx) : NULL);
}

void video_shade(Context *ctx, bool aimed_at) {
    presenter_shade(&ctx->video.presenter, ctx->gfx, &ctx->screen, aimed_at);
}

void video_step_window(Context *ctx, int step) {
    static const SDL_Point sizes[] = {{320, 240},  {640, 480},  {960, 720},   {1120, 720},
                                      {1280, 720}, {1280, 960}, {1600, 1200}, {1920, 1440}};
    Options *options = &ctx->settings.now;
    const SDL_Point room = room_on_display(ctx);
    const int area = options->window_width * options->window_height;
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        const SDL_Point size = sizes[step > 0 ? i : COUNT_OF(sizes) - 1 - i];
        if ((size.x * size.y - area) * step > 0 && size.x <= room.x && size.y <= room.y) {
            options->window_width = size.x;
            options->window_height = size.y;
            options->fullscreen = ctx->launch.cabinet || ctx->launch.handheld;
            settings_changed(ctx);
            return;
        }
    }
}

void video_step_mode(Context *ctx, int step) {
    int count;
    int chosen;
    SDL_DisplayMode **modes = list_modes(ctx, &count, &chosen);
    char *name = ctx->settings.now.display_mode;
    const Phrase before = phrase("%s", name);
    // Modes that differ only in their colours share a name.
    for (int i = 0; i <= count && SDL_strcmp(name, before.text) == 0; i++) {
        chosen = (chosen + 1 + step + count + 1) % (count + 1) - 1;
        SDL_strlcpy(name, chosen < 0 ? "" : mode_name(modes[chosen]).text,
                    sizeof ctx->settings.now.display_mode);
    }
    SDL_free((void *)modes);
    settings_changed(ctx);
}

bool video_step_shader(Context *ctx, int step) {
    GameSettings *game = settings_for_game(ctx);
    if (!ctx->launch.handheld) {
        game->shader = (game->shader + step + SHADER_KINDS) % SHADER_KINDS;
        settings_changed(ctx);
    }
    const bool works = !ctx->launch.handheld && (game->shader == SHADER_NONE || shader_works(ctx));
    if (!works) {
        notice_show(ctx, tr(ctx, "shell.shader_failed"));
    }
    return works;
}

void video_step_preset(Context *ctx, int step) {
    if (chosen_shader(ctx) != SHADER_NONE) {
        const ShaderPresets *list = presets_for(ctx, chosen_shader(ctx));
        const int index = ((int)(chosen_preset(ctx) - list->presets) + step + list->presets_count) %
                          list->presets_count;
        SDL_strlcpy(preset_setting(ctx), list->presets[index].name, SHADER_PRESET_NAME_SIZE);
        settings_changed(ctx);
    }
}

// A browser goes full screen only just after a press, so there it is no setting.
void video_toggle_fullscreen(Context *ctx) {
    if (platform_is_browser()) {
        platform_set_fullscreen(ctx->screen.window, !platform_is_fullscreen(ctx->screen.window));
    } else {
        ctx->settings.now.fullscreen = !ctx->settings.now.fullscreen;
        settings_changed(ctx);
    }
}

const char *video_shader_name(Context *ctx) {
    static const char *const names[SHADER_KINDS] = {NULL, "PostFX", "CrtPi"};
    return chosen_shader(ctx) == SHADER_NONE ? tr(ctx, "shell.none") : names[chosen_shader(ctx)];
}

const char *video_preset_name(Context *ctx) {
    const char *name = chosen_shader(ctx) == SHADER_NONE ? "-" : chosen_preset(ctx)->name;
    return lang_text_or(&ctx->lang, phrase("shell.preset_%s", name).text, name);
}
