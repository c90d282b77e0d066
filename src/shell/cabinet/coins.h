// Coins and credits. A credit pays for one player's run, or for coming back into one. A level that
// is cleared pays for the next. On free play nothing is asked for, and only a cabinet counts plays.
#pragma once

#include "shell/cabinet/till.h"
#include "shell/host.h"
#include "shell/match/match.h"

enum { COIN_FLASH_TICKS = 2 * TICKS_PER_SECOND };

typedef struct Coins {
    // What it works with. Its owner sets these once.
    const Game *const *games;
    const Host *host;
    const Settings *settings;
    struct Storage *storage;
    Audio *audio;
    const bool *is_waived; // Play is free for now, whatever the settings say.

    Till till;
    Till unsaved;       // The changes to it that have not reached its file.
    int owed;           // Credits that the run will cost when its first tick is played.
    int32_t paid_seats; // A bit for each that has played in this run.
    int flash_ticks;    // Ticks for which the sign is still lit by a coin, or by a start with none.
    // Ticks for which a Start that had no credit still waits for one.
    int asking_ticks[MAX_PLAYERS];
    int newcomer_ticks; // The same, for coins_admit_one.
} Coins;

bool coins_are_on(const Coins *coins);
int coins_credits(const Coins *coins);

// For a player who needs a dialog before they can join. It is true once, when they have asked and
// there is a credit for them. Call it on every tick, since a request waits for its coins.
bool coins_admit_one(Coins *coins, bool asks);

// The app calls this on every tick, whatever the scene.
void coins_tick(Coins *coins, const Input *input);

// It takes a run's price at its first tick, so one that is left at its goal card costs nothing. It
// holds Start back until there is a credit for it, and then charges whoever that has brought in.
MatchListener coins_listener(Coins *coins);
