// `journey`: a level with a goal, for one or two together.
#include "games/estrellitas/rules/outing_modules.h"

enum { ENDING_TICKS = 100, SECOND_BONUS = 10 };

JourneyAims journey_aims(const Outing *outing, const Plan *plan) {
    const bool cleared = outing->phase == ROUND_WON;
    const int32_t par = outing_ticks_allowed(outing, plan, plan->par);
    const bool excelled =
        plan->goal == GOAL_STORM ? outing->stars >= plan->count : outing->ticks <= par;
    return (JourneyAims){.cleared = cleared,
                         .excelled = cleared && excelled,
                         .unhurt = cleared && outing->hits_taken == 0,
                         .par_ticks = par};
}

void journey_start(void *state, const void *tuning, const RunOptions *options) {
    Events unheard = {0};
    const OutingStep step = outing_begin(state, tuning, options, &unheard);
    const int players = seats_count(options->seats);
    Outing *outing = step.outing;
    outing->level = options->stage;
    outing->phase = ROUND_PLAYING;
    outing->lives = step.tuning->lives + players - 1;
    outing->needed = goals_needed(step.plan, step.tuning, players);
    outing->gate = 3;
    for (int seat = 0; seat < BAGS; seat++) {
        outing->bags[seat].plays = options->seats >> seat & 1;
        outing->bags[seat].x =
            FIXED(OUTING_WIDTH) / 2 + (players - 1) * (2 * seat - 1) * FIXED(120);
    }
}

// For the little ones, time running out is a win too.
static void judge_level(const OutingStep *step) {
    Outing *outing = step->outing;
    const int32_t ticks_left = outing_ticks_left(outing, step->plan);
    const bool reached =
        step->plan->goal == GOAL_STORM ? ticks_left == 0 : outing->progress >= outing->needed;
    if ((reached || (outing->is_gentle && ticks_left == 0)) && outing->lives > 0) {
        outing->score += SECOND_BONUS * seconds_from_ticks(ticks_left);
        outing_enter_phase(step, ROUND_WON);
    } else if (outing->lives == 0 || ticks_left == 0) {
        outing_enter_phase(step, ROUND_LOST);
    }
}

void journey_step(void *state, const void *tuning, const TickInput *input, Events *events) {
    OutingStep step = outing_step_of(state, tuning, events);
    Outing *outing = step.outing;
    step.note_catch = goals_note_catch;
    outing->phase_ticks++;
    bags_move(&step, input);
    for (int seat = 0; seat < BAGS; seat++) {
        outing->is_gentle |= help_has(&outing->helps[seat], ASSIST_PEQUES);
    }
    drops_fall(&step);
    if (outing->phase == ROUND_PLAYING) {
        patterns_step(&step);
        weather_step(&step);
        goals_step(&step);
        outing->ticks++;
        judge_level(&step);
    } else {
        outing->finished = outing->phase_ticks >= ENDING_TICKS;
    }
}

RunStatus journey_status(const void *state, const void *tuning) {
    const Outing *outing = &((const Estrellitas *)state)->outing;
    const JourneyAims aims = journey_aims(outing, &((const EstrellitasTuning *)tuning)->plan);
    const char *loss = outing->lives == 0 ? "lives" : "time";
    RunStatus status = outing_status(outing, aims.cleared ? "cleared" : loss);
    status.is_decided = outing->phase >= ROUND_WON;
    status.totals[1] = (Total){.name = "lives", .value = outing->lives};
    status.totals[2] = (Total){.name = "stage", .value = outing->level};
    status.totals[3] =
        (Total){.name = "rating", .value = aims.cleared + aims.excelled + aims.unhurt};
    return status;
}
