#include "sim/series.h"

#include "sim/rules.h"

// Those of the seats whose figure is the greatest.
static int32_t leaders(int32_t seats, const int32_t *figures) {
    int32_t best = 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (!(seats >> seat & 1)) {
            continue;
        }
        if (!best || figures[seat] > figures[seats_lowest(best)]) {
            best = 1 << seat;
        } else if (figures[seat] == figures[seats_lowest(best)]) {
            best |= 1 << seat;
        }
    }
    return best;
}

static int32_t winner_of(int32_t seats) {
    return seats_count(seats) == 1 ? seats_lowest(seats) + 1 : 0;
}

bool series_has_more_rounds(const Series *series, const SeriesFormat *format) {
    const int32_t most_wins = series->wins[seats_lowest(leaders(ALL_SEATS, series->wins))];
    return series->round < format->most_rounds &&
           (format->wins_needed == 0 || most_wins < format->wins_needed);
}

SeriesTurn series_turn(const Series *series, const SeriesFormat *format, RoundPhase phase,
                       int32_t phase_ticks, bool is_time_up) {
    if (phase == ROUND_READY && phase_ticks >= format->ready_ticks) {
        return SERIES_STARTS_PLAY;
    }
    if (phase == ROUND_PLAYING && is_time_up) {
        return SERIES_ENDS_ROUND;
    }
    if (phase == ROUND_WON && phase_ticks >= format->result_ticks) {
        return series_has_more_rounds(series, format) ? SERIES_BEGINS_ROUND : SERIES_IS_OVER;
    }
    return SERIES_GOES_ON;
}

void series_score_round(Series *series, const SeriesFormat *format, const int32_t *points) {
    series->latest_winner = winner_of(leaders(seats_first(format->players), points));
    for (int seat = 0; seat < format->players; seat++) {
        series->points[seat] += points[seat];
        series->wins[seat] += series->latest_winner == seat + 1;
    }
}

SeriesResult series_result(const Series *series, const SeriesFormat *format,
                           const int32_t *last_resort) {
    const int32_t *const figures[] = {[DECIDED_BY_ROUNDS] = series->wins,
                                      [DECIDED_BY_POINTS] = series->points,
                                      [DECIDED_BY_LAST_RESORT] = last_resort};
    int32_t seats = seats_first(format->players);
    for (int decider = 0; decider < COUNT_OF(figures) && figures[decider]; decider++) {
        seats = leaders(seats, figures[decider]);
        if (winner_of(seats)) {
            return (SeriesResult){.winner = winner_of(seats), .decider = (Decider)decider};
        }
    }
    return (SeriesResult){0};
}
