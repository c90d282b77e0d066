// How each thing of a mission moves: where it is at any time of its life.
#include "games/selva/rules/mission_modules.h"

enum { OFF_STAGE = 80, RISING_TICKS = 16, LOWERING_TICKS = 40, RING_TICKS = 900 };

Fixed thing_life(const Thing *thing) {
    static const int32_t by_species[] = {
        [SPECIES_TURTLE] = 560,    [SPECIES_FROG] = 5 * HOP_TICKS - (HOP_TICKS - LEAP_TICKS),
        [SPECIES_FISH] = 150,      [SPECIES_MONKEY] = 3 * SWING_TICKS,
        [SPECIES_BUTTERFLY] = 560, [SPECIES_BAT] = 340,
        [SPECIES_JAGUAR] = 130,    [SPECIES_TOUCAN] = 340};
    switch (thing->role) {
    case ROLE_CAGED:
        return FIXED(460);
    case ROLE_NETTED:
        return FIXED(340);
    case ROLE_FIRE:
        return FIXED(FIRE_LIFE);
    case ROLE_SAW:
        return FIXED(210);
    case ROLE_EGG:
        return FIXED(250);
    case ROLE_THIEF:
    case ROLE_GIFT:
        return FIXED(320);
    case ROLE_RING:
    case ROLE_PRIZE:
    case ROLE_UPGRADE:
        return INT32_MAX;
    default:
        return fixed_from_int(by_species[thing->species]);
    }
}

bool role_is_urgent(int32_t role) {
    return role == ROLE_FIRE || role == ROLE_SAW || role == ROLE_EGG || role == ROLE_THIEF;
}

// A target is a little larger than its picture, and a bystander a little smaller.
Fixed thing_radius(const Thing *thing, const Mission *mission) {
    if (thing->role == ROLE_BYSTANDER) {
        return FIXED(46);
    }
    const bool is_large =
        thing->role == ROLE_CAGED || thing->role == ROLE_NETTED || thing->role == ROLE_UPGRADE;
    return ((is_large ? 72 : 58) - 14 * thing->is_young) * mission->size;
}

Fixed arena_bush_x(const Arena *arena, int bush) {
    return fixed_from_int(arena->width) * (2 * bush + 1) / (2 * BUSHES);
}

// Rises from 0 to 1 and falls back as `share` goes from 0 to 1.
static Fixed arch(Fixed share) {
    return 4 * fixed_mul(share, FIXED_ONE - share);
}

// From off one side of the arena to off the other.
static Fixed crossing(const Thing *thing, const Arena *arena, Fixed share) {
    const Fixed way = thing->direction > 0 ? share : FIXED_ONE - share;
    return (arena->width + 2 * OFF_STAGE) * way - FIXED(OFF_STAGE);
}

// From 0 to 1 over the first `ticks` of its life, and back over the last.
static Fixed presence(const Thing *thing, Fixed time, int32_t ticks) {
    return int_clamp(int_min(time, thing_life(thing) - time) / ticks, 0, FIXED_ONE);
}

static FixedPoint animal_place(const Thing *thing, const Arena *arena, Fixed time) {
    const Fixed share = fixed_scale(FIXED_ONE, time, thing_life(thing));
    const Fixed across = crossing(thing, arena, share);
    switch (thing->species) {
    case SPECIES_TURTLE:
        return (FixedPoint){across, thing->home_y + 10 * swing(time, 120)};
    case SPECIES_FROG: {
        const Fixed leap = int_min(FIXED_ONE, time % FIXED(HOP_TICKS) / LEAP_TICKS);
        return (FixedPoint){
            crossing(thing, arena, (fixed_from_int(time / FIXED(HOP_TICKS)) + leap) / 5),
            thing->home_y - 150 * arch(leap)};
    }
    case SPECIES_FISH:
        return (FixedPoint){thing->home_x + thing->direction * 160 * (share - FIXED_ONE / 2),
                            FIXED(SELVA_HEIGHT + 40) -
                                fixed_mul(FIXED(SELVA_HEIGHT + 40) - thing->home_y, arch(share))};
    case SPECIES_MONKEY: {
        // It is slowest between two vines, at the top of its swing.
        const Fixed part = time % FIXED(SWING_TICKS) / SWING_TICKS;
        const Fixed eased = (FIXED_ONE - fixed_sin(part / 2 + FIXED(0.25))) / 2;
        return (FixedPoint){
            crossing(thing, arena, (fixed_from_int(time / FIXED(SWING_TICKS)) + eased) / 3),
            thing->home_y + 130 * arch(eased)};
    }
    case SPECIES_BUTTERFLY:
        return (FixedPoint){across + 60 * swing(time, 140), thing->home_y +
                                                                60 * swing(time + FIXED(35), 140) +
                                                                50 * swing(time, 310)};
    case SPECIES_BAT:
        return (FixedPoint){across,
                            thing->home_y + 4 * int_abs(time % FIXED(90) - FIXED(45)) - FIXED(90)};
    case SPECIES_JAGUAR:
        return (FixedPoint){thing->home_x,
                            FIXED(BUSH_Y) - 95 * presence(thing, time, RISING_TICKS)};
    default:
        return (FixedPoint){across, thing->home_y + 60 * swing(time, 190)};
    }
}

static FixedPoint place_in_arena(const Thing *thing, const Arena *arena, Fixed time) {
    const Fixed middle = fixed_from_int(arena->width) / 2;
    const Fixed share = fixed_scale(FIXED_ONE, time, thing_life(thing));
    switch (thing->role) {
    case ROLE_CAGED:
        return (FixedPoint){
            thing->home_x + thing->direction * (arena->width / 9) * swing(time, 220),
            fixed_mul(thing->home_y + FIXED(120), presence(thing, time, LOWERING_TICKS)) -
                FIXED(120)};
    case ROLE_NETTED:
        return (FixedPoint){crossing(thing, arena, share), thing->home_y + 24 * swing(time, 100)};
    case ROLE_RING: {
        const Fixed turns = thing->turn + thing->direction * time / RING_TICKS;
        return (FixedPoint){middle + (arena->width / 3) * fixed_sin(turns),
                            FIXED(390) - 220 * fixed_sin(turns + FIXED(0.25))};
    }
    case ROLE_PRIZE:
        return (FixedPoint){middle + thing->direction * (arena->width * 3 / 8) * swing(time, 260),
                            FIXED(360) + 170 * swing(time, 173)};
    case ROLE_FIRE:
        return (FixedPoint){thing->home_x, thing->home_y};
    case ROLE_SAW: {
        const Fixed trunk = thing->direction > 0 ? 2 * middle : 0;
        return (FixedPoint){thing->home_x + fixed_mul(trunk - thing->home_x, share),
                            thing->home_y - fixed_mul(thing->home_y - FIXED(130), arch(share))};
    }
    case ROLE_EGG:
        // The lower it is hit the higher it bounces, so that it stays in view.
        return (FixedPoint){thing->home_x + thing->direction * (arena->width / 3) * share,
                            thing->home_y +
                                fixed_mul(FIXED(SELVA_HEIGHT + 40) - thing->home_y, share) -
                                fixed_mul(FIXED(110) + thing->home_y / 5 * 3, arch(share))};
    case ROLE_THIEF: {
        // It spirals in.
        const Fixed turns = thing->turn + thing->direction * share / 2;
        const Fixed away = FIXED_ONE - share;
        return (FixedPoint){middle + 440 * fixed_mul(away, fixed_sin(turns)),
                            FIXED(NEST_Y - 40) -
                                370 * fixed_mul(away, fixed_sin(turns + FIXED(0.25)))};
    }
    case ROLE_GIFT:
        return (FixedPoint){crossing(thing, arena, share), FIXED(210) + 50 * swing(time, 110)};
    case ROLE_UPGRADE:
        return (FixedPoint){thing->home_x, 520 * presence(thing, time, LOWERING_TICKS) -
                                               FIXED(140) + 8 * swing(time, 130)};
    default:
        return animal_place(thing, arena, time);
    }
}

FixedPoint thing_place(const Thing *thing, const Arena *arena, Fixed time) {
    const FixedPoint at = place_in_arena(thing, arena, int_clamp(time, 0, thing_life(thing)));
    return (FixedPoint){at.x + fixed_from_int(arena->left), at.y};
}
