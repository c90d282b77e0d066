// The cabinet's count of coins and plays, kept in till.yaml. Every change is on the disk at once.
#pragma once

#include "shell/settings/settings.h"

enum { MOST_COUNTED = 999999999 };

typedef struct Till {
    int32_t version; // Of the file.
    int32_t unspent; // Coins that have not paid for anything yet.
    int32_t coins, continues;
    int32_t plays[MAX_GAMES]; // In the order of the context's games.
} Till;

Till till_load(Context *ctx);
// Writes ctx->coins.till.
void till_save(Context *ctx);
