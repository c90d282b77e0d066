// The machine that ends each place. Its weak point moves from socket to socket, and it throws saws
// at the trees, more often as it is damaged.
#include "games/selva/rules/mission_modules.h"

enum { SOCKET_TICKS = 170, HITS_A_SOCKET = 4, FIRST_SAW_TICKS = 120 };

// A barge drifts, a helicopter flies in eights, and a walker scuttles from side to side.
FixedPoint machine_place(const Brief *brief, Fixed time) {
    const Fixed middle = FIXED(SELVA_WIDTH) / 2;
    switch (brief->place) {
    case 1:
        return (FixedPoint){middle + 190 * swing(time, 560), FIXED(490) + 8 * swing(time, 110)};
    case 2:
        return (FixedPoint){middle + 200 * swing(time, 520), FIXED(350) + 120 * swing(time, 260)};
    default:
        return (FixedPoint){middle + 205 * int_clamp(2 * swing(time, 400), -FIXED_ONE, FIXED_ONE),
                            FIXED(430) + 70 * swing(time, 290)};
    }
}

FixedPoint machine_core(const Arena *arena, const Brief *brief, Fixed time) {
    static const FixedPoint sockets[SOCKETS] = {
        {FIXED(0), FIXED(65)}, {FIXED(-110), FIXED(20)}, {FIXED(110), FIXED(20)}};
    const FixedPoint at = machine_place(brief, time);
    return (FixedPoint){at.x + sockets[arena->socket].x, at.y + sockets[arena->socket].y};
}

static void move_core(Arena *arena) {
    arena->socket = (arena->socket + rng_between(&arena->rng, 1, SOCKETS - 1)) % SOCKETS;
    arena->socket_ticks = 0;
}

void machine_step(const MissionStep *step, Arena *arena) {
    if (++arena->socket_ticks >= SOCKET_TICKS) {
        move_core(arena);
    }
    arena->until_target -= fixed_mul(step->mission->pace, int_max(FIXED_ONE, step->mission->pair));
    if (arena->until_target > 0 || step->mission->ticks < FIRST_SAW_TICKS) {
        return;
    }
    const FixedPoint at = machine_place(step->brief, arena->time);
    const Fixed gap = step->brief->gap * TICKS_PER_SECOND;
    arena->until_target = fixed_between(gap, gap / 2, arena->progress, step->mission->needed);
    arena_add(step, arena,
              (Thing){.role = ROLE_SAW,
                      .home_x = at.x,
                      .home_y = at.y - FIXED(60),
                      .direction = at.x < FIXED(SELVA_WIDTH) / 2 ? 1 : -1,
                      .hits_left = 1});
}

bool machine_take_shot(const MissionStep *step, Arena *arena, int seat, FixedPoint at) {
    const FixedPoint core = machine_core(arena, step->brief, arena->time);
    if (!fixed_within(core.x - at.x, core.y - at.y,
                      hunters_radius(step->mission, seat, CORE_RADIUS * step->mission->size))) {
        return false;
    }
    if (twist_shield(step->mission, arena->time) == FIXED_ONE) {
        events_emit(step->events,
                    (Event){.type = SELVA_BLOCK, .player = seat, .x = core.x, .y = core.y});
        return false;
    }
    arena->progress++;
    events_emit(step->events,
                (Event){.type = SELVA_MACHINE_HIT, .player = seat, .x = core.x, .y = core.y});
    if (arena->progress % HITS_A_SOCKET == 0) {
        move_core(arena);
    }
    return true;
}
