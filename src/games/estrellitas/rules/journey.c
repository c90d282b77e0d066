// `journey` and `encore`: a level with a goal, for one or two together.
#include "games/estrellitas/rules/outing_modules.h"

enum { ENDING_TICKS = 100 };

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
    step.outing->level = options->stage;
    step.outing->phase = ROUND_PLAYING;
    outing_seat_players(&step, options->seats);
    outing_set_level(&step);
}

void journey_step(void *state, const void *tuning, const TickInput *input, Events *events) {
    OutingStep step = outing_step_of(state, tuning, events);
    Outing *outing = step.outing;
    outing_step_level(&step, input);
    outing->finished = outing->phase != ROUND_PLAYING && outing->phase_ticks >= ENDING_TICKS;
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
