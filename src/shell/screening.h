// The replay that the viewer is to show, and the ways in which one comes and goes.
#pragma once

#include "shell/scores.h"
#include "shell/session.h"

typedef struct Screening {
    Blob file;
    const Game *game;
    uint32_t marked_tick;  // Where the entry's score was made; 0 for none.
    const SceneType *back; // Where closing the viewer leads; NULL for the lobby.
} Screening;

// Each leads to the viewer or, if the replay is missing or does not verify, says why and stays.
Next screening_open(Context *ctx, Bytes file);
Next screening_open_path(Context *ctx, const char *path);
Next screening_open_entry(Context *ctx, const Score *score);
// That game's last run or, with NULL, the last of any.
Next screening_open_last(Context *ctx, const Game *game);

// A download in a browser; elsewhere a file in Downloads, or under --home. It says where.
void screening_export(Context *ctx, const Replay *replay, Bytes file);
