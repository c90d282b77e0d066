// Brings back the runs that were suspended, as the arcade starts. Each is played again unseen, up
// to where it was, and then offered, paused. One that is turned down is left like any other.
#pragma once

#include "shell/match/match.h"
#include "shell/play/challenge.h"
#include "shell/records/suspended.h"

typedef struct Resume {
    SuspendedList waiting;
    int next;     // The index of the one that is being brought back.
    Match *match; // That one, until play_begin takes it.
    bool is_ready;
    bool offers_cup; // One that is going comes after the runs.

    // What the launch asked for, to go back to if every run is turned down.
    const Game *launch_game;
    Challenge launch_challenge;
} Resume;

// Looks for the current player's, unless the launch is for something in particular, such as a room
// or a replay.
void resume_open(Context *ctx);
void resume_close(Resume *resume);
bool resume_is_due(const Resume *resume);

// For the loading screen. Works on the next run for about that long, and sets how far it has got,
// from 0 to 1. It leads to the run once that is ready.
Next resume_work(Context *ctx, int milliseconds, float *done);

// Puts back what the launch asked for, once there is no run left to offer.
void resume_return_to_launch(Context *ctx);

// For play_begin, once `is_ready`: makes that run the players' match, with its seats as they were.
// What it returns lasts until resume_close.
const SuspendedRun *resume_take(Context *ctx);
