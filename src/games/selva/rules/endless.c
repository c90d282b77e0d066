// `endless`: waves drawn from the tuning's acts, each longer and faster than the last. Every few
// waves comes a machine, and after that the level's own task, which is to choose an upgrade.
#include "games/selva/rules/mission_modules.h"

enum { FIRST_OPEN_ACTS = 4, HARDEST_WAVE = 200, MOST_SCORE = 99999999 };

// The machine that is so many on from the first, going round; 0 if there is none.
static int32_t nth_machine(const MissionTuning *tuning, int32_t nth) {
    int32_t machines[MAX_ACTS];
    int count = 0;
    for (int i = 0; i < tuning->acts_count; i++) {
        if (tuning->acts[i].task == TASK_MACHINE) {
            machines[count++] = i + 1;
        }
    }
    return count > 0 ? machines[nth % count] : 0;
}

// With each wave one more act may be drawn. It is no machine, and not the task that has just been.
static int32_t draw_act(const MissionStep *step) {
    const MissionTuning *tuning = &step->tuning->mission;
    Lottery lottery = {0};
    for (int i = 0; i < int_min(tuning->acts_count, FIRST_OPEN_ACTS + step->mission->wave); i++) {
        const int32_t task = tuning->acts[i].task;
        lottery_enter(&lottery, &step->mission->rng, i + 1,
                      task != TASK_MACHINE && task != step->brief->task);
    }
    return lottery.pick;
}

// It has only two tries at one that suits, so many waves have none.
static int32_t draw_twist(Rng *rng, const Brief *brief) {
    for (int tries = 0; tries < 2; tries++) {
        const int32_t twist = rng_between(rng, 1, TWIST_KINDS - 1);
        if (twist_suits(twist, brief)) {
            return twist;
        }
    }
    return brief->twist;
}

static void begin_wave(MissionStep *step) {
    Mission *mission = step->mission;
    const MissionTuning *tuning = &step->tuning->mission;
    const WavesTuning *endless = &tuning->endless;
    const int32_t hardness = int_min(mission->wave++, HARDEST_WAVE);
    const int32_t machine = mission->wave % endless->boss_every == 0
                                ? nth_machine(tuning, mission->wave / endless->boss_every - 1)
                                : 0;
    mission->act = machine ? machine : draw_act(step);
    mission->haste = int_min(hardness * endless->tempo_step, FIXED_ONE);
    const Brief *brief = mission_brief(mission, tuning);
    acts_begin(step, mission->act,
               mission->wave >= endless->twists_from ? draw_twist(&mission->rng, brief)
                                                     : brief->twist);
    mission->needed += fixed_mul(mission->needed, hardness * endless->count_step);
    mission_enter_phase(step, ROUND_READY);
}

void selva_endless_start(void *state, const void *tuning, const RunOptions *options) {
    Events unheard = {0};
    MissionStep step = mission_begin(state, tuning, options, &unheard);
    const WavesTuning *endless = &step.tuning->mission.endless;
    step.mission->lives = step.tuning->lives;
    for (int i = 0; i < endless->starts_with_count; i++) {
        gifts_upgrade(&step, endless->starts_with[i].upgrade);
    }
    begin_wave(&step);
}

static int32_t score_of(const Mission *mission, const Brief *brief) {
    return int_min(mission->earlier_score + acts_score(mission, brief), MOST_SCORE);
}

// Whoever has not chosen in time is given the first upgrade on offer.
static void choose_by_default(const MissionStep *step) {
    Arena *arena = &step->mission->arenas[0];
    if (arena->thing_count > 0 && arena->things[0].role == ROLE_UPGRADE &&
        mission_ticks_left(step->mission, step->brief) == 0) {
        arena_help(step, arena, seats_lowest(mission_seats(step->mission)), 0, CHOICE_HITS);
    }
}

// The little ones cannot lose, so their game ends happily after so many waves.
static void judge(const MissionStep *step) {
    const Mission *mission = step->mission;
    choose_by_default(step);
    const RoundPhase verdict = acts_verdict(step);
    if (verdict == ROUND_PLAYING) {
        return;
    }
    const bool is_last =
        mission->peques && mission->wave >= step->tuning->mission.endless.gentle_waves;
    acts_conclude(step, is_last ? ROUND_WON : verdict, !is_last);
    if (mission_is_decided(mission)) {
        acts_announce_score(mission, score_of(mission, step->brief), step->events);
    }
}

void selva_endless_step(void *state, const void *tuning, const TickInput *input, Events *events) {
    MissionStep step = mission_play(state, tuning, input, events);
    Mission *mission = step.mission;
    if (mission->phase == ROUND_PLAYING) {
        judge(&step);
    } else if (acts_pause(&step)) {
        mission->earlier_score = score_of(mission, step.brief);
        if (step.brief->task == TASK_MACHINE && mission->phase == ROUND_WON && mission->act > 0) {
            acts_begin(&step, 0, TWIST_NONE);
            mission_enter_phase(&step, ROUND_PLAYING);
        } else {
            begin_wave(&step);
        }
    }
}

RunStatus selva_endless_status(const void *state, const void *tuning) {
    const Mission *mission = &((const Selva *)state)->mission;
    RunStatus status = mission_status(mission, mission->phase == ROUND_WON ? "won" : "game_over");
    status.is_decided = mission_is_decided(mission);
    status.score =
        score_of(mission, mission_brief(mission, &((const SelvaTuning *)tuning)->mission));
    status.totals[2] = (Total){.name = "wave", .value = mission->wave};
    return status;
}

int32_t selva_endless_leaving_score(const void *state, const void *tuning, int seat) {
    const Mission *mission = &((const Selva *)state)->mission;
    const bool has_one =
        seat == seats_lowest(mission_seats(mission)) && !mission_is_decided(mission);
    return has_one ? selva_endless_status(state, tuning).score : 0;
}
