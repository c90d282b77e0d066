// On what terms a run is played: which run it is, what it costs, and toward what it counts. They
// are worked out once, as it begins, and all who follow the run go by them.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { RECORD_ID_SIZE = 17, MOD_ID_SIZE = 13 }; // Bytes, each with its NUL.

// Seconds since 2020 began. A device never gives the same one twice, and never goes back.
typedef int32_t Moment;

// What a run is given at its first tick, and keeps through anything.
typedef struct RunIdentity {
    char run[RECORD_ID_SIZE];
    char mod[MOD_ID_SIZE]; // Whose tables and map it is played for; "" for the stock game's.
    int32_t day;           // Of the daily challenge that it is, as 20270131; otherwise 0.
    Moment begun;
} RunIdentity;

typedef enum Earning {
    EARNS_RECORD = 1 << 0, // It is remembered, and can be resumed. Each of the others needs this.
    EARNS_SCORES = 1 << 1,
    EARNS_STARS = 1 << 2,
    EARNS_MEDALS = 1 << 3, // And stamps in the calendar.
} Earning;

// When a level was decided, and with how many points. The sooner is better, and then the higher.
typedef struct Feat {
    uint32_t ticks; // 0 if there is no such result.
    int32_t score;
} Feat;

static inline bool feat_matches(Feat own, Feat other) {
    return own.ticks > 0 &&
           (own.ticks < other.ticks || (own.ticks == other.ticks && own.score >= other.score));
}

typedef struct Terms {
    RunIdentity identity;
    unsigned
        earns; // Earning bits. They are cleared if the run stops being one that can be trusted.
    int32_t earning_seats; // A bit for each seat whose scores are entered here.
    int price;             // Credits, due at its first tick.
    bool is_shared;        // It is a room's match.
    bool is_challenge;     // Its seed was chosen.
    int32_t beat;          // The challenge's score to beat; 0 for none.
    Feat expert; // The expert bot's, if it earns stars. To match it is the level's last prize.
} Terms;
