// The ways in which a replay reaches the viewer, and leaves it as a file.
#pragma once

#include "shell/match/match.h"
#include "shell/scores/scores.h"

// The viewer's arguments. With none, it shows the launch's replay or else a demo.
typedef struct ReplayRequest {
    const Game *game;
    char saved_name[REPLAY_NAME_SIZE]; // The name of a file in replays/, or "" to use `file`.
    Bytes file;                        // The replay itself, when there is no `saved_name`.
    uint32_t marked_tick;  // The tick on which a table entry's score was made; 0 for none.
    const SceneType *back; // Where closing leads if nothing is waiting; NULL for the lobby.
} ReplayRequest;

// Each leads to the viewer or, if the replay is missing or does not verify, says why and stays.
// `file` must last until the viewer has opened.
Next replay_request_bytes(Context *ctx, Bytes file);
Next replay_request_entry(Context *ctx, const Score *score);
// Asks for that game's last run or, with NULL, the last run of any game.
Next replay_request_last(Context *ctx, const Game *game);

// A copy of the replay that was asked for, which the caller frees.
Blob replay_request_load(Context *ctx, const ReplayRequest *request);

// Saves a file for the player and says where it went. In a browser it is a download; elsewhere
// it is a file in Downloads, or under --home.
bool export_file(Context *ctx, const char *name, Bytes file);
// Does that with a replay, if the lock allows.
void replay_export(Context *ctx, const Replay *replay, Bytes file);
