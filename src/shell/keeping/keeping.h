// Sees that nothing of the players' run is lost. It puts what the run earns
// in the records on the tick that it is earned, and saves it every few seconds, so that it can be
// resumed whatever stops it.
#pragma once

#include "shell/host.h"
#include "shell/keeping/entries.h"
#include "shell/records/suspended.h"

typedef struct Keeping {
    // What it works with. Its owner sets these once.
    const Host *host;
    Launch *launch;
    const Input *input;

    Storage *storage;
    Records *records;
    struct Players *players;
    struct Rulebooks *rulebooks;
    Entries *entries;
    struct Notices *notices;

    const Match *match;  // The latest to have begun.
    bool is_finished;    // It has been decided, and that is in the records.
    uint32_t saved_tick; // As of which it is suspended; 0 if it is not.
    uint8_t *buffer;     // For the file that is being written.
    LaterWrite write;
} Keeping;

// As a run ends or is left, its scores are entered as they stand, and it is no longer suspended.
// That saves the records, so it must be told after any listener that adds to them.
MatchListener keeping_listener(Keeping *keeping);

// The next three are for while a run is going.

// For the app, on every tick. A run that is paused is saved just as it is.
void keeping_tick(Keeping *keeping, bool is_paused);

// For a program that is closing. It suspends the run, and returns false if that cannot be done, as
// in a cabinet. The run must then be ended in the usual way.
bool keeping_suspend(Keeping *keeping);
// For a page that may be closed with no further word, or may yet go on. It suspends the run, and
// also enters its scores as they stand. The final ones take their place.
void keeping_secure(Keeping *keeping);

// For a run whose terms have been taken away: it is no longer suspended.
void keeping_withdraw(Keeping *keeping);

void keeping_close(Keeping *keeping);
