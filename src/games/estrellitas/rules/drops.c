// How the things of an outing fall, and which bag they land in.
#include "games/estrellitas/rules/outing_modules.h"

enum { SWAY_TICKS = 130 };
static const Fixed EDGE = FIXED(32);
static const Fixed MAGNET_PULL = FIXED(4.5);
// A cloud that chases gives up at this height, so that it can always be stepped away from.
static const Fixed CHASE_END = FIXED(330);

static Fixed within_sides(Fixed x) {
    return int_clamp(x, EDGE, FIXED(OUTING_WIDTH) - EDGE);
}

void drops_add(const OutingStep *step, Drop drop) {
    Outing *outing = step->outing;
    if (outing->drop_count == MAX_DROPS) {
        return;
    }
    if (drop.speed_y == 0) {
        drop.speed_y = fixed_per_tick(step->plan->fall);
    }
    if (outing->is_gentle) {
        drop.speed_x = gentler(drop.speed_x);
        drop.speed_y = gentler(drop.speed_y);
    }
    drop.x = within_sides(drop.x);
    outing->drops[outing->drop_count++] = drop;
    events_emit(step->events, (Event){.type = ESTRELLITAS_SPAWN,
                                      .kind = drop.kind,
                                      .value = drop.value,
                                      .x = drop.x,
                                      .y = drop.y});
}

Fixed drop_drift(const Drop *drop, const Outing *outing, const Plan *plan) {
    if (drop->kind == DROP_SHOOTING) {
        return drop->speed_x;
    }
    const Fixed turns = fixed_scale(FIXED_ONE, drop->age % SWAY_TICKS, SWAY_TICKS);
    return drop->speed_x + outing_wind(outing, plan) +
           fixed_mul(fixed_per_tick(plan->sway), fixed_sin(turns));
}

static void steer(const OutingStep *step, Drop *drop) {
    const Outing *outing = step->outing;
    if (drop->kind == DROP_CLOUD) {
        const Fixed chase = drop->y < CHASE_END ? fixed_per_tick(step->plan->chase) : 0;
        drop->speed_x =
            int_clamp(outing->bags[bags_nearest(outing, drop->x)].x - drop->x, -chase, chase);
    }
    const bool is_drawn = drop->kind == DROP_STAR || drop_is_wanted(drop, outing, step->plan);
    for (const Bag *bag = outing->bags; is_drawn && bag < outing->bags + BAGS; bag++) {
        if (bag->powers[POWER_MAGNET] > 0 && drop->y < FIXED(OUTING_BAG_Y) &&
            fixed_within(bag->x - drop->x, FIXED(OUTING_BAG_Y) - drop->y,
                         step->tuning->magnet_reach)) {
            drop->x += int_clamp(bag->x - drop->x, -MAGNET_PULL, MAGNET_PULL);
        }
    }
}

// The seat whose bag it is in, or -1. A wide bag takes in more stars, but no more clouds.
static int catcher(const OutingStep *step, const Drop *drop) {
    const Outing *outing = step->outing;
    if (outing->phase != ROUND_PLAYING ||
        int_abs(drop->y - FIXED(OUTING_BAG_Y)) >= FIXED(BAG_REACH_Y)) {
        return -1;
    }
    const int nearest = bags_nearest(outing, drop->x);
    for (int i = 0; i < BAGS; i++) {
        const Bag *bag = &outing->bags[nearest ^ i];
        if (bag->plays && int_abs(drop->x - bag->x) <
                              (drop_hurts(drop) ? FIXED(CLOUD_REACH)
                                                : bag_reach(outing, nearest ^ i, step->tuning))) {
            return nearest ^ i;
        }
    }
    return -1;
}

void drops_fall(const OutingStep *step) {
    Outing *outing = step->outing;
    int kept = 0;
    for (int i = 0; i < outing->drop_count; i++) {
        Drop drop = outing->drops[i];
        steer(step, &drop);
        const Fixed x = drop.x + drop_drift(&drop, outing, step->plan);
        drop.x = within_sides(x);
        drop.y += drop.speed_y;
        drop.age++;
        if (drop.x != x) {
            drop.speed_x = -drop.speed_x;
        }
        const int seat = catcher(step, &drop);
        if (seat >= 0) {
            bags_catch(step, seat, &drop);
        } else if (drop.y > FIXED(OUTING_HEIGHT)) {
            events_emit(step->events, (Event){.type = ESTRELLITAS_MISS,
                                              .kind = drop.kind,
                                              .value = drop.value,
                                              .x = drop.x,
                                              .y = drop.y});
        } else {
            outing->drops[kept++] = drop;
        }
    }
    outing->drop_count = kept;
}
