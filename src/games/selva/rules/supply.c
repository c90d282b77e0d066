// What comes into an arena: the task's targets, and the bystanders, hazards, gifts and parades.
#include "games/selva/rules/mission_modules.h"

enum { SIDE_MARGIN = 90, RING_SIZE = 8, SMALL_RING_SIZE = 6, FULLEST = 14, REFILL_TICKS = 14 };

// Of the tasks whose targets keep coming. The others have ROLE_BYSTANDER here.
static const Role target_roles[TASK_CHOOSE + 1] = {
    [TASK_FEED] = ROLE_HUNGRY, [TASK_CAGES] = ROLE_CAGED, [TASK_NETS] = ROLE_NETTED,
    [TASK_FIRE] = ROLE_FIRE,   [TASK_PHOTO] = ROLE_MODEL, [TASK_EGGS] = ROLE_EGG,
    [TASK_GUARD] = ROLE_THIEF};

int supply_ring_size(const Arena *arena, const Brief *brief) {
    return arena->width < SELVA_WIDTH || brief->task == TASK_ORDER ? SMALL_RING_SIZE : RING_SIZE;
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
    if (role == ROLE_EGG) {
        thing.home_y = FIXED(SELVA_HEIGHT + 40);
        thing.direction = 2 * thing.home_x < fixed_from_int(arena->width) ? 1 : -1;
        thing.hits_left = EGG_HITS;
        return thing;
    }
    if (role == ROLE_THIEF) {
        thing.turn = rng_below(rng, FIXED_ONE);
    } else if (role == ROLE_SAW) { // It is thrown from behind one trunk at the other.
        thing.home_x =
            fixed_from_int(thing.direction > 0 ? -SIDE_MARGIN : arena->width + SIDE_MARGIN);
    }
    thing.home_y = fixed_from_int(rng_between(rng, heights[species][0], heights[species][1]));
    if (species == SPECIES_JAGUAR) {
        thing.home_x = arena_bush_x(arena, rng_below(rng, BUSHES));
    }
    return thing;
}

// In `odd` all are of one species but one. In `order` the numbers are shuffled, and in `pairs` the
// twins.
static void deal_ring(const MissionStep *step, Arena *arena) {
    const Brief *brief = step->brief;
    const int size = supply_ring_size(arena, brief);
    const int32_t direction = 2 * rng_below(&arena->rng, 2) - 1;
    int32_t numbers[RING_SIZE] = {0};
    for (int i = 0; i < size; i++) {
        const int other = rng_below(&arena->rng, i + 1);
        numbers[i] = numbers[other];
        numbers[other] = i;
    }
    for (int i = 0; i < size; i++) {
        const int32_t number = brief->task == TASK_ODD ? numbers[i] == 0 : numbers[i];
        const int unshuffled = brief->task == TASK_PAIRS ? number / 2 : i;
        const int member = brief->task == TASK_ODD ? arena->progress + number : unshuffled;
        arena_add(step, arena,
                  (Thing){.role = ROLE_RING,
                          .species = brief->cast[member % brief->cast_count].species,
                          .direction = direction,
                          .hits_left = 1,
                          .number = number,
                          .turn = FIXED_ONE * i / size});
    }
}

// In a crowd, what matters is where they will all be in a moment. Otherwise it is where they began.
static bool is_crowded(const Arena *arena, const Brief *brief, const Thing *newcomer) {
    static const Fixed moment = FIXED(60);
    const FixedPoint at = thing_place(newcomer, arena, newcomer->time + moment);
    bool is_near = false;
    for (const Thing *thing = arena->things; thing < arena->things + arena->thing_count; thing++) {
        const FixedPoint other = thing_place(thing, arena, thing->time + moment);
        is_near |= brief->crowd > 0
                       ? fixed_within(other.x - at.x, other.y - at.y, FIXED(150))
                       : thing->role == newcomer->role &&
                             fixed_within(thing->home_x - newcomer->home_x,
                                          thing->home_y - newcomer->home_y, FIXED(170));
    }
    return is_near;
}

// It tries a few times for a place where it will hide no other. One that is under way is some way
// into its life, unless the end of that would cost one of the players'.
static void send_thing(const MissionStep *step, Arena *arena, Role role, int32_t species,
                       bool is_under_way) {
    const int most_tries = role == ROLE_BYSTANDER && step->brief->crowd == 0 ? 1 : 7;
    Thing thing;
    int tries = 0;
    do {
        thing = new_thing(arena, role, species);
        if (is_under_way && !role_is_urgent(role)) {
            thing.time = rng_between(&arena->rng, thing_life(&thing) / 8, thing_life(&thing) / 2);
        }
    } while (++tries < most_tries && is_crowded(arena, step->brief, &thing));
    arena_add(step, arena, thing);
}

static void send_target(const MissionStep *step, Arena *arena, bool is_under_way) {
    const Brief *brief = step->brief;
    int32_t species = brief->cast[rng_below(&arena->rng, brief->cast_count)].species;
    if (brief->task == TASK_PHOTO && rng_below(&arena->rng, 3) == 0) {
        species = arena_wanted_species(arena, brief);
    }
    send_thing(step, arena, target_roles[brief->task], species, is_under_way);
}

// How many targets it should have about. Two players have more.
static int crowd_of(const MissionStep *step) {
    return fixed_mul(step->brief->crowd, (FIXED_ONE + int_max(FIXED_ONE, step->mission->pair)) / 2);
}

void supply_open(const MissionStep *step, Arena *arena) {
    const Brief *brief = step->brief;
    const Role role = target_roles[brief->task];
    arena->until_hazard = brief->hazard_gap * TICKS_PER_SECOND;
    arena->until_gift = brief->gift_gap * TICKS_PER_SECOND / 2;
    for (int i = 0; i < crowd_of(step) && role != ROLE_BYSTANDER && role != ROLE_EGG; i++) {
        send_target(step, arena, true);
    }
    if (brief->crowd > 0 && brief->bystander_gap > 0) {
        send_thing(step, arena, ROLE_BYSTANDER, brief->bystander, true);
    }
}

// How fast targets come. Two who share an arena get more, and what can cost a life comes at the
// difficulty's pace.
static Fixed supply(const MissionStep *step) {
    const Mission *mission = step->mission;
    const Fixed pace = role_is_urgent(target_roles[step->brief->task]) ? mission->pace : FIXED_ONE;
    if (mission->pair > 0) {
        return fixed_mul(pace, mission->pair);
    }
    const bool is_shared =
        mission_arena_count(mission) == 1 && seats_count(mission_seats(mission)) > 1;
    return pace * (is_shared ? 3 : 2) / 2;
}

static bool is_short_of_targets(const MissionStep *step, const Arena *arena) {
    int wanted = 0;
    for (const Thing *thing = arena->things; thing < arena->things + arena->thing_count; thing++) {
        wanted += thing->role == (int32_t)target_roles[step->brief->task] &&
                  thing_is_wanted(thing, arena, step->brief);
    }
    return wanted < crowd_of(step) && arena->thing_count < FULLEST;
}

// They come in two rows, one behind another. Among the hungry, every third has eaten.
static void send_parade(const MissionStep *step, Arena *arena) {
    const Brief *brief = step->brief;
    const Thing leader =
        new_thing(arena, target_roles[brief->task], arena_wanted_species(arena, brief));
    const bool has_decoys = leader.role == ROLE_HUNGRY && step->mission->twist != TWIST_DARK;
    for (int i = 0; i < brief->parade; i++) {
        Thing thing = leader;
        thing.role = has_decoys && i % 3 == 2 ? ROLE_BYSTANDER : leader.role;
        thing.time = -FIXED(30) - i * (thing_life(&leader) / 13);
        thing.home_x = fixed_from_int(arena->width) / (brief->parade + 1) * (i + 1);
        thing.home_y += (leader.home_y > FIXED(360) ? -FIXED(130) : FIXED(130)) * (i % 2);
        if (leader.role <= ROLE_MODEL && leader.species == SPECIES_JAGUAR) {
            thing.home_x = arena_bush_x(arena, i % BUSHES);
            thing.time *= 4;
        }
        arena_add(step, arena, thing);
    }
    arena->has_paraded = true;
    events_emit(step->events, (Event){.type = SELVA_PARADE});
}

static void send_targets(const MissionStep *step, Arena *arena) {
    const Brief *brief = step->brief;
    if (brief->parade > 0 && !arena->has_paraded && 2 * arena->progress >= step->mission->needed) {
        send_parade(step, arena);
    }
    if (is_short_of_targets(step, arena)) {
        arena->until_target = int_min(arena->until_target, FIXED(REFILL_TICKS));
    }
    if (arena->until_target > 0) {
        arena->until_target -= supply(step);
    } else {
        arena->until_target = brief->gap * TICKS_PER_SECOND;
        send_target(step, arena, false);
    }
}

static void send_task(const MissionStep *step, Arena *arena) {
    const Brief *brief = step->brief;
    if (target_roles[brief->task] != ROLE_BYSTANDER) {
        send_targets(step, arena);
    } else if (brief->task == TASK_MACHINE) {
        machine_step(step, arena);
    } else if (brief->task == TASK_ONE_SHOT) {
        if (arena_count(arena, ROLE_PRIZE) == 0) {
            arena_add(step, arena, new_thing(arena, ROLE_PRIZE, brief->cast[0].species));
        }
    } else if (brief->task == TASK_CHOOSE) {
        if (arena_count(arena, ROLE_UPGRADE) == 0) {
            gifts_offer_upgrades(step, arena);
        }
    } else if (arena_count(arena, ROLE_RING) == 0) {
        deal_ring(step, arena);
    }
}

// Runs a timer down by so much. Returns whether something is due, which it never is with no gap.
static bool is_due(Fixed *until, Fixed passed, Fixed gap) {
    *until -= passed;
    if (*until > 0) {
        return false;
    }
    *until = gap * TICKS_PER_SECOND;
    return gap > 0;
}

void supply_step(const MissionStep *step, Arena *arena, Fixed tempo) {
    const Brief *brief = step->brief;
    const Mission *mission = step->mission;
    send_task(step, arena);
    if (is_due(&arena->until_bystander, tempo, brief->bystander_gap)) {
        send_thing(step, arena, ROLE_BYSTANDER, brief->bystander, false);
    }
    if (is_due(&arena->until_hazard, fixed_mul(tempo, int_max(FIXED_ONE, mission->pair)),
               brief->hazard_gap)) {
        send_thing(step, arena, brief->hazard == HAZARD_FIRE ? ROLE_FIRE : ROLE_SAW, SPECIES_TURTLE,
                   false);
    }
    if (is_due(&arena->until_gift, FIXED_ONE * (1 + mission->upgrades[UPGRADE_GIFTS]),
               brief->gift_gap)) {
        Thing gift = new_thing(arena, ROLE_GIFT, SPECIES_BUTTERFLY);
        gift.number = brief->gift;
        arena_add(step, arena, gift);
    }
}
