// A challenge is a seed, a mode, a difficulty and a preset, played on the game's own field: the
// same run for whoever takes it up. While one is on, the game's settings show its difficulty and
// preset, unsaved, and choosing another of either leaves it.
#pragma once

#include "base/phrase.h"
#include "shell/game.h"
#include "sim/run.h"

typedef struct Challenge {
    const Game *game; // NULL when there is none.
    uint32_t seed;
    int32_t mode, difficulty, preset;
    int32_t stage; // The level, in a mode that has levels; otherwise 0.
    int32_t beat;  // The score to beat; 0 for none.
    // It only fixes the field. Each run has a new seed, as the all-time shared tables ask.
    bool is_ranked;
    bool has_ghost; // Its runs are played beside the one in ghost.h.
} Challenge;

// The UTC date, as 20270131.
int32_t challenge_date(int days_ago);
// Whether that is today's date or yesterday's.
bool challenge_is_recent(int32_t date);

// The game's daily level or, if it has none, `original`. Its seed is today's date.
Challenge challenge_of_the_day(const Game *game);
// What --challenge or a link asks for.
Challenge challenge_from_launch(const Context *ctx);
// The same run again, with that score to beat.
Challenge challenge_of_run(const Game *game, const Run *run, int32_t beat);
// The same, for anyone's arcade. It has no score to beat if the run was cheated or modded.
Challenge challenge_from_run(const Context *ctx, const Run *run, int32_t score);

// For a game whose field follows the window: rounds on the one field that the shared tables take.
Challenge challenge_ranked(const Context *ctx);
// Whether to show a button for one, and what that button does.
bool challenge_offers_ranked(const Context *ctx);
Next challenge_play_ranked(Context *ctx);

// From now on, its game's runs are this challenge.
void challenge_begin(Context *ctx, Challenge challenge);
// Begins it, and leads to its game.
Next challenge_take_up(Context *ctx, Challenge challenge);
// Goes back to ordinary play, with the player's own difficulty and preset.
void challenge_leave(Context *ctx);
// Whether the current game's runs are a challenge.
bool challenge_is_on(const Context *ctx);

// For the app, after each tick: leaves a challenge whose difficulty or preset has been changed.
void challenge_follow_settings(Context *ctx);

// "📅 Challenge · beat 1200", for the one that is on.
Phrase challenge_title(const Context *ctx);
// Copies its link to the clipboard, and shows it.
void challenge_share(Context *ctx, Challenge challenge);
