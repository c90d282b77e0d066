// Which runs may enter the shared tables, and under what names. The server decides by this, and a
// client uses it to offer only what the server would take.
#pragma once

#include "base/phrase.h"
#include "sim/replay.h"

enum { SHARED_NAME_LETTERS = 12, SHARED_NAME_SIZE = 4 * SHARED_NAME_LETTERS + 1, SHARED_PAGE = 10 };

// Why a run is refused.
typedef enum Objection {
    OBJECTION_NONE,
    OBJECTION_NAME,
    OBJECTION_REPLAY, // It is damaged, or does not play to its result.
    OBJECTION_RELEASE,
    OBJECTION_TUNING,
    OBJECTION_CHEATED,
    OBJECTION_SLOWED,
    OBJECTION_ASSISTED,
    OBJECTION_FIELD,
    OBJECTION_UNRANKED,
    OBJECTION_DAY,
    OBJECTION_UNFINISHED,
    OBJECTIONS,
} Objection;

// A word for programs, and a sentence in English.
const char *objection_name(Objection objection);
const char *objection_text(Objection objection);

// Whether the name screen could have given it: UTF-8, 1 to 12 letters, and single spaces within.
bool ranking_allows_name(const char *name);

// Judges what can be told without playing the run. `day` is that of the daily challenge that it
// claims to be, as 20270131, or else 0.
Objection ranking_check(const Run *run, int32_t speed, int32_t day);

// "coffee.original.normal.arcade.1p" or, for a day, "coffee.daily.20270131.1p".
Phrase ranking_table(const Rules *rules, const RunOptions *options, int players, int32_t day);

// What a seat's first credit comes to.
typedef struct Credit {
    int seat;
    bool is_over;
    int32_t score;
    int players;
    // It is of what happened, and not of what was pressed, so no harmless change of input alters
    // it.
    Hash fingerprint;
} Credit;

// Plays a run begun by replay_start to its end.
Objection ranking_play(const Replay *replay, Run *run, int seat, Credit *credit, Error *error);
