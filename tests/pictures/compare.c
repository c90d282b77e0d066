// Draws every scene the fast way over a run of frames, and compares with the plain way. It needs no
// test library, so that the ARM build can run it too. It exits with 1 if any scene differs.
#include "app/app.h"
#include "app/registry.h"
#include "engine/software/software.h"
#include "engine/video/frame.h"
#include "pictures/plain.h"
#include "shell/launch.h"

#include <stdio.h>

// Of 255, in any channel. Half of it is for a large sprite's tint, which moves in 32 steps.
enum { TOLERANCE = 8 };
// The three frames have 260,866 pixels. Those on an edge, where either side is right, are left out.
enum { FEWEST_PIXELS = 150000 };
enum { RUN_FRAMES = 9, TICKS_A_FRAME = 5 };

// Frames are drawn one over another, so whatever one leaves behind is there when the last is
// compared.
static void run_frames(App *app, int frames) {
    Compositor *compositor = app->ctx.gfx->compositor;
    for (int frame = 1; frame <= frames; frame++) {
        for (int tick = 0; tick < (frame % 2 ? 1 : TICKS_A_FRAME); tick++) {
            app_tick(app);
        }
        compositor->kind = &software_compositor;
        if (frame == frames) {
            plain_watch(compositor);
        }
        app->still_frames = 0;
        app_draw(app, 0.5F);
    }
}

// The compositor is not told, and keeps all that it has.
static void resize(App *app, int width, int height) {
    Screen *screen = &app->ctx.screen;
    SDL_Surface *old = screen->surface;
    screen->surface = SDL_CreateSurface(width, height, old->format);
    SDL_DestroySurface(old);
    screen_measure(screen);
}

static bool compare(const SceneType *scene, const Game *game, int mode) {
    Launch launch = {.game = game, .scene = scene, .lazy = true, .width = 400, .height = 250};
    App *app = NEW(App);
    if (mode > 0) {
        SDL_strlcpy(launch.mode, rules_mode(game->rules, mode).name, sizeof launch.mode);
    }
    plain_disagreement = (Disagreement){0};
    if (app_open(app, &(Host){0}, &launch, &(Error){0}) == EXIT_SUCCESS) {
        Context *ctx = &app->ctx;
        if (ctx->play.running) {
            match_seat_bots(ctx->play.match, ALL_SEATS, BOT_EXPERT);
        }
        for (int tick = 0; tick < 400 && ctx->play.running && !scene->overlay; tick++) {
            app_tick(app);
        }
        app_draw_finished(app);
        run_frames(app, RUN_FRAMES);
        resize(app, 243, 331);
        run_frames(app, RUN_FRAMES);
        ctx->screen.overscan = (Point){0.04F, 0.02F};
        screen_measure(&ctx->screen);
        run_frames(app, 3);
    }
    app_close(app);
    free(app);
    const bool agrees =
        plain_disagreement.worst <= TOLERANCE && plain_disagreement.pixels > FEWEST_PIXELS;
    printf("%s %s %s: %d, in %d pixels\n", agrees ? "ok" : "DIFFERS", scene->name, launch.mode,
           plain_disagreement.worst, (int)plain_disagreement.pixels);
    return agrees;
}

int main(void) {
    bool agree = true;
    const Game *game;
    const SceneType *scene;
    for (int i = 0; (scene = registry_scene_at(i, &game)); i++) {
        const int modes = game && scene == game->play ? rules_mode_count(game->rules) : 1;
        for (int mode = 0; mode < modes; mode++) {
            agree &= compare(scene, game, mode);
        }
    }
    SDL_Quit();
    return agree ? EXIT_SUCCESS : EXIT_FAILURE;
}
