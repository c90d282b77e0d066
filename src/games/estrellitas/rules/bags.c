// The bags of an outing: moving, bumping, catching and being hurt.
#include "games/estrellitas/rules/outing_modules.h"

enum { SAFE_TICKS = 90, PRIZE_STARS = 3, CLOUD_COST = 2 };
static const Fixed BAG_WIDTH = FIXED(92);
static const Fixed KNOCK_KEPT = FIXED(0.88); // From one tick to the next.

Fixed bag_reach(const Outing *outing, int seat, const OutingTuning *tuning) {
    return helped_reach(&outing->helps[seat], outing->bags[seat].powers[POWER_WIDE] > 0
                                                  ? tuning->wide_reach
                                                  : tuning->reach);
}

Fixed bag_pace(const Outing *outing, int seat, const Plan *plan, const OutingTuning *tuning) {
    const Bag *bag = &outing->bags[seat];
    const Fixed pace =
        fixed_mul(helped_pace(&outing->helps[seat], fixed_per_tick(tuning->bag_speed)),
                  FIXED_ONE - bag->carried * plan->weight);
    return outing->puddles[puddle_at(bag->x)] > 0 ? pace * 2 / 5 : pace;
}

// Of two that are as near, neither seat is always the one.
int bags_nearest(const Outing *outing, Fixed x) {
    const Bag *bags = outing->bags;
    if (!bags[0].plays || !bags[1].plays) {
        return bags[1].plays;
    }
    const Fixed lead = int_abs(bags[0].x - x) - int_abs(bags[1].x - x);
    return lead == 0 ? outing->ticks % 2 : lead > 0;
}

static Fixed wished_speed(const OutingStep *step, int seat, const TickInput *input) {
    const Bag *bag = &step->outing->bags[seat];
    const unsigned buttons = help_walk(&step->outing->helps[seat], input->buttons[seat], bag->x,
                                       FIXED(BAG_MARGIN), FIXED(OUTING_WIDTH - BAG_MARGIN));
    const Fixed pace = bag_pace(step->outing, seat, step->plan, step->tuning);
    if (step->dizzy_ticks > 0 && !bag_is_cushioned(step->outing, seat) &&
        bag->safe > SAFE_TICKS - step->dizzy_ticks) {
        return 0;
    }
    if (!(buttons & (BUTTON_LEFT | BUTTON_RIGHT)) && (buttons & BUTTON_POINTER)) {
        // On ice it brakes a little late, and so slides past the finger and back.
        const Fixed slide = bag->speed * slide_ticks(step->plan) / 2;
        return int_clamp(fixed_from_int(input->pointers[seat].x) - bag->x - slide, -pace, pace);
    }
    return buttons_direction(buttons) * pace;
}

// Each is knocked back by the speed at which the other came. Player 1 always stays on the left.
void bags_bump(const OutingStep *step) {
    Bag *left = &step->outing->bags[0];
    Bag *right = &step->outing->bags[1];
    if (right->x - left->x >= BAG_WIDTH) {
        return;
    }
    const Fixed edge = FIXED(BAG_MARGIN) + BAG_WIDTH / 2;
    const Fixed middle = int_clamp((left->x + right->x) / 2, edge, FIXED(OUTING_WIDTH) - edge);
    left->x = middle - BAG_WIDTH / 2;
    right->x = middle + BAG_WIDTH / 2;
    if (left->speed - right->speed > FIXED(2) && left->knock > -FIXED(2) &&
        right->knock < FIXED(2)) {
        left->knock = 3 * int_min(0, right->speed) / 2 - FIXED(8);
        right->knock = 3 * int_max(0, left->speed) / 2 + FIXED(8);
        events_emit(step->events,
                    (Event){.type = ESTRELLITAS_BUMP, .x = middle, .y = FIXED(OUTING_BAG_Y)});
    }
}

static void walk(const OutingStep *step, int seat, const TickInput *input) {
    Bag *bag = &step->outing->bags[seat];
    const Plan *plan = step->plan;
    const Fixed wish = wished_speed(step, seat, input);
    const Fixed push = step->outing->phase == ROUND_PLAYING
                           ? fixed_mul(outing_wind(step->outing, plan), plan->push)
                           : 0;
    bag->speed = wish + fixed_mul(bag->speed - wish, plan->slip);
    bag->x = int_clamp(bag->x + bag->speed + bag->knock + push, FIXED(BAG_MARGIN),
                       FIXED(OUTING_WIDTH - BAG_MARGIN));
    bag->knock = fixed_mul(bag->knock, KNOCK_KEPT);
}

void bags_move(const OutingStep *step, const TickInput *input) {
    Outing *outing = step->outing;
    for (int seat = 0; seat < BAGS; seat++) {
        Bag *bag = &outing->bags[seat];
        if (help_update(&outing->helps[seat], input->buttons[seat]) & ASSIST_HEARTS) {
            outing->lives += outing->lives > 0 ? SPARE_HEARTS : 0;
        }
        if (!bag->plays && (input->buttons[seat] & BUTTON_START) &&
            outing->phase == ROUND_PLAYING) {
            bag->plays = true;
            bag->safe = 3 * SAFE_TICKS; // A newcomer has keys to find.
            tell_of_bag(step, EVENT_JOIN, seat);
        }
        if (!bag->plays) {
            continue;
        }
        walk(step, seat, input);
        bag->safe -= bag->safe > 0;
        for (int power = 0; power < POWERS && outing->phase == ROUND_PLAYING; power++) {
            bag->powers[power] -= bag->powers[power] > 0;
        }
    }
}

void bags_hurt(const OutingStep *step, int seat) {
    Outing *outing = step->outing;
    Bag *bag = &outing->bags[seat];
    if (bag->safe > 0 || bag->powers[POWER_SHIELD] > 0 || outing->invincible) {
        return;
    }
    bag->safe = SAFE_TICKS;
    outing->hits_taken++;
    chain_break(step, seat);
    if (!outing->is_gentle) {
        bag->carried = 0;
        outing->lives = int_max(0, outing->lives - 1);
    }
    if (!bag_is_cushioned(outing, seat)) {
        bag->points = int_max(0, bag->points - CLOUD_COST);
    }
    tell_of_bag(step, ESTRELLITAS_HURT, seat);
}

void bags_catch(const OutingStep *step, int seat, const Drop *drop) {
    Outing *outing = step->outing;
    Bag *bag = &outing->bags[seat];
    events_emit(step->events, (Event){.type = ESTRELLITAS_CATCH,
                                      .kind = drop->kind,
                                      .player = seat,
                                      .value = drop->value,
                                      .x = drop->x,
                                      .y = drop->y});
    if (drop_hurts(drop)) {
        bags_hurt(step, seat);
    } else if (drop->kind == DROP_GIFT) {
        bag->powers[drop->value] =
            int_max(bag->powers[drop->value], fixed_ticks(step->tuning->power_time));
    } else if (drop->kind == DROP_TOKEN && !drop_is_wanted(drop, outing, step->plan)) {
        tell_of_bag(step, ESTRELLITAS_WRONG, seat);
    } else {
        const int32_t stars = drop->kind == DROP_STAR ? 1 : PRIZE_STARS;
        outing->stars += stars;
        add_score(outing, step->tuning->star_points * stars * chain_worth(outing, step->plan));
        bag->points += stars;
        if (step->note_catch) {
            step->note_catch(step, seat, drop);
        }
    }
}
