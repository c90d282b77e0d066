// Usage: bench-frames BALLOONS FLAGS...
// Times the frames of a bot's run, as fast as they come, and prints a JSON line. The flags are the
// game's own. Coffee Crisis is kept topped up to that many balloons.
#include "base/memory.h"
#include "games/coffee/rules/coffee.h"
#include "opening.h"
#include "shell/context.h"
#include "support/allocations.h"

#include <stdio.h>

enum { WARM_UP = 60, MOST_FRAMES = 1800 };

// Copies balloons to the other side of the field. Returns how many there are.
static int top_up(Run *run, int wanted) {
    if (SDL_strcmp(run->rules->id, "coffee") != 0 || run_mode(run).rounds) {
        return 0;
    }
    Coffee *game = (Coffee *)&run->state;
    for (int i = 0; i < game->balloon_count && game->balloon_count < int_min(wanted, MAX_BALLOONS);
         i++) {
        Balloon *copy = &game->balloons[game->balloon_count++];
        *copy = game->balloons[i];
        copy->x = FIXED_ONE * (30 + (game->phase_ticks * 37 + i * 53) % 260);
    }
    return game->balloon_count;
}

static void measure(App *app, int wanted) {
    Play *play = &app->ctx.play;
    while (!play->running) {
        app_tick(app);
        app_draw_finished(app);
    }
    match_seat_bots(play->match, ALL_SEATS, BOT_NOVICE);
    double times[MOST_FRAMES];
    int frames = -WARM_UP;
    int balloons = 0;
    int allocated = 0;
    for (; frames < MOST_FRAMES && !match_is_over(play->match); frames++) {
        if (frames == 0) {
            allocations = balloons = 0;
        }
        balloons += top_up(&play->match->run, wanted);
        const uint64_t started = SDL_GetTicksNS();
        app_tick(app);
        app_draw(app, 1);
        times[int_max(frames, 0)] = (double)(SDL_GetTicksNS() - started) / 1e6;
        // The frame that ends a run keeps its replay and opens a new screen, which is not play.
        if (!match_is_over(play->match)) {
            allocated = allocations;
        }
    }
    SDL_assert_release(frames > 0);
    double sum = 0;
    for (int i = 0; i < frames; i++) {
        sum += times[i];
    }
    SDL_qsort(times, (size_t)frames, sizeof *times, compare_times);
    printf("{\"median\":%f,\"mean\":%f,\"allocations\":%f,\"balloons\":%f}\n", times[frames / 2],
           sum / frames, (double)allocated / frames, (double)balloons / frames);
}

int main(int argc, char **argv) {
    if (argc < 3) {
        fputs("Usage: bench-frames BALLOONS FLAGS...\n", stderr);
        return EXIT_FAILURE;
    }
    allocations_leave_out_sdl();
    App *app = open_with_flags(argc - 2, argv + 2);
    measure(app, SDL_atoi(argv[1]));
    app_close(app);
    free(app);
    return EXIT_SUCCESS;
}
