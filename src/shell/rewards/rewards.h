// What play earns: medals, the looks that medals and stars unlock, and stamps in the calendar.
//
// A medal is saved the moment that it is earned. In play it only chimes and shows on the pause
// button; the end card then names it (next_goal.h).
#pragma once

#include "shell/match/match.h"
#include "shell/rewards/attempts.h"

// A game's prizes are its medals and then its looks, numbered together.
enum { MOST_PRIZES = MOST_MEDALS + MOST_LOOKS, NO_PRIZE = -1 };

typedef struct Rewards {
    // What it works with. Its owner sets these once.
    const Game *const *games;
    Assets *assets;
    Audio *audio;
    const struct Settings *settings;
    struct Players *players;
    const Progress *progress; // Whose prizes are shown.

    Catalogue *catalogues;          // One for each game, in the order of `games`.
    Attempts attempts[MAX_PLAYERS]; // Those of the latest run's seats.
    bool is_settled;                // That run has been decided, and what it earns has been kept.
    int shine_ticks;                // Left, for which the pause button shows a medal.

    // The news is what has been won since the player last saw an end card.
    const Game *news_game;
    char news_player[RECORD_ID_SIZE];
    uint32_t old_prizes; // A bit for each that had been won before.
    bool stamped;        // The latest run has stamped the calendar.
    bool news_is_due;    // The latest run has not reached its end card.
} Rewards;

bool rewards_open(Rewards *rewards, Error *error);
void rewards_close(Rewards *rewards);

const Catalogue *rewards_catalogue(const Rewards *rewards, const Game *game);

// It follows a run, and keeps what that earns.
MatchListener rewards_listener(Rewards *rewards);

// Whether there may be news of that game for the current player.
bool rewards_have_news(const Rewards *rewards, const Game *game);

// Gives each seat's pictures the look that its player has chosen. A game whose pictures a mod
// replaces wears none.
void rewards_dress(Rewards *rewards);
