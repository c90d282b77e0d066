// `daily`: a level that is made from the date, and whose score enters a table if it is cleared.
#include "games/estrellitas/rules/outing_modules.h"

// It grows by one to four from a date such as 20270131 to the next, so the twists take turns.
static uint32_t day_number(uint32_t date) {
    return (date / 10000 * 12 + date / 100 % 100) * 31 + date % 100;
}

void outing_daily_compose(void *tuning, const RunOptions *options) {
    EstrellitasTuning *own = tuning;
    Rng rng = rng_seeded(options->seed, RNG_COSMETIC);
    Plan plan = twists_plan(own, day_number(options->seed));
    plan.sky = 1 + rng_below(&rng, SKIES);
    plan.colour = rng_below(&rng, PLAIN_COLOURS);
    plan.fall = int_clamp(fixed_mul(plan.fall, rng_between(&rng, FIXED(0.9), FIXED(1.1))),
                          FIXED(SLOWEST_FALL), FIXED(FASTEST_FALL));
    plan.time_limit = own->plan.time_limit;
    plan.thunder_gap = own->plan.thunder_gap;
    twists_add_spice(&plan, &rng);
    own->plan = plan;
    own->twists_count = 0; // Its replay has no use for the others.
}

void outing_daily_step(void *state, const void *tuning, const TickInput *input, Events *events) {
    const OutingStep step = outing_step_of(state, tuning, events);
    journey_step(state, tuning, input, events);
    if (step.outing->phase == ROUND_WON && step.outing->phase_ticks == 0) {
        outing_announce_score(&step);
    }
}

RunStatus outing_daily_status(const void *state, const void *tuning) {
    RunStatus status = journey_status(state, tuning);
    status.totals[2] =
        (Total){.name = "twist", .value = ((const EstrellitasTuning *)tuning)->plan.twist};
    return status;
}

int32_t outing_daily_leaving_score(const void *state, const void *tuning, int seat) {
    (void)state;
    (void)tuning;
    (void)seat;
    return 0;
}
