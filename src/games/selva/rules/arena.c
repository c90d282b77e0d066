// What comes into an arena for each task, and what a shot does to it.
#include "games/selva/rules/mission_modules.h"

enum { SIDE_MARGIN = 90, FIRE_GROWING_TICKS = 150, RING_SIZE = 8, SMALL_RING_SIZE = 6 };

int32_t arena_points(const Arena *arena) {
    return int_max(0, arena->progress - arena->mistakes);
}

int32_t arena_wanted_species(const Arena *arena, const Brief *brief) {
    enum { PHOTOS_OF_EACH = 3 };
    return brief->cast[arena->progress / PHOTOS_OF_EACH % brief->cast_count].species;
}

static int ring_size(const Arena *arena, const Brief *brief) {
    return arena->width < SELVA_WIDTH || brief->task == TASK_ORDER ? SMALL_RING_SIZE : RING_SIZE;
}

bool thing_is_wanted(const Thing *thing, const Arena *arena, const Brief *brief) {
    switch (thing->role) {
    case ROLE_BYSTANDER:
        return false;
    case ROLE_MODEL:
        return thing->species == arena_wanted_species(arena, brief);
    case ROLE_RING:
        return thing->number ==
               (brief->task == TASK_ODD ? 1 : arena->progress % ring_size(arena, brief));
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
    if (mission->lives > 0 && !mission->invincible) {
        mission->lives--;
        events_emit(step->events, (Event){.type = SELVA_LIFE, .value = -1, .x = at.x, .y = at.y});
    }
}

// Each keeps to the heights where it belongs.
static Thing new_thing(Arena *arena, Role role, int32_t species) {
    static const int16_t heights[][2] = {
        [SPECIES_TURTLE] = {480, 630},       [SPECIES_FROG] = {460, 630},
        [SPECIES_FISH] = {170, 340},         [SPECIES_MONKEY] = {170, 330},
        [SPECIES_BUTTERFLY] = {220, 480},    [SPECIES_BAT] = {220, 450},
        [SPECIES_JAGUAR] = {BUSH_Y, BUSH_Y}, [SPECIES_TOUCAN] = {200, 460}};
    Rng *rng = &arena->rng;
    Thing thing = {
        .role = role, .species = species, .hits_left = role == ROLE_CAGED ? CAGE_HITS : 1};
    thing.direction = 2 * rng_below(rng, 2) - 1;
    thing.home_x = rng_between(rng, FIXED(SIDE_MARGIN), fixed_from_int(arena->width - SIDE_MARGIN));
    if (role == ROLE_CAGED || role == ROLE_NETTED || role == ROLE_FIRE) {
        thing.home_y = rng_between(rng, FIXED(230), role == ROLE_FIRE ? FIXED(620) : FIXED(520));
        return thing;
    }
    thing.home_y = fixed_from_int(rng_between(rng, heights[species][0], heights[species][1]));
    if (species == SPECIES_JAGUAR) {
        thing.home_x = arena_bush_x(arena, rng_below(rng, BUSHES));
    }
    return thing;
}

// In `odd` all are of one species but one. In `order` the numbers are shuffled.
static void deal_ring(const MissionStep *step, Arena *arena) {
    const Brief *brief = step->brief;
    const int size = ring_size(arena, brief);
    const int32_t direction = 2 * rng_below(&arena->rng, 2) - 1;
    int32_t numbers[RING_SIZE] = {0};
    for (int i = 0; i < size; i++) {
        const int other = rng_below(&arena->rng, i + 1);
        numbers[i] = numbers[other];
        numbers[other] = i;
    }
    for (int i = 0; i < size; i++) {
        const int32_t number = brief->task == TASK_ODD ? numbers[i] == 0 : numbers[i];
        const int member = brief->task == TASK_ODD ? arena->progress + number : i;
        arena_add(step, arena,
                  (Thing){.role = ROLE_RING,
                          .species = brief->cast[member % brief->cast_count].species,
                          .direction = direction,
                          .hits_left = 1,
                          .number = number,
                          .turn = FIXED_ONE * i / size});
    }
}

static bool has_role(const Arena *arena, Role role) {
    for (int i = 0; i < arena->thing_count; i++) {
        if (arena->things[i].role == (int32_t)role) {
            return true;
        }
    }
    return false;
}

static bool is_crowded(const Arena *arena, const Thing *newcomer) {
    for (const Thing *thing = arena->things; thing < arena->things + arena->thing_count; thing++) {
        if (thing->role == newcomer->role &&
            fixed_within(thing->home_x - newcomer->home_x, thing->home_y - newcomer->home_y,
                         FIXED(170))) {
            return true;
        }
    }
    return false;
}

// It tries a few times for a place where it will hide no other.
static void send_target(const MissionStep *step, Arena *arena) {
    static const Role roles[] = {[TASK_FEED] = ROLE_HUNGRY,
                                 [TASK_CAGES] = ROLE_CAGED,
                                 [TASK_NETS] = ROLE_NETTED,
                                 [TASK_FIRE] = ROLE_FIRE,
                                 [TASK_PHOTO] = ROLE_MODEL};
    const Brief *brief = step->brief;
    int32_t species = brief->cast[rng_below(&arena->rng, brief->cast_count)].species;
    if (brief->task == TASK_PHOTO && rng_below(&arena->rng, 3) == 0) {
        species = arena_wanted_species(arena, brief);
    }
    Thing thing = new_thing(arena, roles[brief->task], species);
    for (int tries = 0; tries < 6 && is_crowded(arena, &thing); tries++) {
        thing = new_thing(arena, roles[brief->task], species);
    }
    arena_add(step, arena, thing);
}

// How fast targets come. Two who share an arena get more, and fires come at the difficulty's pace.
static Fixed supply(const MissionStep *step) {
    const Mission *mission = step->mission;
    const bool is_shared =
        mission_arena_count(mission) == 1 && mission->hunters[0].plays && mission->hunters[1].plays;
    return (step->brief->task == TASK_FIRE ? mission->pace : FIXED_ONE) * (is_shared ? 3 : 2) / 2;
}

static void send_things(const MissionStep *step, Arena *arena, Fixed tempo) {
    const Brief *brief = step->brief;
    if (brief->task == TASK_MACHINE) {
        machine_step(step, arena);
    } else if (brief->task == TASK_ONE_SHOT) {
        if (!has_role(arena, ROLE_PRIZE)) {
            arena_add(step, arena, new_thing(arena, ROLE_PRIZE, brief->cast[0].species));
        }
    } else if (brief->task == TASK_ODD || brief->task == TASK_ORDER) {
        if (!has_role(arena, ROLE_RING)) {
            deal_ring(step, arena);
        }
    } else if (arena->until_target > 0) {
        arena->until_target -= supply(step);
    } else {
        arena->until_target = brief->gap * TICKS_PER_SECOND;
        send_target(step, arena);
    }
    arena->until_bystander -= tempo;
    if (arena->until_bystander <= 0) {
        arena->until_bystander = brief->bystander_gap * TICKS_PER_SECOND;
        if (brief->bystander_gap > 0) {
            arena_add(step, arena, new_thing(arena, ROLE_BYSTANDER, brief->bystander));
        }
    }
}

// A fire that burns to the end of its life, or a saw that reaches its trunk, costs a tree.
void arena_step(const MissionStep *step, Arena *arena) {
    const Fixed tempo = mission_tempo(step->mission, step->brief);
    arena->time += tempo;
    for (int i = arena->thing_count - 1; i >= 0; i--) {
        Thing *thing = &arena->things[i];
        const bool grows = (thing->time + tempo) / FIXED(FIRE_GROWING_TICKS) >
                           thing->time / FIXED(FIRE_GROWING_TICKS);
        thing->time += tempo;
        if (thing->role == ROLE_FIRE && grows) {
            thing->hits_left = int_min(thing->hits_left + 1, LARGEST_FIRE);
        }
        if (thing->time >= thing_life(thing)) {
            if (thing->role == ROLE_FIRE || thing->role == ROLE_SAW) {
                make_mistake(step, arena, 0, thing);
            }
            remove_thing(arena, i);
        }
    }
    send_things(step, arena, tempo);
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
            rank < least) {
            best = i;
            least = rank;
        }
    }
    return best;
}

static void help(const MissionStep *step, Arena *arena, int seat, int index) {
    Thing *thing = &arena->things[index];
    if (--thing->hits_left > 0) {
        tell(step, arena, SELVA_DENT, seat, thing);
        return;
    }
    tell(step, arena, SELVA_HELP, seat, thing);
    arena->progress += thing->role != ROLE_SAW;
    remove_thing(arena, index);
    for (int i = arena->thing_count - 1; i >= 0 && step->brief->task == TASK_ODD; i--) {
        if (arena->things[i].role == ROLE_RING) {
            remove_thing(arena, i);
        }
    }
}

// A thing is known by where it began, which in a ring also puts them in order.
void arena_list_marks(const MissionStep *step, int seat, Marks *marks) {
    const Mission *mission = step->mission;
    const Arena *arena = &mission->arenas[mission_arena_of(mission, seat)];
    const Fixed flight =
        fixed_ticks(step->tuning->flight_time) * mission_tempo(mission, step->brief);
    for (const Thing *thing = arena->things; thing < arena->things + arena->thing_count; thing++) {
        const FixedPoint at = thing_place(thing, arena, thing->time + flight);
        if (at.x > fixed_from_int(arena->left) &&
            at.x < fixed_from_int(arena->left + arena->width)) {
            marks_add(marks, (Mark){.id = 2 + thing->home_x + thing->home_y + thing->turn,
                                    .at = at,
                                    .radius = thing_radius(thing, mission),
                                    .is_wanted = thing_is_wanted(thing, arena, step->brief)});
        }
    }
    if (step->brief->task == TASK_MACHINE) {
        marks_add(marks, (Mark){.id = 1,
                                .at = machine_core(arena, step->brief, arena->time + flight),
                                .radius = CORE_RADIUS * mission->size,
                                .is_wanted = true});
    }
}

bool arena_take_shot(const MissionStep *step, int seat, FixedPoint at) {
    Arena *arena = &step->mission->arenas[mission_arena_of(step->mission, seat)];
    const bool is_inside = at.x >= fixed_from_int(arena->left) &&
                           at.x <= fixed_from_int(arena->left + arena->width) && at.y >= 0 &&
                           at.y <= FIXED(SELVA_HEIGHT);
    const int index = is_inside ? struck(step, arena, seat, at) : -1;
    if (index >= 0 && thing_is_wanted(&arena->things[index], arena, step->brief)) {
        help(step, arena, seat, index);
        return true;
    }
    if (step->brief->task == TASK_MACHINE && machine_take_shot(step, arena, seat, at)) {
        return true;
    }
    // A photograph harms no one, and a number out of turn only wastes time.
    const bool is_harmless = step->brief->task == TASK_PHOTO ||
                             step->brief->task == TASK_ONE_SHOT || step->brief->task == TASK_ORDER;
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
