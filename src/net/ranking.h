// Which runs may enter the shared tables, and under what names. The server decides by this, and a
// client uses it to offer only what the server would take.
#pragma once

#include "base/phrase.h"
#include "sim/replay.h"

enum { SHARED_NAME_LETTERS = 12, SHARED_NAME_SIZE = 4 * SHARED_NAME_LETTERS + 1, SHARED_PAGE = 10 };

// A player's key has this many letters and digits.
enum { SHORTEST_PLAYER_KEY = 16, LONGEST_PLAYER_KEY = 64 };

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

// What is played, whoever plays it: "coffee.original.normal.arcade" or
// "coffee.story.level3.normal".
Phrase ranking_course(const Rules *rules, const RunOptions *options);
// The course and then ".1p". A day's level has "coffee.day.20270131.1p", and `original` on that
// day's seed has "coffee.daily.20270131.1p".
Phrase ranking_table(const Rules *rules, const RunOptions *options, int players, int32_t day);

// What a seat's first credit, or its part in a level, comes to. It begins with only `seat` set.
typedef struct Credit {
    int seat;
    bool is_over;
    int32_t score;
    uint32_t ticks; // How long a level took to win; 0 in any other mode.
    int players;
    // It is of what happened, and not of what was pressed, so no harmless change of input alters
    // it.
    Hash fingerprint;
} Credit;

// Call the first after each tick of a replay, and the second after the last.
void ranking_follow(Credit *credit, const Run *run);
Objection ranking_conclude(const Credit *credit, const Run *run);
