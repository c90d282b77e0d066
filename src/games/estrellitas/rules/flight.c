// The path of one thing through the air, which the bots and the view also follow ahead of time.
#include "games/estrellitas/rules/outing_modules.h"

enum { SWAY_TICKS = 130, LONGEST_HOP = 240 };
static const Fixed EDGE = FIXED(32);
static const Fixed GRAVITY = FIXED(0.2);
static const Fixed LAMB_HOP = FIXED(10);
static const Fixed BALL_HOP = FIXED(11.5);
static const Fixed BALL_STRAY = FIXED(3.6); // The fastest that it goes sideways.

static Fixed eased(const Outing *outing, Fixed speed) {
    return outing->is_gentle ? gentler(speed) : speed;
}

Fixed within_sides(Fixed x) {
    return int_clamp(x, EDGE, FIXED(OUTING_WIDTH) - EDGE);
}

Fixed drop_drift(const Drop *drop, const Outing *outing, const Plan *plan) {
    if (drop->kind == DROP_SHOOTING) {
        return drop->speed_x;
    }
    const Fixed turns = fixed_scale(FIXED_ONE, drop->age % SWAY_TICKS, SWAY_TICKS);
    return drop->speed_x + outing_wind(outing, plan) +
           fixed_mul(fixed_per_tick(plan->sway), fixed_sin(turns));
}

bool drop_fly(Drop *drop, const Outing *outing, const Plan *plan) {
    const Fixed x = drop->x + drop_drift(drop, outing, plan);
    drop->x = within_sides(x);
    if (drop->x != x) {
        drop->speed_x = -drop->speed_x;
    }
    if (drop_hops(drop)) { // Eased twice, it goes as high as ever at the gentler speed.
        drop->speed_y += eased(outing, eased(outing, GRAVITY));
    }
    drop->y += drop->speed_y;
    drop->age++;
    const bool bounces = drop->kind == DROP_LAMB && drop->value > 0 && drop->speed_y > 0 &&
                         drop->y > FIXED(OUTING_BAG_Y + 16);
    if (bounces) {
        drop->value--;
        drop->speed_y = -eased(outing, LAMB_HOP);
    }
    return bounces;
}

// It never goes straight up, so a bag that stands still soon loses it.
void drop_kick(Drop *drop, Outing *outing) {
    const Fixed stray = rng_between(&outing->rng, BALL_STRAY / 3, BALL_STRAY);
    const bool goes_left = rng_chance(&outing->rng, drop->x / OUTING_WIDTH);
    drop->speed_x = eased(outing, goes_left ? -stray : stray);
    drop->speed_y = -eased(outing, BALL_HOP);
}

static bool is_low(const Drop *drop) {
    return drop->y > FIXED(OUTING_BAG_Y - BAG_REACH_Y);
}

DropLanding drop_landing(const Drop *drop, const Outing *outing, const Plan *plan) {
    Drop ahead = *drop;
    DropLanding landing = {0};
    for (; landing.from < LONGEST_HOP && (ahead.speed_y < 0 || !is_low(&ahead)); landing.from++) {
        drop_fly(&ahead, outing, plan);
    }
    const Fixed first_x = ahead.x;
    for (landing.until = landing.from; landing.until < LONGEST_HOP && is_low(&ahead) &&
                                       ahead.y < FIXED(OUTING_BAG_Y + BAG_REACH_Y);
         landing.until++) {
        drop_fly(&ahead, outing, plan);
    }
    landing.x = (first_x + ahead.x) / 2;
    return landing;
}
