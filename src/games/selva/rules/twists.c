// The rules that change how a task is played. The gun's are in hunters.c, the splash is in arena.c,
// and the dark is only in the view.
#include "games/selva/rules/mission_modules.h"

enum { WIND_REACH = 100, WIND_TICKS = 780 };
enum { SHIELD_TICKS = 170, SHUT_TICKS = 75, SHUTTING_TICKS = 20 };
enum { MOOD_TICKS = 150, WAVERING_TICKS = 45 };
enum { MOST_FIRES = 9, SPARK_REACH = 150 };

bool twist_suits(int32_t twist, const Brief *brief) {
    enum {
        FEED = 1 << TASK_FEED,
        CROSSING = FEED | 1 << TASK_NETS,
        STANDING = 1 << TASK_CAGES | 1 << TASK_FIRE,
        PHOTO = 1 << TASK_PHOTO,
        RINGS = 1 << TASK_ODD | 1 << TASK_PAIRS,
        MACHINE = 1 << TASK_MACHINE,
        GUARD = 1 << TASK_GUARD,
    };
    static const int32_t tasks[TWIST_KINDS] = {
        [TWIST_DARK] = FEED | PHOTO | RINGS,
        [TWIST_WIND] = CROSSING | STANDING | MACHINE | GUARD | 1 << TASK_ORDER,
        [TWIST_SHIELDS] = CROSSING | 1 << TASK_CAGES | MACHINE,
        [TWIST_SCARCE] = CROSSING | 1 << TASK_CAGES | PHOTO | MACHINE | 1 << TASK_ORDER,
        [TWIST_SPLASH] = CROSSING | STANDING | GUARD | 1 << TASK_EGGS,
        [TWIST_SPLITS] = CROSSING | PHOTO,
        [TWIST_FICKLE] = FEED,
        [TWIST_WILDFIRE] = 1 << TASK_FIRE,
        [TWIST_MIRROR] = 1 << TASK_CAGES | PHOTO | 1 << TASK_ORDER | 1 << TASK_PAIRS,
    };
    const bool has_side_fires = brief->hazard == HAZARD_FIRE && brief->hazard_gap > 0;
    return (tasks[twist] >> brief->task & 1) || (twist == TWIST_WILDFIRE && has_side_fires);
}

// It blows steadily one way, drops, and then blows the other.
Fixed twist_wind(const Mission *mission, const Arena *arena) {
    return mission->twist == TWIST_WIND
               ? WIND_REACH * int_clamp(3 * swing(arena->time, WIND_TICKS), -FIXED_ONE, FIXED_ONE)
               : 0;
}

// `way` is 1 from an aim to where it lands, and -1 back. One switch cannot aim off, so its shots
// fly straight.
static FixedPoint deflect(const Mission *mission, int seat, FixedPoint at, int way) {
    const Arena *arena = &mission->arenas[mission_arena_of(mission, seat)];
    if (help_has(&mission->hunters[seat].aide.help, ASSIST_ONE_SWITCH)) {
        return at;
    }
    if (mission->twist == TWIST_MIRROR) {
        at.x = fixed_from_int(2 * arena->left + arena->width) - at.x;
    }
    at.x += way * twist_wind(mission, arena);
    return at;
}

FixedPoint twist_landing(const Mission *mission, int seat, FixedPoint aim) {
    return deflect(mission, seat, aim, 1);
}

FixedPoint twist_aim(const Mission *mission, int seat, FixedPoint target) {
    return deflect(mission, seat, target, -1);
}

Fixed twist_shield(const Mission *mission, Fixed time) {
    if (mission->twist != TWIST_SHIELDS) {
        return 0;
    }
    const Fixed from_middle =
        int_abs(int_max(0, time) % FIXED(SHIELD_TICKS) - FIXED(SHIELD_TICKS) / 2);
    return int_clamp(FIXED_ONE - (from_middle - FIXED(SHUT_TICKS) / 2) / SHUTTING_TICKS, 0,
                     FIXED_ONE);
}

Fixed thing_shield(const Thing *thing, const Mission *mission, Fixed time) {
    return thing->role >= ROLE_HUNGRY && thing->role <= ROLE_NETTED ? twist_shield(mission, time)
                                                                    : 0;
}

static bool is_fickle(const Mission *mission, const Thing *thing) {
    return mission->twist == TWIST_FICKLE && thing->role <= ROLE_HUNGRY;
}

bool twist_wavers(const Mission *mission, const Thing *thing) {
    return is_fickle(mission, thing) &&
           thing->time % FIXED(MOOD_TICKS) > FIXED(MOOD_TICKS - WAVERING_TICKS);
}

static void spread(const MissionStep *step, Arena *arena, const Thing *fire) {
    const Fixed turns = rng_below(&arena->rng, FIXED_ONE);
    const Fixed x = fire->home_x + SPARK_REACH * fixed_sin(turns);
    const Fixed y = fire->home_y + SPARK_REACH * fixed_sin(turns + FIXED(0.25));
    arena_add(step, arena,
              (Thing){.role = ROLE_FIRE,
                      .home_x = int_clamp(x, FIXED(70), fixed_from_int(arena->width - 70)),
                      .home_y = int_clamp(y, FIXED(200), FIXED(640)),
                      .direction = 1,
                      .hits_left = 1});
}

void twist_age(const MissionStep *step, Arena *arena, Thing *thing, Fixed tempo) {
    if (is_fickle(step->mission, thing) && passes_beat(thing->time, tempo, MOOD_TICKS)) {
        thing->role = thing->role == ROLE_HUNGRY ? ROLE_BYSTANDER : ROLE_HUNGRY;
    }
    if (step->mission->twist == TWIST_WILDFIRE && thing->role == ROLE_FIRE &&
        passes_beat(thing->time, tempo, FIRE_GROWING_TICKS) &&
        arena_count(arena, ROLE_FIRE) < MOST_FIRES) {
        spread(step, arena, thing);
    }
}

// One young one goes on, and the other goes back the way that its parent came.
void twist_after_help(const MissionStep *step, Arena *arena, Thing helped) {
    const bool crosses = helped.role <= ROLE_MODEL || helped.role == ROLE_NETTED;
    if (step->mission->twist != TWIST_SPLITS || !crosses || helped.is_young) {
        return;
    }
    helped.is_young = true;
    helped.hits_left = 1;
    helped.home_y -= FIXED(40);
    arena_add(step, arena, helped);
    helped.home_y += FIXED(60);
    helped.direction = -helped.direction;
    helped.time = thing_life(&helped) - helped.time;
    arena_add(step, arena, helped);
}
