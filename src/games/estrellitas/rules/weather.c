// The wind and the thunder of an outing. Each is announced before it does anything.
#include "games/estrellitas/rules/outing_modules.h"

// Ticks. The air is calm, then a gust is announced, and then it blows until its cycle ends.
enum { GUST_CYCLE = 330, GUST_WARNING = 60, GUST_BLOWS = 120 };

int32_t outing_gust(const Outing *outing, const Plan *plan) {
    if (plan->wind == 0 || outing->ticks % GUST_CYCLE < GUST_WARNING) {
        return 0;
    }
    return outing->ticks / GUST_CYCLE % 2 ? -1 : 1;
}

Fixed outing_wind(const Outing *outing, const Plan *plan) {
    return outing->ticks % GUST_CYCLE >= GUST_BLOWS
               ? outing_gust(outing, plan) * fixed_per_tick(plan->wind)
               : 0;
}

static void tell_of_thunder(const OutingStep *step, bool strikes) {
    events_emit(step->events, (Event){.type = ESTRELLITAS_THUNDER,
                                      .kind = strikes,
                                      .x = step->outing->thunder_x,
                                      .y = FIXED(OUTING_BAG_Y)});
}

void weather_step(const OutingStep *step) {
    Outing *outing = step->outing;
    if (step->plan->wind != 0 && outing->ticks % GUST_CYCLE == GUST_WARNING) {
        events_emit(step->events, (Event){.type = ESTRELLITAS_GUST});
    }
    outing->thunder -= outing->thunder > 0;
    if (outing->thunder == 0 && is_due(outing, step->plan->thunder_gap)) {
        outing->thunder = THUNDER_WARNING_TICKS + THUNDER_STRIKE_TICKS;
        outing->thunder_x = outing->bags[bags_nearest(outing, random_x(outing))].x;
        tell_of_thunder(step, false);
    } else if (outing->thunder == THUNDER_STRIKE_TICKS) {
        tell_of_thunder(step, true);
    }
    for (int seat = 0;
         seat < BAGS && outing->thunder > 0 && outing->thunder <= THUNDER_STRIKE_TICKS; seat++) {
        if (outing->bags[seat].plays &&
            int_abs(outing->bags[seat].x - outing->thunder_x) < FIXED(THUNDER_REACH)) {
            bags_hurt(step, seat);
        }
    }
}
