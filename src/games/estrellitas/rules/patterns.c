// What an outing lets fall on each beat, and the rarer things that come between.
#include "games/estrellitas/rules/outing_modules.h"

enum { SNAKE_BEATS = 22, GATE_CELLS = 8, GATE_WIDTH = 2, GATE_STRIDE = 3 };
static const Fixed MIDDLE = FIXED(OUTING_WIDTH) / 2;

Fixed random_x(Outing *outing) {
    return rng_between(&outing->rng, FIXED(BAG_MARGIN), FIXED(OUTING_WIDTH - BAG_MARGIN));
}

Fixed random_x_away_from_bags(Outing *outing) {
    enum { TRIES = 8, DISTANCE = 110 };
    Fixed x = random_x(outing);
    for (int i = 0;
         i < TRIES && int_abs(outing->bags[bags_nearest(outing, x)].x - x) < FIXED(DISTANCE); i++) {
        x = random_x(outing);
    }
    return x;
}

// For two bags a level may let stars fall more often. Both its gaps and its odds of a cloud shrink,
// so that there are as many clouds as before.
static Fixed paced(const OutingStep *step, Fixed value) {
    return fixed_scale(value, FIXED_ONE, outing_pace(step->outing, step->plan));
}

static bool draws_cloud(const OutingStep *step) {
    return rng_chance(&step->outing->rng, paced(step, step->plan->cloud_share));
}

// Gold is too like yellow to be told from it, so a goal of one colour goes without. Where there is
// a chain to keep, that colour comes on two beats in every five, and so is not left to luck.
static int32_t draw_colour(const OutingStep *step) {
    Outing *outing = step->outing;
    const Plan *plan = step->plan;
    if (plan->goal != GOAL_COLOUR || plan->chain == 0) {
        return rng_below(&outing->rng, plan->goal == GOAL_COLOUR ? PLAIN_COLOURS : STAR_COLOURS);
    }
    const bool is_wanted = outing->beats % 5 == 0 || outing->beats % 5 == 2;
    const int32_t further = is_wanted ? 0 : rng_between(&outing->rng, 1, PLAIN_COLOURS - 1);
    return (wanted_colour(outing, plan) + further) % PLAIN_COLOURS;
}

static void add_star(const OutingStep *step, Fixed x) {
    drops_add(step,
              (Drop){.kind = DROP_STAR, .value = draw_colour(step), .x = x, .y = FIXED(DROP_TOP)});
}

static void add_cloud(const OutingStep *step, Fixed x, Fixed behind) {
    drops_add(step, (Drop){.kind = DROP_CLOUD, .x = x, .y = FIXED(DROP_TOP) - behind});
}

// Half of the field away from the stars at x, so that it never hides them.
static void maybe_add_cloud_opposite(const OutingStep *step, Fixed x) {
    if (draws_cloud(step)) {
        add_cloud(step, x < MIDDLE ? x + MIDDLE : x - MIDDLE, 0);
    }
}

// One cloud in three starts above a bag, so that no place is safe for good.
static void add_rain(const OutingStep *step, Fixed x) {
    Outing *outing = step->outing;
    if (!draws_cloud(step)) {
        add_star(step, x);
    } else if (rng_below(&outing->rng, 3) == 0) {
        add_cloud(step, outing->bags[bags_nearest(outing, x)].x, 0);
    } else {
        add_cloud(step, x, 0);
    }
}

static void add_gate(const OutingStep *step) {
    Outing *outing = step->outing;
    const Fixed cell = FIXED(OUTING_WIDTH) / GATE_CELLS;
    const int32_t stride = rng_between(&outing->rng, 1, GATE_STRIDE);
    const int32_t way = 2 * rng_below(&outing->rng, 2) - 1;
    const int32_t gate = outing->gate + way * stride;
    outing->gate =
        gate >= 0 && gate <= GATE_CELLS - GATE_WIDTH ? gate : outing->gate - way * stride;
    for (int i = 0; i < GATE_CELLS; i++) {
        if (i < outing->gate || i >= outing->gate + GATE_WIDTH) {
            add_cloud(step, i * cell + cell / 2, 0);
        }
    }
    add_star(step, (outing->gate + GATE_WIDTH / 2) * cell);
}

// It runs toward the middle. The cloud that may follow it hurries the bag on to the next.
static void add_to_string(const OutingStep *step, Fixed anywhere) {
    enum { STARS = 5, BEATS = 7, PITCH = 56 };
    Outing *outing = step->outing;
    const int32_t place = outing->beats % BEATS;
    if (place == 0) {
        outing->gate = anywhere;
    }
    const Fixed pitch = outing->gate < MIDDLE ? FIXED(PITCH) : -FIXED(PITCH);
    if (place < STARS) {
        add_star(step, outing->gate + place * pitch);
    } else if (place == BEATS - 1 && draws_cloud(step)) {
        add_cloud(step, outing->gate + (STARS - 1) * pitch, 0);
    }
}

static void add_dare(const OutingStep *step, Fixed x) {
    enum { BEATS = 5, GUARD = 86 };
    const int32_t place = step->outing->beats % BEATS;
    if (place == 2) {
        x = MIDDLE + (x - MIDDLE) / 3 * 2;
        drops_add(step, (Drop){.kind = DROP_BIG_STAR, .x = x, .y = FIXED(DROP_TOP)});
        add_cloud(step, x - FIXED(GUARD), 0);
        add_cloud(step, x + FIXED(GUARD), 0);
    } else {
        add_rain(step, x);
    }
}

// On a route each place is a good step from the last, but never out of a quick bag's reach.
static Fixed next_place(const OutingStep *step) {
    Outing *outing = step->outing;
    const Fixed stride = step->plan->stride;
    if (stride == 0) {
        return random_x(outing);
    }
    const Fixed from = outing->beats > 0 ? outing->route_x : MIDDLE;
    const Fixed length = rng_between(&outing->rng, stride / 2, stride);
    const Fixed way = rng_below(&outing->rng, 2) ? length : -length;
    outing->route_x =
        int_abs(from + way - MIDDLE) < MIDDLE - FIXED(BAG_MARGIN) ? from + way : from - way;
    return outing->route_x;
}

static void beat(const OutingStep *step) {
    Outing *outing = step->outing;
    Fixed x = next_place(step);
    switch (step->plan->pattern) {
    case PATTERN_SNAKE:
        x = MIDDLE +
            230 * fixed_sin(fixed_scale(FIXED_ONE, outing->beats % SNAKE_BEATS, SNAKE_BEATS));
        add_star(step, x);
        maybe_add_cloud_opposite(step, x);
        break;
    case PATTERN_BUNCH:
        x = MIDDLE + (x - MIDDLE) / 5 * 4;
        for (int i = -1; i <= 1; i++) {
            add_star(step, x + i * FIXED(64));
        }
        maybe_add_cloud_opposite(step, x);
        break;
    case PATTERN_PAIRS:
        x = MIDDLE + (x - MIDDLE) / 2;
        add_star(step, x - FIXED(140));
        add_star(step, x + FIXED(140));
        maybe_add_cloud_opposite(step, x);
        break;
    case PATTERN_GATES:
        add_gate(step);
        break;
    case PATTERN_ESCORT:
        add_star(step, x);
        add_cloud(step, x, FIXED(150));
        break;
    case PATTERN_STRINGS:
        add_to_string(step, x);
        break;
    case PATTERN_DARE:
        add_dare(step, x);
        break;
    default:
        add_rain(step, x);
    }
    outing->beats++;
}

// It flies straight from one top corner to a place on the far side.
static void add_shooting_star(const OutingStep *step) {
    enum { FLIGHT_TICKS = 110 };
    const Fixed lands = random_x_away_from_bags(step->outing);
    const Fixed x = lands < MIDDLE ? FIXED(OUTING_WIDTH - BAG_MARGIN) : FIXED(BAG_MARGIN);
    drops_add(step, (Drop){.kind = DROP_SHOOTING,
                           .x = x,
                           .y = FIXED(DROP_TOP),
                           .speed_x = (lands - x) / FLIGHT_TICKS,
                           .speed_y = FIXED(OUTING_BAG_Y - DROP_TOP) / FLIGHT_TICKS});
}

void patterns_step(const OutingStep *step) {
    Outing *outing = step->outing;
    const Plan *plan = step->plan;
    if (outing->ticks % (fixed_ticks(paced(step, plan->gap)) * (outing->is_gentle ? 4 : 3) / 3) ==
        0) {
        beat(step);
    }
    if (is_due(outing, paced(step, plan->shooting_gap))) {
        add_shooting_star(step);
    }
    if (is_due(outing, plan->big_star_gap)) {
        const Fixed x = rng_between(&outing->rng, MIDDLE - FIXED(70), MIDDLE + FIXED(70));
        drops_add(step, (Drop){.kind = DROP_BIG_STAR, .x = x, .y = FIXED(DROP_TOP)});
    }
    // The first gift comes at once, since a level that has one is about it.
    if (fixed_ticks(plan->gift_gap) > 0 &&
        outing->ticks % fixed_ticks(plan->gift_gap) == TICKS_PER_SECOND / 3) {
        const Fixed x = random_x_away_from_bags(outing);
        drops_add(step,
                  (Drop){.kind = DROP_GIFT, .value = plan->gift, .x = x, .y = FIXED(DROP_TOP)});
    }
}
