// A level of `expedition` or `encore`: one task or several in turn, for one or two in one arena.
#include "games/selva/rules/mission_modules.h"

ExpeditionAims expedition_aims(const Mission *mission, const MissionTuning *tuning) {
    const bool cleared = mission->phase == ROUND_WON && !mission->goes_on;
    const int32_t ticks = mission->earlier_ticks + mission->ticks;
    const int32_t par = fixed_ticks(tuning->level.par) * (1 + mission->has_longer);
    return (ExpeditionAims){.cleared = cleared,
                            .in_time = cleared && ticks <= par,
                            .accurate =
                                cleared && mission_accuracy(mission) >= tuning->level.accuracy,
                            .ticks = ticks,
                            .par_ticks = par};
}

// A level of one act needs no announcing, as its goal card has done that.
void expedition_start(void *state, const void *tuning, const RunOptions *options) {
    Events unheard = {0};
    MissionStep step = mission_begin(state, tuning, options, &unheard);
    Mission *mission = step.mission;
    mission->level = options->stage;
    mission->lives = step.tuning->lives;
    acts_begin(&step, 0, step.brief->twist);
    mission->phase = step.tuning->mission.acts_count > 0 ? ROUND_READY : ROUND_PLAYING;
}

// In a level of several acts, one that is failed is played again, if that can cost a life.
static void judge(const MissionStep *step) {
    const Mission *mission = step->mission;
    const int32_t acts = step->tuning->mission.acts_count;
    const RoundPhase verdict = acts_verdict(step);
    if (verdict != ROUND_PLAYING) {
        acts_conclude(step, verdict,
                      verdict == ROUND_WON ? mission->act < acts
                                           : acts > 0 && !mission->invincible);
    }
}

static void begin_next(MissionStep *step) {
    Mission *mission = step->mission;
    if (mission->phase == ROUND_WON) {
        mission->earlier_score += acts_score(mission, step->brief);
        mission->act++;
    }
    acts_begin(step, mission->act, mission_brief(mission, &step->tuning->mission)->twist);
    mission_enter_phase(step, ROUND_READY);
}

void expedition_step(void *state, const void *tuning, const TickInput *input, Events *events) {
    MissionStep step = mission_play(state, tuning, input, events);
    if (step.mission->phase == ROUND_PLAYING) {
        judge(&step);
    } else if (acts_pause(&step)) {
        begin_next(&step);
    }
}

RunStatus expedition_status(const void *state, const void *tuning_data) {
    const Mission *mission = &((const Selva *)state)->mission;
    const MissionTuning *tuning = &((const SelvaTuning *)tuning_data)->mission;
    const Brief *brief = mission_brief(mission, tuning);
    const ExpeditionAims aims = expedition_aims(mission, tuning);
    const char *loss = mission_ticks_left(mission, brief) == 0 ? "time" : "lives";
    RunStatus status = mission_status(mission, aims.cleared ? "cleared" : loss);
    status.is_decided = mission_is_decided(mission);
    status.score = mission->earlier_score + acts_score(mission, brief) +
                   (aims.cleared ? mission_accuracy(mission) : 0);
    status.totals[2] = (Total){.name = "stage", .value = mission->level};
    status.totals[3] =
        (Total){.name = "rating", .value = aims.cleared + aims.in_time + aims.accurate};
    return status;
}
