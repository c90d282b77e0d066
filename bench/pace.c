// Usage: bench-pace ready|frames FLAGS...
// Runs the arcade in a window, and prints a JSON line. The flags are the game's own. `ready` gives
// the milliseconds until the lobby is sharp and takes input, at 60 frames a second. `frames` gives
// those of the frames that follow, as fast as they come.
#include "opening.h"
#include "shell/scene.h"
#include "sim/fixed.h"

#include <time.h>

enum { WARM_UP = 240, FRAMES = 900 };

static double now(void) {
    return (double)SDL_GetTicksNS() / 1e6;
}

static double time_frame(App *app) {
    const double started = now();
    run_frame(app);
    return now() - started;
}

static void wait_for_lobby(App *app) {
    for (int ticks = 1; director_scene(&app->director) != &lobby_scene ||
                        app->director.curtain > 0 || app->art_unfinished;
         ticks++) {
        // After a slow frame the ticks catch up, as they do in the program.
        for (; ticks < (int)(now() * TICKS_PER_SECOND / 1000) - 1; ticks++) {
            app_tick(app);
        }
        time_frame(app);
        SDL_DelayNS((Uint64)SDL_max(0, 1e6 * (ticks * 1000.0 / TICKS_PER_SECOND - now())));
    }
    printf("{\"ready\":%f}\n", now());
}

static void time_frames(App *app) {
    double times[FRAMES];
    for (int i = 0; i < WARM_UP || app->art_unfinished; i++) {
        time_frame(app);
    }
    for (int i = 0; i < FRAMES; i++) {
        times[i] = time_frame(app);
    }
    SDL_qsort(times, FRAMES, sizeof *times, compare_times);
    printf("{\"median\":%f,\"p99\":%f}\n", times[FRAMES / 2], times[FRAMES * 99 / 100]);
}

int main(int argc, char **argv) {
    now(); // SDL's clock starts when it is first read.
    if (argc < 3) {
        fputs("Usage: bench-pace ready|frames FLAGS...\n", stderr);
        return EXIT_FAILURE;
    }
    App *app = open_with_flags(argc - 2, argv + 2);
    if (SDL_strcmp(argv[1], "ready") == 0) {
        wait_for_lobby(app);
    } else {
        time_frames(app);
    }
    app_close(app);
    free(app);
    return EXIT_SUCCESS;
}
