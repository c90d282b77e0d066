// The entries that the players' run makes in the hi-score tables.
//
// An entry is made the moment that a score is final, under its player's name or else under none. It
// belongs to a run, a seat and a credit, so making it again only brings it up to date. Peques makes
// none.
#pragma once

#include "shell/match/match.h"
#include "shell/scores/scores.h"

// How one seat stands in the table after this run's entries.
typedef struct Placing {
    bool placed;
    int place;    // Of its best entry, from 0.
    bool unnamed; // The player has not yet been asked whose the latest entries are.
    // Their answer names the entries of these credits and those between.
    int32_t first_credit, last_credit;
    char given_name[SCORE_NAME_SIZE]; // Their answer, which a run with no entry here may be shared
                                      // under.
} Placing;

typedef struct Entries {
    // What it works with. Its owner sets these once.
    Scores *scores;
    struct Settings *settings;
    struct Players *players;

    const Match *match;
    int finals_entered; // How many of the match's final scores.
    Placing placings[MAX_PLAYERS];
    ScoreTable last_table; // The one that the latest run was played for.
} Entries;

// Forgets the run before. The match must last until another is followed, and may be NULL.
void entries_follow(Entries *entries, const Match *match);

// The name that a seat last entered, which is only ever a suggestion. It is in a buffer of
// SCORE_NAME_SIZE.
char *entries_last_name(Entries *entries, int seat);

// Whether the run has a final score that is not entered yet.
bool entries_are_due(const Entries *entries);

// These two name `replay`, which is of the run so far, in all its entries. The first enters its
// final scores. The second also enters each score as it stands, and returns the best of those that
// has a place in the table, or 0.
void entries_enter_finals(Entries *entries, ReplayFile replay);
int32_t entries_enter_all(Entries *entries, ReplayFile replay, bool is_leaving);

// The name that a seat's latest entry has or, if there is none, that its next would; "" for none.
const char *entries_name(Entries *entries, int seat);

// Saves a name that is still being typed, so that it outlasts a reload.
void entries_draft_name(Entries *entries, int seat, const char *name);

// Names a seat's latest entries. Unless the lock is on, the name of one of the players gives them
// the seat, and any other becomes that of a player who has none.
void entries_set_name(Entries *entries, int seat, const char *name);

// Gives a seat's part in the run to that player or, with "", to a guest, who is yet to be named.
void entries_give(Entries *entries, int seat, const char *player);

// A seat that is yet to be asked for its name; NO_SEAT if there is none.
int entries_unnamed_seat(const Entries *entries);

// Whether the entry was made by the latest run.
bool entries_include(const Entries *entries, const Score *score);
