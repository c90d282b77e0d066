// The twists: the plans that daily levels and endless waves are made from.
#include "games/estrellitas/rules/outing_modules.h"

typedef enum Spice {
    SPICE_WIND,
    SPICE_SWAY,
    SPICE_SHOOTING,
    SPICE_BIG_STARS,
    SPICE_GIFT,
    SPICE_FORK,
    SPICES
} Spice;

Plan twists_plan(const EstrellitasTuning *tuning, uint32_t index) {
    Plan plan = tuning->plan;
    plan.twist = 1;
    if (tuning->twists_count > 0) {
        index %= (uint32_t)tuning->twists_count;
        plan = tuning->twists[index];
        plan.twist = (int32_t)index + 1;
    }
    return plan;
}

void twists_add_spice(Plan *plan, Rng *rng) {
    switch (rng_below(rng, SPICES)) {
    case SPICE_WIND:
        plan->wind = rng_between(rng, FIXED(40), FIXED(70));
        break;
    case SPICE_SWAY:
        plan->sway = rng_between(rng, FIXED(50), FIXED(90));
        break;
    case SPICE_SHOOTING:
        shorten_gap(&plan->shooting_gap, rng_between(rng, FIXED(6), FIXED(9)));
        break;
    case SPICE_BIG_STARS:
        shorten_gap(&plan->big_star_gap, rng_between(rng, FIXED(6), FIXED(9)));
        break;
    case SPICE_GIFT:
        plan->gift = rng_below(rng, POWERS);
        plan->gift_gap = FIXED(24);
        break;
    default:
        plan->bolts = 2;
    }
}
