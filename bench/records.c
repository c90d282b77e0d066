// Usage: bench-records fill DAYS HOME | suspend original|endless HOME | time HOME
// `fill` gives a home folder the records of ten runs a day, and `suspend` a two-hour run of Coffee
// Crisis. `time` prints a JSON line of milliseconds: to start, to resume any run, and to save.
#include "engine/data/tuning.h"
#include "games/coffee/rules/coffee.h"
#include "opening.h"
#include "shell/launch.h"
#include "shell/play/play.h"
#include "shell/play/resume.h"
#include "shell/progress/progress.h"
#include "shell/scores/scores.h"

enum { RUNS_A_DAY = 10, REPLAY_BYTES = 6000, SAVES = 41 };

static double now(void) {
    return (double)SDL_GetTicksNS() / 1e6;
}

static App *open_arcade(const char *home) {
    Launch launch = {.width = 320, .height = 240, .lazy = true};
    App *app = NEW(App);
    SDL_strlcpy(launch.home, home, sizeof launch.home);
    if (app_open(app, &(Host){0}, &launch, &(Error){0}) != EXIT_SUCCESS) {
        exit(EXIT_FAILURE);
    }
    return app;
}

// A run in one of the tables, under one of four names; and once a day, a stamp.
static void add_run(Context *ctx, int number, Rng *rng) {
    static uint8_t replay[REPLAY_BYTES];
    const ScoreTable *table = &ctx->scores->boards[rng_below(rng, ctx->scores->board_count)].table;
    Score entry = {
        .table = *table, .player = FIRST_PLAYER, .seat = 1, .is_final = true, .speed = 100};
    RunRecord run = {
        .players = {FIRST_PLAYER}, .finished = true, .begun = records_now(ctx->records)};
    SDL_memcpy(replay, &number, sizeof number);
    SDL_snprintf(entry.run, sizeof entry.run, "%016x", (unsigned)number);
    SDL_snprintf(entry.name, sizeof entry.name, "Name %d", number % 4);
    SDL_strlcpy(run.run, entry.run, sizeof run.run);
    SDL_strlcpy(run.game, table->game, sizeof run.game);
    entry.score = rng_between(rng, 1, 100000);
    entry.made = run.begun;
    entry.file = records_add_replay(ctx->records, (Bytes){.data = replay, .size = sizeof replay});
    records_put(ctx->records, RECORD_ENTRY, &entry);
    records_put(ctx->records, RECORD_RUN, &run);
    const int day = number / RUNS_A_DAY;
    progress_stamp(ctx->progress, table->game,
                   20200101 + day / 365 * 10000 + day % 365 / 31 * 100 + day % 365 % 31, false);
}

// The files are left as they are on an ordinary day: gathered, and a few small ones.
static void fill(Context *ctx, int days) {
    Rng rng = {1};
    const int count = days * RUNS_A_DAY;
    for (int i = 0; i < count; i++) {
        add_run(ctx, i, &rng);
        if (i % 500 == 0 || i >= count - 50) {
            records_save(ctx->records);
            records_tidy(ctx->records);
        }
    }
}

// Nobody lasts two hours honestly in `endless`, so there two bots are made safe. In `original` two
// players run about, and continue as often as they fall.
static void suspend(Context *ctx, const char *mode) {
    static Run run;
    static Recorder recorder;
    static uint8_t buffer[SUSPENDED_MAX_BYTES];
    RunOptions options = run_default_options(&coffee_rules, 1);
    options.seats = 3;
    options.mode = int_max(0, rules_find_mode(&coffee_rules, mode));
    options.invincible = options.mode > 0;
    tuning_load(ctx->resources, &coffee_rules, &options, false, &run.tuning, &(Error){0});
    run_start(&run, &coffee_rules, &options);
    recorder_start(&recorder);
    Bot bot = run_bot(&run, BOT_NOVICE);
    while (run.tick < REPLAY_MAX_TICKS - 1000 && !run.status.outcome) {
        TickInput input = run_bot_input(&run, &bot);
        for (int seat = 0; seat < 2 && options.mode == 0; seat++) {
            input.buttons[seat] = (uint16_t)((input.buttons[seat] & ~BUTTONS_FIRE) |
                                             (run.tick % 60 == 0 ? BUTTON_START : 0));
        }
        recorder_step(&recorder, &run, &input);
    }
    const SuspendedRun suspended = {.identity = {.run = "ffffffffffffffff"}, .local_seats = 3};
    Writer file = {.data = buffer, .capacity = sizeof buffer};
    if (run.status.outcome || !suspended_write(&suspended, &recorder, &run, &file)) {
        exit(EXIT_FAILURE);
    }
    storage_write(ctx->storage, suspended_path(suspended.identity.run, run.tick).text,
                  (Bytes){.data = buffer, .size = file.size});
}

static double time_tick(App *app) {
    const double started = now();
    app_tick(app);
    app->ctx.frame++;
    return now() - started;
}

// The longest tick of ten seconds of the resumed run, which saves it three times.
static void time_resuming(App *app) {
    const double started = now();
    while (director_scene(&app->director) != &offer_scene) {
        time_tick(app);
    }
    printf(",\"resume\":%f", now() - started);
    director_follow(&app->director, &app->ctx, CLOSE);
    double longest = 0;
    for (int i = 0; i < 10 * TICKS_PER_SECOND; i++) {
        longest = fmax(longest, time_tick(app));
    }
    printf(",\"suspend\":%f", longest);
    app->ctx.storage->is_read_only = true; // The run stays, for the next time.
}

// The tick on which a round ends saves its replay, its entry, its medals and the last run.
static void time_saving(App *app) {
    double times[SAVES];
    play_choose_game(&app->ctx, app->ctx.games[1]);
    for (int i = 0; i < SAVES; i++) {
        director_show(&app->director, &app->ctx, go_to(app->ctx.game->play, TRANSITION_CUT));
        match_seat_bots(app->ctx.play.match, 1 << 0, BOT_EXPERT);
        while (app->ctx.play.running) {
            times[i] = time_tick(app);
        }
    }
    SDL_qsort(times, SAVES, sizeof *times, compare_times);
    const double started = now();
    records_tidy(app->ctx.records);
    printf(",\"save\":%f,\"worst_save\":%f,\"gather\":%f", times[SAVES / 2], times[SAVES - 1],
           now() - started);
}

int main(int argc, char **argv) {
    if (argc < 3) {
        fputs("Usage: bench-records fill DAYS HOME | suspend MODE HOME | time HOME\n", stderr);
        return EXIT_FAILURE;
    }
    const double started = now();
    App *app = open_arcade(argv[argc - 1]);
    if (SDL_strcmp(argv[1], "fill") == 0) {
        fill(&app->ctx, SDL_atoi(argv[2]));
    } else if (SDL_strcmp(argv[1], "suspend") == 0) {
        suspend(&app->ctx, argv[2]);
    } else {
        printf("{\"start\":%f,\"records\":%d", now() - started,
               record_set_count(&app->ctx.records->all));
        (resume_is_due(app->ctx.resume) ? time_resuming : time_saving)(app);
        puts("}");
    }
    app_close(app);
    free(app);
    return EXIT_SUCCESS;
}
