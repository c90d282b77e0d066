#include "app/app.h"

#include "app/flags.h"
#include "app/hotkeys.h"
#include "app/registry.h"
#include "engine/data/packer.h"

// For rasterising large art. Behind the curtain no one sees a slow frame; sound still needs turns.
enum { WORK_MILLISECONDS = 6, WORK_UNSEEN_MILLISECONDS = 24 };

bool app_open_resources(Resources *resources, Error *error) {
    Blob pack;
    char path[PATH_SIZE];
    Error cause = {0};
    const ReadResult result = platform_read_pack(&pack, path, sizeof path, &cause);
    const char *const data_folder = RECREATIVA_DATA_FOLDER; // "" in a release.
    if (result == READ_MISSING && data_folder[0]) {
        return packer_build(data_folder, registry_data_groups, RECREATIVA_FONT, &pack, error) &&
               resources_open(resources, pack, error);
    }
    if (result != READ_OK) {
        return error_add(error, "%s", cause.text);
    }
    return resources_open(resources, pack, &cause) || error_add(error, "%s: %s", path, cause.text);
}

static void choose_folders(Context *ctx) {
    const Launch *launch = &ctx->launch;
    SDL_strlcpy(ctx->storage.home, launch->home, PATH_SIZE);
    if (!launch->home[0] && !launch->offscreen) {
        platform_home(ctx->storage.home, PATH_SIZE);
    }
    const bool home_has_mods = ctx->storage.home[0] && !platform_is_browser() &&
                               SDL_GetPathInfo(storage_path(&ctx->storage, "mods").text, NULL);
    SDL_strlcpy(ctx->resources.mods, launch->mods, PATH_SIZE);
    if (!launch->mods[0] && home_has_mods) {
        SDL_strlcpy(ctx->resources.mods, storage_path(&ctx->storage, "mods").text, PATH_SIZE);
    }
}

static bool check_language(const Context *ctx, Error *error) {
    const char *codes[32] = {0};
    for (int i = 0; i < COUNT_OF(codes) - 1; i++) {
        codes[i] = lang_code(&ctx->assets, i);
    }
    return flags_choice("--lang", ctx->launch.lang, codes, "", &(int32_t){0}, error);
}

int app_open(App *app, const Launch *launch, Error *error) {
    Context *ctx = &app->ctx;
    ctx->games = registry_games;
    ctx->launch = *launch;
    ctx->game = launch->game ? launch->game : registry_games[0];
    SDL_Time now = 0;
    SDL_GetCurrentTime(&now);
    ctx->rng.state = launch->offscreen && !launch->home[0] ? 0 : (uint64_t)now;

    choose_folders(ctx);
    if (!app_open_resources(&ctx->resources, error) ||
        !assets_open(&ctx->assets, &ctx->resources, registry_data_groups, error)) {
        return EXIT_FAILURE;
    }
    if (!check_language(ctx, error)) {
        return EXIT_USAGE;
    }
    const ScreenOptions screen = {launch->width,    launch->height,    launch->fullscreen,
                                  launch->renderer, launch->offscreen, launch->density};
    if (!screen_open(&ctx->screen, &screen, error) ||
        !(ctx->gfx = gfx_create(ctx->screen.renderer, &ctx->assets, error))) {
        return EXIT_FAILURE;
    }
    ctx->audio = audio_create(&ctx->assets);
    settings_load(ctx);
    scores_open(&ctx->scores, &ctx->storage);
    director_show(&app->director, ctx,
                  launch->offscreen && launch->scene ? launch->scene : &preload_scene);
    return EXIT_SUCCESS;
}

void app_close(App *app) {
    Context *ctx = &app->ctx;
    director_close(&app->director, ctx);
    play_close(ctx);
    pads_close(&ctx->input.pads);
    audio_destroy(ctx->audio);
    gfx_destroy(ctx->gfx);
    screen_close(&ctx->screen);
    scores_close(&ctx->scores);
    assets_close(&ctx->assets);
    resources_close(&ctx->resources);
    blob_free(&ctx->launch.replay);
}

static void set_hidden(App *app, bool hidden) {
    app->hidden = hidden;
    audio_suspend(app->ctx.audio, hidden);
}

void app_handle(App *app, const SDL_Event *event) {
    Context *ctx = &app->ctx;
    switch (event->type) {
    case SDL_EVENT_QUIT:
        app->director.quit = true;
        break;
    case SDL_EVENT_WINDOW_HIDDEN:
    case SDL_EVENT_WINDOW_MINIMIZED:
        set_hidden(app, true);
        break;
    case SDL_EVENT_WINDOW_SHOWN:
    case SDL_EVENT_WINDOW_RESTORED:
    case SDL_EVENT_WINDOW_MAXIMIZED:
        set_hidden(app, false);
        break;
    case SDL_EVENT_RENDER_DEVICE_RESET:
        gfx_drop_textures(ctx->gfx);
        break;
    case SDL_EVENT_KEY_DOWN:
        if (hotkeys_handle(ctx, &event->key)) {
            return;
        }
        break;
    default:
        break;
    }
    input_handle(&ctx->input, event, &ctx->screen);
}

void app_tick(App *app) {
    Context *ctx = &app->ctx;
    input_begin_tick(&ctx->input);
    director_tick(&app->director, ctx, app->art_unfinished);
    notices_tick(ctx);
    input_end_tick(&ctx->input);
}

static void draw(App *app, float blend, int work_milliseconds) {
    Context *ctx = &app->ctx;
    gfx_begin(ctx->gfx, ctx->screen.density);
    director_draw(&app->director, ctx, blend);
    notices_draw(ctx);
    SDL_RenderPresent(ctx->screen.renderer);
    ctx->frame++;
    app->art_unfinished = rasters_work(ctx->gfx->rasters, work_milliseconds);
}

void app_draw(App *app, float blend) {
    draw(app, blend, app->director.curtain == 1 ? WORK_UNSEEN_MILLISECONDS : WORK_MILLISECONDS);
}

void app_draw_finished(App *app) {
    draw(app, 1, INT32_MAX);
    draw(app, 1, 0);
}
