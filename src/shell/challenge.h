// A challenge is a seed, a difficulty and a preset, played on the game's own field: the same run
// for whoever takes it up.
#pragma once

#include "engine/phrase.h"
#include "shell/game.h"

typedef struct Challenge {
    const Game *game; // NULL when there is none.
    uint32_t seed;
    int32_t difficulty, preset;
} Challenge;

// Its seed is the UTC date, as 20270131.
Challenge challenge_of_the_day(const Game *game);
// What --challenge asks for.
Challenge challenge_from_launch(const Context *ctx);

// Leads to its game, whose runs are this challenge until another is chosen in the lobby.
Next challenge_take_up(Context *ctx, Challenge challenge);
// Copies its link to the clipboard, and shows it.
void challenge_share(Context *ctx, Challenge challenge);
