// What the players are given: a dragonfly's gifts, which act at once, and upgrades, which last.
// Each upgrade is heeded where it applies.
#include "games/selva/rules/mission_modules.h"

enum { MOST_LIVES = 9, CLOCK_SECONDS = 5, MOST_EXTRA_SECONDS = 25, CALM_SECONDS = 4 };
enum { OFFERS = 3, MOST_OF_AN_UPGRADE = 3, UPGRADE_LIVES = 2, OWL_TICKS = 360 };

static void add_lives(Mission *mission, int32_t lives) {
    mission->lives = int_max(mission->lives, int_min(mission->lives + lives, MOST_LIVES));
}

void gifts_open(const MissionStep *step, Arena *arena, int seat, int32_t gift, FixedPoint at) {
    Mission *mission = step->mission;
    events_emit(step->events,
                (Event){.type = SELVA_GIFT, .player = seat, .value = gift, .x = at.x, .y = at.y});
    switch (gift) {
    case GIFT_HEART:
        add_lives(mission, mission->lives > 0);
        break;
    case GIFT_CLOCK:
        mission->extra_ticks = int_min(mission->extra_ticks + CLOCK_SECONDS * TICKS_PER_SECOND,
                                       MOST_EXTRA_SECONDS * TICKS_PER_SECOND);
        break;
    case GIFT_CALM:
        mission->calm_ticks = CALM_SECONDS * TICKS_PER_SECOND;
        break;
    default:
        for (int i = arena->thing_count - 1; i >= 0; i--) {
            if (arena_is_open_to_help(step, arena, i)) {
                arena_help(step, arena, seat, i, arena->things[i].hits_left);
            }
        }
    }
}

// The three are different, and one that can be taken no further comes only if no other is left.
void gifts_offer_upgrades(const MissionStep *step, Arena *arena) {
    int32_t offered = 0;
    for (int place = 0; place < OFFERS; place++) {
        Lottery lottery = {0};
        for (int32_t upgrade = 0; upgrade < UPGRADE_KINDS; upgrade++) {
            const bool has_room = step->mission->upgrades[upgrade] < MOST_OF_AN_UPGRADE;
            lottery_enter(&lottery, &arena->rng, upgrade,
                          offered >> upgrade & 1 ? 0 : 1 + has_room);
        }
        offered |= 1 << lottery.pick;
        arena_add(step, arena,
                  (Thing){.role = ROLE_UPGRADE,
                          .home_x = arena_bush_x(arena, place),
                          .direction = 1,
                          .hits_left = CHOICE_HITS,
                          .number = lottery.pick});
    }
}

void gifts_upgrade(const MissionStep *step, int32_t upgrade) {
    int32_t *taken = &step->mission->upgrades[upgrade];
    *taken = int_min(*taken + 1, MOST_OF_AN_UPGRADE);
    add_lives(step->mission, upgrade == UPGRADE_HEARTS ? UPGRADE_LIVES : 0);
    events_emit(step->events, (Event){.type = SELVA_UPGRADE, .value = upgrade});
}

// The owl goes for whatever has waited longest.
void gifts_step(const MissionStep *step, Arena *arena) {
    Mission *mission = step->mission;
    const int32_t owls = mission->upgrades[UPGRADE_OWL];
    mission->calm_ticks -= mission->calm_ticks > 0;
    if (owls == 0 || (mission->ticks + 1) % (OWL_TICKS / owls) != 0) {
        return;
    }
    for (int i = 0; i < arena->thing_count; i++) {
        if (arena_is_open_to_help(step, arena, i)) {
            const FixedPoint at = thing_place(&arena->things[i], arena, arena->things[i].time);
            events_emit(step->events, (Event){.type = SELVA_SWOOP, .x = at.x, .y = at.y});
            arena_help(step, arena, seats_lowest(mission_seats(mission)), i,
                       arena->things[i].hits_left);
            return;
        }
    }
}
