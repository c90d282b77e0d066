// What the players' run leaves behind: its entries in the hi-score tables, and its replay.
//
// An entry is saved the moment that it is made, under the name that its seat last used. Whatever
// ends the run, each player's score is entered.
#pragma once

#include "shell/scene.h"
#include "shell/scores/scores.h"

// How one seat stands in the table after this run's entries.
typedef struct Placing {
    bool placed;
    int place;          // Of its best entry, from 0.
    bool unnamed;       // The player has not yet been asked whose the latest entries are.
    int32_t first_tick; // Of the earliest entry that their answer names. Those before have a name.
    Score kept;         // The entry that entries_keep made; its score is 0 if there is none.
} Placing;

typedef struct Entries {
    bool ranked; // This run enters the tables.
    char replay_name[SCORE_FILE_SIZE];
    Placing placings[MAX_PLAYERS];
    ScoreTable last_table; // The one that the latest run was played for.
} Entries;

// These follow the life of the players' match.
void entries_forget_run(Entries *entries);
void entries_begin_run(Context *ctx);
void entries_take_final_scores(Context *ctx);
void entries_end_run(Context *ctx);

// For a host that may be ended with no further warning: enters the scores as they stand, without
// ending the run. If it goes on after all, its final scores replace them.
void entries_keep(Context *ctx);

// Names a seat's latest entries, and remembers the name for that seat's next.
void entries_set_name(Context *ctx, int seat, const char *name);

// Whether the entry was made by the latest run.
bool entries_include(const Entries *entries, const Score *score);
