// The course of one act in a shared arena: its announcement, its verdict, its score and its pause.
#include "games/selva/rules/mission_modules.h"

enum { READY_TICKS = 100, INTERVAL_TICKS = 50, ENDING_TICKS = 100, EXPLOSION_TICKS = 90 };
enum { HELP_SCORE = 20, SECOND_SCORE = 10, UPGRADE_SECONDS = 3 };

// Unless the brief says how much, two have more to do, but not in a trial, which has room for only
// one thing at a time.
static int32_t needed_by_two(const Brief *brief) {
    if (brief->pair > 0) {
        return int_max(1, fixed_mul(brief->count, brief->pair));
    }
    if (brief->task == TASK_MACHINE) {
        return 2 * brief->count;
    }
    const bool keeps_coming =
        brief->task <= TASK_PHOTO || brief->task == TASK_EGGS || brief->task == TASK_GUARD;
    return brief->count + (keeps_coming ? brief->count / 2 : 0);
}

void acts_begin(MissionStep *step, int32_t act, int32_t twist) {
    Mission *mission = step->mission;
    const bool has_two = seats_count(mission_seats(mission)) > 1;
    mission->act = act;
    mission->goes_on = false;
    mission->earlier_ticks += mission->ticks;
    step->brief = mission_brief(mission, &step->tuning->mission);
    mission->pair = has_two ? step->brief->pair : 0;
    mission_lay_out(step, 1, twist);
    mission->needed = has_two ? needed_by_two(step->brief) : step->brief->count;
    mission->extra_ticks = UPGRADE_SECONDS * TICKS_PER_SECOND * mission->upgrades[UPGRADE_TIME];
    mission->pardons = mission->upgrades[UPGRADE_PARDON];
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
RoundPhase acts_verdict(const MissionStep *step) {
    const bool is_gentle = take_help(step->mission);
    const Mission *mission = step->mission;
    const int32_t done = mission->arenas[0].progress;
    const bool is_late = mission_ticks_left(mission, step->brief) == 0;
    if (done >= mission->needed || (is_late && (is_gentle || (mission->peques && done > 0)))) {
        return ROUND_WON;
    }
    return is_late || mission->lives == 0 || hunters_are_spent(step) ? ROUND_LOST : ROUND_PLAYING;
}

void acts_conclude(const MissionStep *step, RoundPhase verdict, bool has_more) {
    Mission *mission = step->mission;
    if (verdict == ROUND_LOST && has_more) {
        mission_lose_life(step, (FixedPoint){FIXED(SELVA_WIDTH) / 2, FIXED(SELVA_HORIZON)});
    }
    mission->goes_on = has_more && mission->lives > 0;
    mission_enter_phase(step, has_more && !mission->goes_on ? ROUND_LOST : verdict);
}

bool acts_pause(const MissionStep *step) {
    Mission *mission = step->mission;
    if (mission->phase == ROUND_READY) {
        if (mission->phase_ticks >= READY_TICKS) {
            mission_enter_phase(step, ROUND_PLAYING);
        }
        return false;
    }
    const bool explodes = step->brief->task == TASK_MACHINE && mission->phase == ROUND_WON;
    const bool is_over =
        mission->phase_ticks >=
        (mission->goes_on ? INTERVAL_TICKS : ENDING_TICKS) + (explodes ? EXPLOSION_TICKS : 0);
    mission->finished = is_over && !mission->goes_on;
    return is_over && mission->goes_on;
}

// Two share a table with one, so their greater work is worth the same. Choosing is worth nothing,
// so that nobody is hurried.
int32_t acts_score(const Mission *mission, const Brief *brief) {
    if (brief->task == TASK_CHOOSE) {
        return 0;
    }
    const int32_t seconds =
        mission->phase == ROUND_WON ? seconds_from_ticks(mission_ticks_left(mission, brief)) : 0;
    const int32_t work = fixed_scale(HELP_SCORE * mission->arenas[0].progress, FIXED_ONE,
                                     int_max(FIXED_ONE, mission->pair));
    return (work + SECOND_SCORE * seconds) * (5 + mission->upgrades[UPGRADE_GOLD]) / 5;
}

void acts_announce_score(const Mission *mission, int32_t score, Events *events) {
    events_emit(events, (Event){.type = EVENT_FINAL_SCORE,
                                .player = seats_lowest(mission_seats(mission)),
                                .value = score});
}
