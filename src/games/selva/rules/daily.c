// `daily`: a level of three acts, drawn by the date, which all have the day's twist.
#include "games/selva/rules/mission_modules.h"

enum { DAILY_ACTS = 3, ACCURACY_SCORE = 4, LIFE_SCORE = 50 };

// Counting every month as 31 days, no two days in a row have the same.
static int32_t twist_of(uint32_t date) {
    const uint32_t day = (date / 10000 * 12 + date / 100 % 100) * 31 + date % 100;
    return 1 + (int32_t)(day % (TWIST_KINDS - 1));
}

// Draws one that suits the twist, is not among those chosen and has a new task, in that order of
// importance. A machine comes last or not at all.
static int draw_act(Rng *rng, const MissionTuning *tuning, int32_t twist, const int chosen[],
                    int count) {
    Lottery lottery = {0};
    for (int i = 0; i < tuning->acts_count; i++) {
        const Brief *act = &tuning->acts[i];
        bool is_unused = act->task != TASK_MACHINE || count == DAILY_ACTS - 1;
        bool has_new_task = true;
        for (int earlier = 0; earlier < count; earlier++) {
            is_unused &= chosen[earlier] != i;
            has_new_task &= tuning->acts[chosen[earlier]].task != act->task;
        }
        lottery_enter(&lottery, rng, i, 4 * twist_suits(twist, act) + 2 * is_unused + has_new_task);
    }
    return lottery.pick;
}

// The level's par is the sum of its acts'. With nothing to draw from, it is only given the twist.
void selva_daily_compose(void *tuning_data, const RunOptions *options) {
    MissionTuning *tuning = &((SelvaTuning *)tuning_data)->mission;
    const int32_t twist = twist_of(options->seed);
    Rng rng = rng_seeded(options->seed, RNG_COSMETIC);
    int chosen[DAILY_ACTS];
    Brief acts[DAILY_ACTS];
    Fixed par = 0;
    tuning->level.twist = twist;
    if (tuning->acts_count == 0) {
        return;
    }
    for (int i = 0; i < DAILY_ACTS; i++) {
        chosen[i] = draw_act(&rng, tuning, twist, chosen, i);
        acts[i] = tuning->acts[chosen[i]];
        acts[i].twist = twist;
        par += acts[i].par;
    }
    acts[0].par = int_min(par, FIXED(120));
    acts[0].accuracy = tuning->level.accuracy;
    tuning->level = acts[0];
    tuning->acts_count = DAILY_ACTS - 1;
    for (int i = 1; i < DAILY_ACTS; i++) {
        tuning->acts[i - 1] = acts[i];
    }
}

// Its table pays more for aim than a level does, and also for the lives that are left.
void selva_daily_step(void *state, const void *tuning, const TickInput *input, Events *events) {
    Mission *mission = &((Selva *)state)->mission;
    expedition_step(state, tuning, input, events);
    if (mission_is_decided(mission) && mission->phase == ROUND_WON && mission->phase_ticks == 0) {
        mission->earlier_score +=
            ACCURACY_SCORE * mission_accuracy(mission) + LIFE_SCORE * mission->lives;
        acts_announce_score(mission, expedition_status(state, tuning).score, events);
    }
}

RunStatus selva_daily_status(const void *state, const void *tuning) {
    RunStatus status = expedition_status(state, tuning);
    status.totals[2] =
        (Total){.name = "twist", .value = ((const SelvaTuning *)tuning)->mission.level.twist};
    return status;
}

int32_t selva_daily_leaving_score(const void *state, const void *tuning, int seat) {
    (void)state;
    (void)tuning;
    (void)seat;
    return 0;
}
