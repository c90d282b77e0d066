// How the things of an outing fall, and which bag they land in.
#include "games/estrellitas/rules/outing_modules.h"

static const Fixed MAGNET_PULL = FIXED(4.5);
// A cloud that chases gives up at this height, so that it can always be stepped away from.
static const Fixed CHASE_END = FIXED(330);
// A shy star runs from a bag that is this near, sideways, until it is this low.
static const Fixed FLEE_REACH = FIXED(130);
static const Fixed FLEE_END = FIXED(380);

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

Drop drop_past_band(const Drop *drop, const Plan *plan) {
    Drop past = *drop;
    if (plan->band == BAND_SWAP && drop->y < FIXED(BAND_Y) && drop->kind <= DROP_CLOUD) {
        past.kind = drop->kind == DROP_STAR ? DROP_CLOUD : DROP_STAR;
    }
    return past;
}

Fixed drop_light(const Drop *drop, const Outing *outing, const Plan *plan) {
    enum { DUSK = 40 }; // The width of the light's soft edge.
    if (plan->lantern == 0 || !drop_hurts(drop)) {
        return FIXED_ONE;
    }
    const Fixed apart = fixed_length(outing->bags[bags_nearest(outing, drop->x)].x - drop->x,
                                     FIXED(OUTING_BAG_Y) - drop->y);
    return int_clamp((plan->lantern - apart) / DUSK, 0, FIXED_ONE);
}

static void steer(const OutingStep *step, Drop *drop) {
    const Outing *outing = step->outing;
    const Fixed to_bag = outing->bags[bags_nearest(outing, drop->x)].x - drop->x;
    if (drop->kind == DROP_CLOUD) {
        const Fixed chase = drop->y < CHASE_END ? fixed_per_tick(step->plan->chase) : 0;
        drop->speed_x = int_clamp(to_bag, -chase, chase);
    } else if (drop->kind == DROP_STAR && step->plan->flee > 0) {
        const bool flees =
            drop->y > FIXED(BAND_Y) && drop->y < FLEE_END && int_abs(to_bag) < FLEE_REACH;
        drop->speed_x = flees * fixed_per_tick(to_bag > 0 ? -step->plan->flee : step->plan->flee);
    }
    const Drop past = drop_past_band(drop, step->plan);
    const bool is_drawn = past.kind == DROP_STAR || drop_is_wanted(&past, outing, step->plan);
    for (const Bag *bag = outing->bags; is_drawn && bag < outing->bags + BAGS; bag++) {
        if (bag->powers[POWER_MAGNET] > 0 && drop->y < FIXED(OUTING_BAG_Y) &&
            fixed_within(bag->x - drop->x, FIXED(OUTING_BAG_Y) - drop->y,
                         step->tuning->magnet_reach)) {
            drop->x += int_clamp(bag->x - drop->x, -MAGNET_PULL, MAGNET_PULL);
        }
    }
}

// Returns whether it is still there, which a cloud that has split in two is not.
static bool pass_band(const OutingStep *step, const Drop *before, Drop *drop) {
    const bool splits = step->plan->band == BAND_SPLIT && drop->kind == DROP_CLOUD;
    const int32_t kind = drop_past_band(before, step->plan).kind;
    if (before->y >= FIXED(BAND_Y) || drop->y < FIXED(BAND_Y) || (!splits && kind == drop->kind)) {
        return true;
    }
    drop->kind = kind;
    events_emit(step->events,
                (Event){.type = ESTRELLITAS_BAND, .kind = kind, .x = drop->x, .y = drop->y});
    const Fixed spread =
        fixed_scale(fixed_per_tick(step->plan->fall), SPLIT_ASIDE, OUTING_BAG_Y - BAND_Y);
    for (int way = -1; way <= 1 && splits; way += 2) {
        drops_add(step,
                  (Drop){.kind = DROP_TEAR, .x = drop->x, .y = drop->y, .speed_x = way * spread});
    }
    return !splits;
}

// The seat whose bag would take it at x, or NO_SEAT. A wide bag takes in more stars, but no more
// clouds.
static int catcher_at(const OutingStep *step, const Drop *drop, Fixed x) {
    const Outing *outing = step->outing;
    const int nearest = bags_nearest(outing, x);
    for (int i = 0; i < BAGS; i++) {
        const Bag *bag = &outing->bags[nearest ^ i];
        if (bag->plays && int_abs(x - bag->x) <
                              (drop_hurts(drop) ? FIXED(CLOUD_REACH)
                                                : bag_reach(outing, nearest ^ i, step->tuning))) {
            return nearest ^ i;
        }
    }
    return NO_SEAT;
}

static int catcher(const OutingStep *step, const Drop *drop) {
    if (step->outing->phase != ROUND_PLAYING ||
        int_abs(drop->y - FIXED(OUTING_BAG_Y)) >= FIXED(BAG_REACH_Y) ||
        (drop->kind == DROP_BALL && drop->speed_y < 0)) {
        return NO_SEAT;
    }
    const int seat = catcher_at(step, drop, drop->x);
    return seat == NO_SEAT && step->plan->twin ? catcher_at(step, drop, mirrored(drop->x)) : seat;
}

static void miss(const OutingStep *step, const Drop *drop) {
    chain_note_miss(step, drop);
    if (drop->kind == DROP_CLOUD) {
        step->outing->puddles[puddle_at(drop->x)] = fixed_ticks(step->plan->puddle_time);
    }
    events_emit(step->events, (Event){.type = ESTRELLITAS_MISS,
                                      .kind = drop->kind,
                                      .value = drop->value,
                                      .x = drop->x,
                                      .y = drop->y});
}

// Returns whether it is still in the air.
static bool fall(const OutingStep *step, Drop *drop) {
    steer(step, drop);
    const Drop before = *drop;
    if (drop_fly(drop, step->outing, step->plan)) {
        events_emit(step->events, (Event){.type = ESTRELLITAS_HOP, .x = drop->x, .y = drop->y});
    }
    if (!pass_band(step, &before, drop)) {
        return false;
    }
    const int seat = catcher(step, drop);
    if (seat != NO_SEAT) {
        bags_catch(step, seat, drop);
        if (drop->kind == DROP_BALL) {
            drop_kick(drop, step->outing);
        }
        return drop->kind == DROP_BALL;
    }
    if (drop->y > FIXED(OUTING_HEIGHT)) {
        miss(step, drop);
        return false;
    }
    return true;
}

void drops_fall(const OutingStep *step) {
    Outing *outing = step->outing;
    int kept = 0;
    for (int i = 0; i < outing->drop_count; i++) {
        Drop drop = outing->drops[i];
        if (fall(step, &drop)) {
            outing->drops[kept++] = drop;
        }
    }
    outing->drop_count = kept;
}
