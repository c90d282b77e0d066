// `versus`: five short trials, in an arena each.
#include "games/selva/rules/mission_modules.h"

static const SeriesFormat format = {
    .players = HUNTERS, .most_rounds = TRIALS_A_MATCH, .ready_ticks = 170, .result_ticks = 110};

SeriesResult trials_result(const Mission *mission) {
    int32_t sureness[HUNTERS];
    for (int seat = 0; seat < HUNTERS; seat++) {
        sureness[seat] = mission->hunters[seat].hits - mission->hunters[seat].fired;
    }
    return series_result(&mission->series, &format, sureness);
}

// No trial comes twice in a match.
static void begin_trial(MissionStep step) {
    Mission *mission = step.mission;
    do {
        mission->brief = rng_below(&mission->rng, step.tuning->mission.trials_count);
    } while (mission->briefs_used >> mission->brief & 1);
    mission->briefs_used |= 1 << mission->brief;
    mission->series.round++;
    step.brief = mission_brief(mission, &step.tuning->mission);
    mission_lay_out(&step, HUNTERS, step.brief->twist);
    mission_enter_phase(&step, ROUND_READY);
}

static void end_trial(const MissionStep *step) {
    Series *series = &step->mission->series;
    int32_t points[HUNTERS];
    for (int seat = 0; seat < HUNTERS; seat++) {
        points[seat] = arena_points(&step->mission->arenas[seat]);
    }
    series_score_round(series, &format, points);
    events_emit(step->events, (Event){.type = SELVA_TRIAL, .value = series->latest_winner});
    mission_enter_phase(step, ROUND_WON);
}

void trials_start(void *state, const void *tuning, const RunOptions *options) {
    Events unheard = {0};
    begin_trial(mission_begin(state, tuning, options, &unheard));
}

void trials_step(void *state, const void *tuning, const TickInput *input, Events *events) {
    const MissionStep step = mission_play(state, tuning, input, events);
    Mission *mission = step.mission;
    const SeriesTurn turn =
        series_turn(&mission->series, &format, (RoundPhase)mission->phase, mission->phase_ticks,
                    mission_ticks_left(mission, step.brief) == 0);
    mission->finished = turn == SERIES_IS_OVER;
    if (turn == SERIES_STARTS_PLAY) {
        mission_enter_phase(&step, ROUND_PLAYING);
    } else if (turn == SERIES_ENDS_ROUND) {
        end_trial(&step);
    } else if (turn == SERIES_BEGINS_ROUND) {
        begin_trial(step);
    }
}

RunStatus trials_status(const void *state, const void *tuning) {
    (void)tuning;
    const Mission *mission = &((const Selva *)state)->mission;
    RunStatus status = mission_status(mission, "decided");
    status.is_decided =
        mission->phase >= ROUND_WON && !series_has_more_rounds(&mission->series, &format);
    status.totals[2] = (Total){.name = "trial", .value = mission->series.round};
    status.totals[3] = (Total){.name = "winner", .value = trials_result(mission).winner};
    return status;
}
