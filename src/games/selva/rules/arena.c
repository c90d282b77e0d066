// The things in an arena: how they age, and what a shot does to them.
#include "games/selva/rules/mission_modules.h"

enum { SPRAY_RADIUS = 50, SPRAY_STEP = 30 };

int32_t arena_points(const Arena *arena) {
    return int_max(0, arena->progress - arena->mistakes);
}

int32_t arena_wanted_species(const Arena *arena, const Brief *brief) {
    enum { PHOTOS_OF_EACH = 3 };
    if (arena->lonely) {
        return arena->lonely - 1;
    }
    return brief->cast[arena->progress / PHOTOS_OF_EACH % brief->cast_count].species;
}

bool thing_is_wanted(const Thing *thing, const Arena *arena, const Brief *brief) {
    switch (thing->role) {
    case ROLE_BYSTANDER:
        return false;
    case ROLE_MODEL:
        return thing->species == arena_wanted_species(arena, brief);
    case ROLE_RING:
        if (brief->task == TASK_PAIRS) {
            return !arena->lonely || thing->species == arena_wanted_species(arena, brief);
        }
        return thing->number ==
               (brief->task == TASK_ODD ? 1 : arena->progress % supply_ring_size(arena, brief));
    default:
        return true;
    }
}

static void tell(const MissionStep *step, const Arena *arena, int type, int seat,
                 const Thing *thing) {
    const FixedPoint at = thing_place(thing, arena, thing->time);
    events_emit(step->events, (Event){.type = type,
                                      .kind = thing->role,
                                      .player = seat,
                                      .value = thing->species,
                                      .x = at.x,
                                      .y = at.y});
}

void arena_add(const MissionStep *step, Arena *arena, Thing thing) {
    if (arena->thing_count < MAX_THINGS) {
        arena->things[arena->thing_count++] = thing;
        tell(step, arena, SELVA_ENTER, 0, &thing);
    }
}

int arena_count(const Arena *arena, Role role) {
    int count = 0;
    for (int i = 0; i < arena->thing_count; i++) {
        count += arena->things[i].role == (int32_t)role;
    }
    return count;
}

static void remove_thing(Arena *arena, int index) {
    for (int i = index + 1; i < arena->thing_count; i++) {
        arena->things[i - 1] = arena->things[i];
    }
    arena->thing_count--;
}

static void make_mistake(const MissionStep *step, Arena *arena, int seat, const Thing *thing) {
    Mission *mission = step->mission;
    const FixedPoint at = thing_place(thing, arena, thing->time);
    const Help *owner = &mission->hunters[arena - mission->arenas].aide.help;
    arena->mistakes +=
        mission_arena_count(mission) == 1 || !help_has(owner, ASSIST_PEQUES | ASSIST_HEARTS);
    tell(step, arena, SELVA_MISTAKE, seat, thing);
    if (mission->pardons > 0) {
        mission->pardons--;
        events_emit(step->events, (Event){.type = SELVA_PARDON, .x = at.x, .y = at.y});
    } else {
        mission_lose_life(step, at);
    }
}

// A clock starts again long before it could overflow.
static Fixed aged(Fixed time, Fixed tempo) {
    return (time + tempo) % FIXED(24000);
}

// A fire that burns to the end of its life, or a saw that reaches its trunk, costs a tree. An egg
// that falls and a thief that reaches the nest cost as much.
void arena_step(const MissionStep *step, Arena *arena) {
    const Fixed tempo = mission_tempo(step->mission, step->brief);
    arena->time = aged(arena->time, tempo);
    for (int i = arena->thing_count - 1; i >= 0; i--) {
        Thing *thing = &arena->things[i];
        if (thing->role == ROLE_FIRE && passes_beat(thing->time, tempo, FIRE_GROWING_TICKS)) {
            thing->hits_left = int_min(thing->hits_left + 1, LARGEST_FIRE);
        }
        twist_age(step, arena, thing, tempo);
        thing->time = aged(thing->time, tempo);
        if (thing->time >= thing_life(thing)) {
            if (role_is_urgent(thing->role)) {
                make_mistake(step, arena, 0, thing);
            }
            remove_thing(arena, i);
        }
    }
    gifts_step(step, arena);
    supply_step(step, arena, tempo);
}

// The nearest thing that the shot touches, or -1. What is wanted comes before what is not.
static int struck(const MissionStep *step, const Arena *arena, int seat, FixedPoint at) {
    int best = -1;
    Fixed least = INT32_MAX;
    for (int i = 0; i < arena->thing_count; i++) {
        const Thing *thing = &arena->things[i];
        const FixedPoint place = thing_place(thing, arena, thing->time);
        const Fixed distance = fixed_length(place.x - at.x, place.y - at.y);
        const bool is_wanted = thing_is_wanted(thing, arena, step->brief);
        const Fixed rank = distance + (is_wanted ? 0 : FIXED(1000));
        const Fixed radius = thing_radius(thing, step->mission);
        if (distance < (is_wanted ? hunters_radius(step->mission, seat, radius) : radius) &&
            rank < least && thing->time >= 0) {
            best = i;
            least = rank;
        }
    }
    return best;
}

// Whether helping it brings the task nearer to its end.
static bool counts(const Thing *thing, const Brief *brief) {
    return thing->role == ROLE_FIRE ? brief->task == TASK_FIRE
                                    : thing->role != ROLE_SAW && thing->role != ROLE_GIFT;
}

// An egg starts a new flight from where it is, toward the wider side.
static void bounce(const Arena *arena, Thing *egg) {
    const FixedPoint at = thing_place(egg, arena, egg->time);
    egg->home_x = at.x - fixed_from_int(arena->left);
    egg->home_y = at.y;
    egg->direction = 2 * egg->home_x < fixed_from_int(arena->width) ? 1 : -1;
    egg->time = 0;
}

// The rest of a ring leave with the odd one, and the other upgrades with the chosen one.
static void remove_fellows(Arena *arena, int32_t role) {
    for (int i = arena->thing_count - 1; i >= 0; i--) {
        if (arena->things[i].role == role) {
            remove_thing(arena, i);
        }
    }
}

void arena_help(const MissionStep *step, Arena *arena, int seat, int index, int32_t hits) {
    Thing *thing = &arena->things[index];
    thing->hits_left -= hits;
    if (thing->hits_left > 0) {
        tell(step, arena, SELVA_DENT, seat, thing);
        if (thing->role == ROLE_EGG) {
            bounce(arena, thing);
        }
        return;
    }
    const Thing helped = *thing;
    tell(step, arena, SELVA_HELP, seat, &helped);
    arena->progress += counts(&helped, step->brief);
    remove_thing(arena, index);
    twist_after_help(step, arena, helped);
    if (helped.role == ROLE_GIFT) {
        gifts_open(step, arena, seat, helped.number, thing_place(&helped, arena, helped.time));
    } else if (helped.role == ROLE_UPGRADE) {
        gifts_upgrade(step, helped.number);
        remove_fellows(arena, ROLE_UPGRADE);
    } else if (helped.role == ROLE_RING && step->brief->task == TASK_ODD) {
        remove_fellows(arena, ROLE_RING);
    } else if (helped.role == ROLE_RING && step->brief->task == TASK_PAIRS) {
        arena->lonely = arena->lonely ? 0 : helped.species + 1;
    }
}

static bool is_in_view(const Thing *thing, const Arena *arena) {
    const FixedPoint at = thing_place(thing, arena, thing->time);
    return thing->time > 0 && at.x > fixed_from_int(arena->left) &&
           at.x < fixed_from_int(arena->left + arena->width) && at.y > 0 &&
           at.y < FIXED(SELVA_HEIGHT);
}

bool arena_is_open_to_help(const MissionStep *step, const Arena *arena, int index) {
    const Thing *thing = &arena->things[index];
    const bool needs_aim =
        thing->role == ROLE_RING || thing->role == ROLE_PRIZE || thing->role >= ROLE_GIFT;
    return !needs_aim && is_in_view(thing, arena) && thing_is_wanted(thing, arena, step->brief);
}

// Hits every target within the radius and, if it is careless, every bystander too. Returns whether
// it did any good.
static bool splash(const MissionStep *step, Arena *arena, int seat, FixedPoint at, Fixed radius,
                   bool is_careless) {
    bool has_helped = false;
    events_emit(step->events,
                (Event){.type = SELVA_SPLASH, .value = fixed_to_int(radius), .x = at.x, .y = at.y});
    for (int i = arena->thing_count - 1; i >= 0; i--) {
        const Thing *thing = &arena->things[i];
        const FixedPoint place = thing_place(thing, arena, thing->time);
        if (!fixed_within(place.x - at.x, place.y - at.y, radius)) {
            continue;
        }
        if (arena_is_open_to_help(step, arena, i)) {
            arena_help(step, arena, seat, i, 1);
            has_helped = true;
        } else if (is_careless && thing->role == ROLE_BYSTANDER && is_in_view(thing, arena)) {
            make_mistake(step, arena, seat, thing);
            remove_thing(arena, i);
        }
    }
    return has_helped;
}

// A shot that has touched something wanted. Returns whether it got through.
static bool strike(const MissionStep *step, Arena *arena, int seat, int index, FixedPoint at) {
    const int32_t *upgrades = step->mission->upgrades;
    const Thing *thing = &arena->things[index];
    if (thing_shield(thing, step->mission, thing->time) == FIXED_ONE) {
        tell(step, arena, SELVA_BLOCK, seat, thing);
        return false;
    }
    arena_help(step, arena, seat, index,
               1 + (thing->role == ROLE_UPGRADE ? 0 : upgrades[UPGRADE_STRONG]));
    if (upgrades[UPGRADE_SPRAY] > 0) {
        splash(step, arena, seat, at,
               fixed_from_int(SPRAY_RADIUS + SPRAY_STEP * upgrades[UPGRADE_SPRAY]), false);
    }
    return true;
}

// A thing is known by where it began, which in a ring also puts them in order.
void arena_list_marks(const MissionStep *step, int seat, Marks *marks) {
    const Mission *mission = step->mission;
    const Arena *arena = &mission->arenas[mission_arena_of(mission, seat)];
    const Fixed flight =
        fixed_ticks(step->tuning->flight_time) * mission_tempo(mission, step->brief);
    for (const Thing *thing = arena->things; thing < arena->things + arena->thing_count; thing++) {
        const FixedPoint at = thing_place(thing, arena, thing->time + flight);
        const bool is_ready = thing_shield(thing, mission, thing->time + flight) < FIXED_ONE &&
                              !twist_wavers(mission, thing);
        if (thing->time >= 0 && at.x > fixed_from_int(arena->left) &&
            at.x < fixed_from_int(arena->left + arena->width)) {
            marks_add(marks,
                      (Mark){.id = 2 + thing->home_x + thing->home_y + thing->turn,
                             .at = twist_aim(mission, seat, at),
                             .radius = thing_radius(thing, mission),
                             .is_wanted = is_ready && thing_is_wanted(thing, arena, step->brief)});
        }
    }
    if (step->brief->task == TASK_MACHINE) {
        marks_add(marks,
                  (Mark){.id = 1,
                         .at = twist_aim(mission, seat,
                                         machine_core(arena, step->brief, arena->time + flight)),
                         .radius = CORE_RADIUS * mission->size,
                         .is_wanted = twist_shield(mission, arena->time + flight) < FIXED_ONE});
    }
}

bool arena_take_shot(const MissionStep *step, int seat, FixedPoint at) {
    Arena *arena = &step->mission->arenas[mission_arena_of(step->mission, seat)];
    const bool is_inside = at.x >= fixed_from_int(arena->left) &&
                           at.x <= fixed_from_int(arena->left + arena->width) && at.y >= 0 &&
                           at.y <= FIXED(SELVA_HEIGHT);
    const bool can_aim_off = !help_has(&step->mission->hunters[seat].aide.help, ASSIST_ONE_SWITCH);
    const bool splashes = is_inside && step->mission->twist == TWIST_SPLASH;
    if (splashes && splash(step, arena, seat, at, FIXED(SPLASH_RADIUS), can_aim_off)) {
        return true;
    }
    const int index = is_inside ? struck(step, arena, seat, at) : -1;
    if (index >= 0 && thing_is_wanted(&arena->things[index], arena, step->brief)) {
        return strike(step, arena, seat, index, at);
    }
    if (step->brief->task == TASK_MACHINE && machine_take_shot(step, arena, seat, at)) {
        return true;
    }
    // A photograph harms no one, and a number or a twin out of turn only wastes time.
    const bool is_harmless = step->brief->task == TASK_PHOTO ||
                             step->brief->task == TASK_ONE_SHOT ||
                             step->brief->task == TASK_ORDER || step->brief->task == TASK_PAIRS;
    if (index < 0 || is_harmless) {
        events_emit(step->events,
                    (Event){.type = SELVA_MISS, .player = seat, .x = at.x, .y = at.y});
        return false;
    }
    make_mistake(step, arena, seat, &arena->things[index]);
    if (arena->things[index].role == ROLE_BYSTANDER) {
        remove_thing(arena, index);
    }
    return false;
}
