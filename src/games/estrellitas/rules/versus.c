// `versus`: the best of three rounds. Whoever loses a round plays the next with a wide bag.
#include "games/estrellitas/rules/outing_modules.h"

enum { DIZZY_TICKS = 30 };

static const SeriesFormat format = {.players = BAGS,
                                    .most_rounds = MOST_ROUNDS,
                                    .wins_needed = ROUNDS_TO_WIN,
                                    .ready_ticks = 110,
                                    .result_ticks = 150};

SeriesResult versus_result(const Outing *outing) {
    return series_result(&outing->series, &format, NULL);
}

static void begin_round(const OutingStep *step) {
    Outing *outing = step->outing;
    const int32_t winner = outing->series.latest_winner;
    for (int seat = 0; seat < BAGS; seat++) {
        Bag *bag = &outing->bags[seat];
        *bag = (Bag){.plays = true, .x = FIXED(OUTING_WIDTH) * (1 + 2 * seat) / (2 * BAGS)};
        if (winner && winner != seat + 1) {
            bag->powers[POWER_WIDE] = fixed_ticks(step->plan->time_limit) + 1;
        }
    }
    outing->series.round++;
    outing->ticks = outing->drop_count = outing->thunder = 0;
    outing_enter_phase(step, ROUND_READY);
}

static void end_round(const OutingStep *step) {
    Series *series = &step->outing->series;
    int32_t points[BAGS];
    for (int seat = 0; seat < BAGS; seat++) {
        points[seat] = step->outing->bags[seat].points;
    }
    series_score_round(series, &format, points);
    events_emit(step->events, (Event){.type = ESTRELLITAS_ROUND, .value = series->latest_winner});
    outing_enter_phase(step, ROUND_WON);
}

void versus_start(void *state, const void *tuning, const RunOptions *options) {
    Events unheard = {0};
    const OutingStep step = outing_begin(state, tuning, options, &unheard);
    begin_round(&step);
}

void versus_step(void *state, const void *tuning, const TickInput *input, Events *events) {
    OutingStep step = outing_step_of(state, tuning, events);
    Outing *outing = step.outing;
    step.dizzy_ticks = DIZZY_TICKS;
    outing->phase_ticks++;
    bags_move(&step, input);
    bags_bump(&step);
    drops_fall(&step);
    if (outing->phase == ROUND_PLAYING) {
        patterns_step(&step);
        weather_step(&step);
        outing->ticks++;
    }
    const SeriesTurn turn =
        series_turn(&outing->series, &format, (RoundPhase)outing->phase, outing->phase_ticks,
                    outing_ticks_left(outing, step.plan) == 0);
    outing->finished = turn == SERIES_IS_OVER;
    if (turn == SERIES_STARTS_PLAY) {
        outing_enter_phase(&step, ROUND_PLAYING);
    } else if (turn == SERIES_ENDS_ROUND) {
        end_round(&step);
    } else if (turn == SERIES_BEGINS_ROUND) {
        begin_round(&step);
    }
}

RunStatus versus_status(const void *state, const void *tuning) {
    (void)tuning;
    const Outing *outing = &((const Estrellitas *)state)->outing;
    RunStatus status = outing_status(outing, "decided");
    status.is_decided =
        outing->phase >= ROUND_WON && !series_has_more_rounds(&outing->series, &format);
    status.totals[1] = (Total){.name = "rounds", .value = outing->series.round};
    status.totals[2] = (Total){.name = "winner", .value = versus_result(outing).winner};
    status.totals[3] = (Total){.name = "second_x", .value = fixed_to_int(outing->bags[1].x)};
    return status;
}
