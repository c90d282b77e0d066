// The entry point and the frame loop, as SDL's main callbacks.
#include "app/clock.h"
#include "app/command_line.h"
#include "app/flags.h"
#include "app/hotkeys.h"
#include "app/link.h"
#include "app/page.h"

#include <stdio.h>

#define SDL_MAIN_USE_CALLBACKS
#include <SDL3/SDL_main.h>

typedef struct Program {
    App app;
    Page page;
    Clock clock;
    uint64_t next_frame;
} Program;

// SDL's callbacks can exit only with 0 or 1, and wrong usage must give 2.
static SDL_AppResult fail(const Error *error, int status) {
    platform_report_failure(error->text);
    if (status == EXIT_USAGE && !platform_is_browser()) {
        fputs("Try `recreativa --help`.\n", stderr);
        exit(EXIT_USAGE);
    }
    return SDL_APP_FAILURE;
}

SDL_AppResult SDL_AppInit(void **appstate, int argc, char *argv[]) {
    Launch launch = {0};
    Error error = {0};
    Command command = COMMAND_PLAY;
    if (platform_is_browser()) {
        link_parse(argc - 1, argv + 1, &launch);
    } else {
        command = command_line_parse(argc - 1, argv + 1, &launch, &error);
    }
    if (command == COMMAND_HELP || command == COMMAND_VERSION) {
        platform_print(command == COMMAND_HELP ? command_line_help
                                               : "recreativa " RECREATIVA_VERSION "\n");
        return SDL_APP_SUCCESS;
    }
    if (command != COMMAND_PLAY) {
        blob_free(&launch.replay);
        return fail(&error, command == COMMAND_WRONG_USAGE ? EXIT_USAGE : EXIT_FAILURE);
    }
    SDL_SetAppMetadata("Recreativa", RECREATIVA_VERSION, "recreativa");
    // One tap must act once, not again as a click.
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    // Closing the window goes through the lock; a signal to stop does not.
    SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");

    Program *program = *appstate = NEW(Program);
    const int status = app_open(&program->app, &launch, &error);
    if (status != EXIT_SUCCESS) {
        return fail(&error, status);
    }
    // The first picture goes up before the devices, which can be slow to answer.
    app_draw(&program->app, 1);
    audio_open_device(program->app.ctx.audio);
    SDL_InitSubSystem(SDL_INIT_GAMEPAD);
    if (platform_is_browser()) {
        SDL_SetEventFilter(hotkeys_filter_browser, &program->app.ctx);
    }
    page_publish(&program->page, &program->app);
    return SDL_APP_CONTINUE;
}

SDL_AppResult SDL_AppEvent(void *appstate, SDL_Event *event) {
    Program *program = appstate;
    app_handle(&program->app, event);
    return SDL_APP_CONTINUE;
}

// Sleeps out the frame where vsync has not. SDL's own pacing would spin.
static void pace(Program *program) {
    const Screen *screen = &program->app.ctx.screen;
    const SDL_DisplayMode *mode =
        SDL_GetCurrentDisplayMode(SDL_GetDisplayForWindow(screen->window));
    int vsync = 0;
    SDL_GetRenderVSync(screen->renderer, &vsync);
    // With vsync, aim a little fast, so that the sleep never makes a frame miss it.
    const float refresh = mode && mode->refresh_rate > 1 ? mode->refresh_rate : TICKS_PER_SECOND;
    const float rate = program->app.hidden ? 10 : refresh * (vsync ? 1.05F : 1);
    const uint64_t now = SDL_GetTicksNS();
    if (program->next_frame > now) {
        SDL_DelayNS(program->next_frame - now);
    }
    program->next_frame = SDL_max(program->next_frame, now) + (uint64_t)(1e9F / rate);
}

SDL_AppResult SDL_AppIterate(void *appstate) {
    Program *program = appstate;
    App *app = &program->app;
    Context *ctx = &app->ctx;
    if (app->director.quit) {
        return app->failure.text[0] ? fail(&app->failure, EXIT_FAILURE) : SDL_APP_SUCCESS;
    }
    platform_follow_refresh();
    if (screen_measure(&ctx->screen)) {
        rasters_note_resize(ctx->gfx->rasters);
    }
    if (!app->hidden) {
        for (int due = clock_advance(&program->clock, SDL_GetTicksNS(), app_speed(app)); due > 0;
             due--) {
            app_tick(app);
        }
        app_draw(app, clock_blend(&program->clock));
    }
    const bool unused =
        (ctx->launch.cabinet || ctx->launch.handheld) && ctx->input.device != DEVICE_MOUSE;
    if ((ctx->hide_cursor || unused) == SDL_CursorVisible()) {
        (SDL_CursorVisible() ? SDL_HideCursor : SDL_ShowCursor)();
    }
    if (!platform_is_browser() && !app->director.quit) {
        pace(program);
    }
    return SDL_APP_CONTINUE;
}

void SDL_AppQuit(void *appstate, SDL_AppResult result) {
    (void)result;
    Program *program = appstate;
    if (program) {
        SDL_SetEventFilter(NULL, NULL);
        app_close(&program->app);
        free(program);
    }
}
