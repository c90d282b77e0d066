// The cabinet's count of coins and plays, kept in till.yaml. Every change is on the disk at once.
#pragma once

#include "shell/settings/settings.h"

enum { MOST_COUNTED = 999999999 };

typedef struct Till {
    int32_t version; // Of the file.
    int32_t unspent; // Coins that have not paid for anything yet.
    int32_t coins, continues;
    int32_t plays[MAX_GAMES]; // In the order of the games.
} Till;

typedef struct Coins Coins;

// Sets their `till` from the file, which another running copy may have changed.
void till_refresh(Coins *coins);
// Adds these counts, which may be negative, to what the file has.
void till_add(Coins *coins, Till change);
void till_clear(Coins *coins);
