// `expedition`: a level with a task, for one or two in one arena.
#include "games/selva/rules/mission_modules.h"

enum { ENDING_TICKS = 100, MACHINE_ENDING_TICKS = 190, HELP_SCORE = 20, SECOND_SCORE = 10 };

ExpeditionAims expedition_aims(const Mission *mission, const Brief *brief) {
    const bool cleared = mission->phase == ROUND_WON;
    const int32_t par = fixed_ticks(brief->par) * (1 + mission->has_longer);
    return (ExpeditionAims){.cleared = cleared,
                            .in_time = cleared && mission->ticks <= par,
                            .accurate = cleared && mission_accuracy(mission) >= brief->accuracy,
                            .par_ticks = par};
}

void expedition_start(void *state, const void *tuning, const RunOptions *options) {
    Events unheard = {0};
    const MissionStep step = mission_begin(state, tuning, options, &unheard);
    Mission *mission = step.mission;
    mission->level = options->stage;
    mission->lives = step.tuning->lives;
    mission->phase = ROUND_PLAYING;
    mission_lay_out(&step, 1);
    // Two have more to do, but not in a trial, which has room for only one thing at a time.
    if (seats_count(options->seats) == 2 && step.brief->task == TASK_MACHINE) {
        mission->needed *= 2;
    } else if (seats_count(options->seats) == 2 && step.brief->task <= TASK_PHOTO) {
        mission->needed += mission->needed / 2;
    }
}

// Returns whether anyone has Peques as an assist.
static bool take_help(Mission *mission) {
    bool is_gentle = false;
    for (int seat = 0; seat < HUNTERS; seat++) {
        const Help *help = &mission->hunters[seat].aide.help;
        is_gentle |= help_has(help, ASSIST_PEQUES);
        mission->has_longer |= help_has(help, ASSIST_PEQUES | ASSIST_ONE_SWITCH);
    }
    if (is_gentle) {
        mission_make_gentle(mission);
    }
    return is_gentle;
}

// For the little ones, time running out is a win. A replay that has Peques only as its difficulty
// must also have done something.
static void judge_level(const MissionStep *step) {
    const bool is_gentle = take_help(step->mission);
    const Mission *mission = step->mission;
    const int32_t done = mission->arenas[0].progress;
    const bool is_late = mission_ticks_left(mission, step->brief) == 0;
    if (done >= mission->needed || (is_late && (is_gentle || (mission->peques && done > 0)))) {
        mission_enter_phase(step, ROUND_WON);
    } else if (is_late || mission->lives == 0 || hunters_are_spent(step)) {
        mission_enter_phase(step, ROUND_LOST);
    }
}

void expedition_step(void *state, const void *tuning, const TickInput *input, Events *events) {
    const MissionStep step = mission_play(state, tuning, input, events);
    Mission *mission = step.mission;
    if (mission->phase == ROUND_PLAYING) {
        judge_level(&step);
    } else {
        const bool explodes = step.brief->task == TASK_MACHINE && mission->phase == ROUND_WON;
        mission->finished =
            mission->phase_ticks >= (explodes ? MACHINE_ENDING_TICKS : ENDING_TICKS);
    }
}

RunStatus expedition_status(const void *state, const void *tuning) {
    const Mission *mission = &((const Selva *)state)->mission;
    const Brief *brief = &((const SelvaTuning *)tuning)->mission.level;
    const ExpeditionAims aims = expedition_aims(mission, brief);
    const char *loss = mission_ticks_left(mission, brief) == 0 ? "time" : "lives";
    RunStatus status = mission_status(mission, aims.cleared ? "cleared" : loss);
    status.is_decided = mission->phase >= ROUND_WON;
    status.score = HELP_SCORE * mission->arenas[0].progress;
    if (aims.cleared) {
        status.score += SECOND_SCORE * seconds_from_ticks(mission_ticks_left(mission, brief)) +
                        mission_accuracy(mission);
    }
    status.totals[2] = (Total){.name = "stage", .value = mission->level};
    status.totals[3] =
        (Total){.name = "rating", .value = aims.cleared + aims.in_time + aims.accurate};
    return status;
}
