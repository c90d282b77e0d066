// The host for a desktop or a browser: the entry point and the frame loop, as SDL's main callbacks.
#include "app/command_line.h"
#include "app/flags.h"
#include "engine/audio/output.h"
#include "hosts/sdl/clock.h"

#include "app/link.h"
#include "hosts/sdl/page.h"
#include "hosts/sdl/speaker.h"

#include <stdio.h>

#define SDL_MAIN_USE_CALLBACKS
#include <SDL3/SDL_main.h>

typedef struct Program {
    App app;
    bool in_page; // A web page starts it, paces it and talks to it.
    Page page;
    Speaker speaker;
    Clock clock;
    uint64_t next_frame; // When the next frame is due, in nanoseconds.
} Program;

// SDL's callbacks can exit only with 0 or 1, and wrong usage must give 2.
static SDL_AppResult fail(const Error *error, int status) {
    platform_report_failure(error->text);
    if (status == EXIT_USAGE && !platform_system().page_owns_window) {
        fputs("Try `recreativa --help`.\n", stderr);
        exit(EXIT_USAGE);
    }
    return SDL_APP_FAILURE;
}

SDL_AppResult SDL_AppInit(void **appstate, int argc, char *argv[]) {
    Launch launch = {0};
    Error error = {0};
    Command command = COMMAND_PLAY;
    const bool in_page = platform_system().page_owns_window;
    if (in_page) {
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

    // Name entry has keys of its own on the screen.
    SDL_SetHint(SDL_HINT_ENABLE_SCREEN_KEYBOARD, "0");

    Program *program = *appstate = NEW(Program);
    program->in_page = in_page;
    const Host host = host_of_this_system(&launch);
    const int status = app_open(&program->app, &host, &launch, &error);
    if (status != EXIT_SUCCESS) {
        return fail(&error, status);
    }
    // The first picture goes up before the devices, which can be slow to answer.
    app_draw(&program->app, 1);
    speaker_open(&program->speaker, program->app.ctx.audio);
    SDL_InitSubSystem(SDL_INIT_GAMEPAD);
    if (in_page) {
        page_publish(&program->page, &program->app);
    }
    return SDL_APP_CONTINUE;
}

SDL_AppResult SDL_AppEvent(void *appstate, SDL_Event *event) {
    Program *program = appstate;
    app_handle(&program->app, event);
    speaker_set_playing(&program->speaker, !program->app.hidden);
    return SDL_APP_CONTINUE;
}

static void run_due_ticks(Program *program) {
    App *app = &program->app;
    for (int due = clock_advance(&program->clock, SDL_GetTicksNS(), app_speed(app)); due > 0;
         due--) {
        app_tick(app);
    }
}

// Sleeps out the frame where vsync has not. SDL's own pacing would spin.
static void pace(Program *program) {
    const int resting_ticks = app_resting_ticks(&program->app);
    const bool is_hushed = resting_ticks > 0 && audio_is_silent(program->app.ctx.audio);
    speaker_set_playing(&program->speaker, !program->app.hidden && !is_hushed);
    // A pad or a room would have to be polled, and could not end the wait.
    if (resting_ticks > 0 && !program->app.ctx.online->in_room && !SDL_HasJoystick()) {
        SDL_WaitEventTimeout(NULL, 1000 * resting_ticks / TICKS_PER_SECOND + 1);
        // The time slept belongs before the press that ended it, or a round would resume with a
        // jump.
        if (!program->app.hidden) {
            run_due_ticks(program);
        }
        return;
    }
    const Screen *screen = &program->app.ctx.screen;
    const SDL_DisplayMode *mode =
        SDL_GetCurrentDisplayMode(SDL_GetDisplayForWindow(screen->window));
    int vsync = 0;
    if (screen->renderer) {
        SDL_GetRenderVSync(screen->renderer, &vsync);
    }
    // With vsync, aim a little fast, so that the sleep never makes a frame miss it.
    const float refresh = mode && mode->refresh_rate > 1 ? mode->refresh_rate : TICKS_PER_SECOND;
    const float visible_rate = vsync ? refresh * 1.05F : refresh;
    const float rate = program->app.hidden ? 10 : visible_rate;
    const uint64_t now = SDL_GetTicksNS();
    if (program->next_frame > now) {
        SDL_DelayNS(program->next_frame - now);
    }
    program->next_frame = SDL_max(program->next_frame, now) + (uint64_t)(1e9F / rate);
}

// Gives the window the cursor and the text events that the scene wants.
static void follow_scene(const Context *ctx) {
    const bool mouse_unused = ctx->host.fills_screen && ctx->input.device != DEVICE_MOUSE;
    const bool wants_cursor = !ctx->hide_cursor && !mouse_unused;
    if (wants_cursor && !SDL_CursorVisible()) {
        SDL_ShowCursor();
    } else if (!wants_cursor && SDL_CursorVisible()) {
        SDL_HideCursor();
    }
    const bool has_guns = ctx->input.guns.kind != GUNS_NONE;
    if (ctx->screen.window && has_guns != SDL_GetWindowRelativeMouseMode(ctx->screen.window)) {
        SDL_SetWindowRelativeMouseMode(ctx->screen.window, has_guns);
    }
    if (ctx->screen.window && ctx->input.wants_text != SDL_TextInputActive(ctx->screen.window)) {
        platform_take_text(ctx->screen.window, ctx->input.wants_text);
    }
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
        gfx_note_resize(ctx->gfx);
    }
    if (!app->hidden) {
        run_due_ticks(program);
        app_draw(app, clock_blend(&program->clock));
    }
    if (program->in_page && !app->director.quit) {
        mirror_update(&program->page.mirror, app);
    }
    follow_scene(ctx);
    const bool is_uncovered = !director_is_covered(&app->director);
    platform_stay_awake(ctx->online->in_room ||
                        (is_uncovered && (ctx->play.running || ctx->base == &viewer_scene)));
    if (!program->in_page && !app->director.quit) {
        pace(program);
    }
    return SDL_APP_CONTINUE;
}

void SDL_AppQuit(void *appstate, SDL_AppResult result) {
    (void)result;
    Program *program = appstate;
    if (program) {
        SDL_SetEventFilter(NULL, NULL);
        speaker_close(&program->speaker);
        app_close(&program->app);
        const bool has_failed = program->app.ctx.launch->record_has_failed;
        free(program);
        if (has_failed) { // The last run is recorded as the arcade closes, too late to tell SDL.
            SDL_Quit();
            exit(EXIT_FAILURE);
        }
    }
}
