// Sees that nothing of the players' run is lost. It gives the run its identity, puts what it earns
// in the records on the tick that it is earned, and saves it every few seconds, so that it can be
// resumed whatever stops it.
#pragma once

#include "shell/records/suspended.h"
#include "shell/scene.h"

typedef struct Keeping {
    RunIdentity identity;
    // It can earn something: it is live, it is not cheated, and its rules are this arcade's.
    bool counts;
    bool is_finished; // It has been decided, and that is in the records.

    uint32_t saved_tick; // As of which it is suspended; 0 if it is not.
    uint8_t *buffer;     // For the file that is being written.
    LaterWrite write;
} Keeping;

// For play.c, as a run begins. `resumed` is NULL for a new one.
void keeping_begin_run(Context *ctx, const SuspendedRun *resumed);
// After each of its ticks.
void keeping_after_step(Context *ctx);
// As it ends or is left: its scores are entered as they stand, and it is no longer suspended.
void keeping_end_run(Context *ctx);

// For the app, on every tick. A run that is paused is saved just as it is.
void keeping_tick(Context *ctx, bool is_paused);

// For a program that is closing. It suspends the run, and returns false if that cannot be done, as
// in a cabinet. The run must then be ended in the usual way.
bool keeping_suspend(Context *ctx);
// For a page that may be closed with no further word, or may yet go on. It suspends the run, and
// also enters its scores as they stand. The final ones take their place.
void keeping_secure(Context *ctx);

// The run has stopped being one that can be trusted, and earns nothing more.
void keeping_stop_counting(Context *ctx);

void keeping_close(Keeping *keeping);

// Lets a run that has just been brought back be left without ending it. It is offered at the next
// start.
void keeping_put_off(Context *ctx);
// Says where the run's earnings go, if not to the tables and the map that are on show; or is "".
Phrase keeping_remark(const Context *ctx);
