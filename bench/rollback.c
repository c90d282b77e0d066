// Plays the replay that is named as an online match
// in which the input of the later half of its seats comes 30 ticks at a time. It prints what the
// rollbacks cost, and how many ticks later than offline a press shows at a round trip of 150 ms. It
// is built as WebAssembly.
#include "shell/online/rollback.h"
#include "games/coffee/rules/coffee.h"
#include "games/estrellitas/rules/estrellitas.h"
#include "games/selva/rules/selva.h"

#include <SDL3/SDL.h>
#include <stdio.h>

enum {
    MOST_ROLLBACKS = REPLAY_MAX_TICKS / PREDICTION_TICKS,
    ONE_WAY_TICKS = 5,
    PRESS_TICK = 200,
    PASSES = 5
};

static const Game games[] = {
    {.rules = &coffee_rules}, {.rules = &estrellitas_rules}, {.rules = &selva_rules}};

typedef struct Bench {
    Bytes file;
    Match *match;
    Peer peer;
    Rollback rollback;
    TickInput inputs[REPLAY_MAX_TICKS + INPUT_DELAY + 1]; // By tick.
    uint32_t ticks;
} Bench;

static void begin(Bench *bench, bool is_online) {
    Match *match = bench->match;
    Error error = {0};
    if (!match_start_replay(match, MATCH_LIVE, bench->file, &error)) {
        fprintf(stderr, "%s\n", error.text);
        exit(1);
    }
    for (bench->ticks = 0; playback_next(&match->playback, &bench->inputs[bench->ticks + 1]);) {
        bench->ticks++;
    }
    match_record(match);
    if (is_online) {
        const int32_t guest_seats =
            match->run.options.seats == ALL_SEATS ? ALL_SEATS & ~seats_first(2) : USUAL_GUEST_SEATS;
        peer_announce(&bench->peer, &match->run, guest_seats, bench->ticks);
        bench->peer.ledger.homes[1].standing.flags = STANDING_READY;
        rollback_begin(&bench->rollback, &bench->peer, match);
    }
}

static void hear_up_to(Bench *bench, uint32_t tick) {
    LedgerHome *other = &bench->peer.ledger.homes[1];
    other->lead = bench->peer.ledger.homes[0].lead;
    while (other->count < tick) {
        ledger_add_input(other, &bench->inputs[other->count + 1]);
    }
}

// Keeps, for each rollback, the least time of any pass, in milliseconds.
static void time_rollbacks(Bench *bench, double *least, bool is_first) {
    const Run *run = &bench->match->run;
    begin(bench, true);
    for (uint32_t step = 0; step < bench->ticks && !run->status.outcome; step++) {
        const bool arrives = step % PREDICTION_TICKS == 0;
        bench->rollback.skew = 0;
        if (arrives) {
            hear_up_to(bench, step);
        }
        const uint64_t started = SDL_GetTicksNS();
        rollback_step(&bench->rollback, &bench->inputs[run->tick + 1 + INPUT_DELAY]);
        const double taken = (double)(SDL_GetTicksNS() - started) / 1e6;
        if (arrives && (is_first || taken < least[step / PREDICTION_TICKS])) {
            least[step / PREDICTION_TICKS] = taken;
        }
        bench->match->news.count = 0;
    }
}

static int ticks_to_answer(Bench *bench, bool is_online) {
    const Run *run = &bench->match->run;
    begin(bench, is_online);
    int32_t resting_x = 0;
    int step = 0;
    for (; step <= PRESS_TICK || (run->status.player_x == resting_x && step < 2 * PRESS_TICK);
         step++) {
        TickInput input = run_idle_input(run);
        input.buttons[0] = step >= PRESS_TICK ? BUTTON_LEFT : 0;
        resting_x = run->status.player_x;
        if (is_online) {
            hear_up_to(bench, (uint32_t)int_max(0, step + INPUT_DELAY - ONE_WAY_TICKS));
            rollback_step(&bench->rollback, &input);
        } else {
            match_step(bench->match, &input);
        }
    }
    return step - PRESS_TICK;
}

int main(int argc, char **argv) {
    static Bench bench;
    static double least[MOST_ROLLBACKS + 1];
    bench.file.data = SDL_LoadFile(argv[argc - 1], &bench.file.size);
    Replay replay = {0};
    const Game *game = games;
    replay_open(&replay, bench.file, &(Error){0});
    while (game < games + COUNT_OF(games) - 1 && SDL_strcmp(game->rules->id, replay.game) != 0) {
        game++;
    }
    bench.match = match_create(game);
    for (int pass = 0; pass < PASSES; pass++) {
        time_rollbacks(&bench, least, pass == 0);
    }
    double worst = 0;
    for (int i = 0; i <= MOST_ROLLBACKS; i++) {
        worst = SDL_max(worst, least[i]);
    }
    const int longest = bench.rollback.counts.longest_rollback;
    const int offline = ticks_to_answer(&bench, false);
    printf("{\"worst\":%.3f,\"longest\":%d,\"offline\":%d,\"online\":%d}\n", worst, longest,
           offline, ticks_to_answer(&bench, true));
    return 0;
}
