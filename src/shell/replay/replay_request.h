// The ways in which a replay reaches the viewer, and leaves it as a file.
#pragma once

#include "shell/match/match.h"
#include "shell/scores/scores.h"

// The viewer's arguments. With none, it shows the launch's replay or else a demo.
typedef struct ReplayRequest {
    const Game *game;
    char saved_name[SCORE_FILE_SIZE]; // A file in replays/, or else "" for
    Bytes file;                       // these bytes.
    uint32_t marked_tick;             // Where the entry's score was made; 0 for none.
    const SceneType *back;            // Where closing the viewer leads; NULL for the lobby.
} ReplayRequest;

// Each leads to the viewer or, if the replay is missing or does not verify, says why and stays.
// `file` must last until the viewer has opened.
Next replay_request_bytes(Context *ctx, Bytes file);
Next replay_request_entry(Context *ctx, const Score *score);
// That game's last run or, with NULL, the last of any.
Next replay_request_last(Context *ctx, const Game *game);

// Tells the player why a replay cannot be shown.
void replay_refuse(Context *ctx, const Error *error);

// A copy of the replay that was asked for, which the caller frees.
Blob replay_request_load(Context *ctx, const ReplayRequest *request);

// A download in a browser; elsewhere a file in Downloads, or under --home. It says where.
void replay_export(Context *ctx, const Replay *replay, Bytes file);
