// What play earns: medals, the looks that medals and stars unlock, and stamps in the calendar.
//
// A medal is saved the moment that it is earned. In play it only chimes and shows on the pause
// button; the end card then names it (next_goal.h).
#pragma once

#include "shell/game.h"
#include "shell/rewards/attempts.h"

// A game's prizes are its medals and then its looks, numbered together.
enum { MOST_PRIZES = MOST_MEDALS + MOST_LOOKS, NO_PRIZE = -1 };

typedef struct Rewards {
    Catalogue *catalogues; // One for each game, in the context's order.
    int shine_ticks;       // Left, for which the pause button shows a medal.

    // The news is what has been won since the player last saw an end card.
    const Game *news_game;
    uint32_t old_prizes; // A bit for each that had been won before.
    bool stamped;        // The latest run has stamped the calendar.
    bool news_is_due;    // The latest run has not reached its end card.
} Rewards;

bool rewards_open(Context *ctx, Error *error);
void rewards_close(Rewards *rewards);

const Catalogue *rewards_catalogue(const Context *ctx, const Game *game);

// Whether the current run can earn medals and stamps: it counts, and is played by the stock rules.
bool rewards_run_counts(const Context *ctx);

// These follow the run: as it starts, after each of its ticks, and as it stops for any reason.
void rewards_begin_run(Context *ctx);
void rewards_tick(Context *ctx);
void rewards_keep_near_misses(Context *ctx);
// For a run that has been decided. `attempts` are as they will be at its end.
void rewards_finish_run(Context *ctx, Attempts *attempts);

// Gives each game's pictures the look that the settings choose. One whose pictures a mod replaces
// wears none.
void rewards_dress(Context *ctx);
