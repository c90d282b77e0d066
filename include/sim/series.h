// A match of several rounds, which whoever wins the most of them takes. A mode keeps a Series in
// its state, asks series_turn on each tick what is due, and does that in its own way.
#pragma once

#include "sim/tick.h"

// How one round stands, or one level.
typedef enum RoundPhase { ROUND_READY, ROUND_PLAYING, ROUND_WON, ROUND_LOST } RoundPhase;

typedef struct SeriesFormat {
    int players;
    int most_rounds;
    int wins_needed;               // So many end it early; 0 if every round is played.
    int ready_ticks, result_ticks; // The pauses before and after each round.
} SeriesFormat;

// A winner is a player's number, from 1, and 0 is a draw.
typedef struct Series {
    int32_t round; // From 1.
    int32_t latest_winner;
    int32_t wins[MAX_PLAYERS];
    int32_t points[MAX_PLAYERS]; // Of all the rounds that have ended.
} Series;

typedef enum SeriesTurn {
    SERIES_GOES_ON,
    SERIES_STARTS_PLAY,
    SERIES_ENDS_ROUND,   // The mode calls series_score_round.
    SERIES_BEGINS_ROUND, // The mode adds one to `round`.
    SERIES_IS_OVER,
} SeriesTurn;

SeriesTurn series_turn(const Series *series, const SeriesFormat *format, RoundPhase phase,
                       int32_t phase_ticks, bool is_time_up);
void series_score_round(Series *series, const SeriesFormat *format, const int32_t *points);
bool series_has_more_rounds(const Series *series, const SeriesFormat *format);

// Drawn rounds can leave players level. Then their points decide, and then the mode's last resort.
typedef enum Decider { DECIDED_BY_ROUNDS, DECIDED_BY_POINTS, DECIDED_BY_LAST_RESORT } Decider;

typedef struct SeriesResult {
    int32_t winner;
    Decider decider;
} SeriesResult;

// `last_resort` is optional: a figure for each player, of which more is better.
SeriesResult series_result(const Series *series, const SeriesFormat *format,
                           const int32_t *last_resort);
