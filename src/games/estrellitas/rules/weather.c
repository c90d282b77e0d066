// The wind, the thunder and the puddles of an outing. Each is announced before it does anything.
#include "games/estrellitas/rules/outing_modules.h"

// Ticks. The air is calm, then a gust is announced, and then it blows until its cycle ends.
enum { GUST_CYCLE = 330, GUST_WARNING = 60, GUST_BLOWS = 120 };

static const Fixed GALE_WIND = FIXED(170);

// The captain's wind takes the place of the level's from the moment that he draws breath.
static bool is_gale(const Outing *outing) {
    return outing->boss.kind == BOSS_GALE && outing->boss.attack > 0;
}

int32_t outing_gust(const Outing *outing, const Plan *plan) {
    if (is_gale(outing)) {
        return outing->boss.x < FIXED(OUTING_WIDTH) / 2 ? 1 : -1;
    }
    if (plan->wind == 0 || outing->ticks % GUST_CYCLE < GUST_WARNING) {
        return 0;
    }
    return outing->ticks / GUST_CYCLE % 2 ? -1 : 1;
}

Fixed outing_wind(const Outing *outing, const Plan *plan) {
    if (is_gale(outing)) {
        return outing->boss.attack >= BOSS_WARNING_TICKS
                   ? outing_gust(outing, plan) * fixed_per_tick(GALE_WIND)
                   : 0;
    }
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

Fixed outing_bolt_x(const Outing *outing, int bolt) {
    return (outing->thunder_x + FIXED(OUTING_WIDTH) / (outing->forks + 1) * bolt) %
           FIXED(OUTING_WIDTH);
}

void weather_aim_thunder(const OutingStep *step, int32_t bolts) {
    Outing *outing = step->outing;
    if (outing->thunder == 0) {
        outing->thunder = THUNDER_WARNING_TICKS + THUNDER_STRIKE_TICKS;
        outing->thunder_x = outing->bags[bags_nearest(outing, random_x(outing))].x;
        outing->forks = bolts - 1;
        tell_of_thunder(step, false);
    }
}

static void strike(const OutingStep *step, Fixed x) {
    for (int seat = 0; seat < BAGS; seat++) {
        const Bag *bag = &step->outing->bags[seat];
        if (bag->plays && int_abs(bag->x - x) < FIXED(THUNDER_REACH)) {
            bags_hurt(step, seat);
        }
    }
}

void weather_step(const OutingStep *step) {
    Outing *outing = step->outing;
    if (step->plan->wind != 0 && outing->ticks % GUST_CYCLE == GUST_WARNING) {
        events_emit(step->events, (Event){.type = ESTRELLITAS_GUST});
    }
    for (int i = 0; i < PUDDLES; i++) {
        outing->puddles[i] -= outing->puddles[i] > 0;
    }
    outing->thunder -= outing->thunder > 0;
    if (is_due(outing, step->plan->thunder_gap)) {
        weather_aim_thunder(step, step->plan->bolts);
    }
    if (outing->thunder == THUNDER_STRIKE_TICKS) {
        tell_of_thunder(step, true);
    }
    const bool strikes = outing->thunder > 0 && outing->thunder <= THUNDER_STRIKE_TICKS;
    for (int bolt = 0; strikes && bolt <= outing->forks; bolt++) {
        strike(step, outing_bolt_x(outing, bolt));
    }
}
