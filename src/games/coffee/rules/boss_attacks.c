// What a boss's attacks are made of. Every part is laid out as the attack is announced, and waits
// harmlessly, so that the view can show exactly where it will hurt.
#include "games/coffee/rules/modules.h"

enum { COLUMN_TICKS = 28, COLUMN_STAGGER = 22, SWEEP_TICKS = 170, SHOT_TICKS = 600 };
enum { LIGHTNING_TICKS = 16 };
enum { MOST_BALLOONS = 7 }; // With this many about, it lets no more go.

// Pixels.
enum { VOLLEY_PITCH = 52, COLUMN_PITCH = 62, CURTAIN_PITCH = 16, CURTAIN_GAP = 30, GAP_REACH = 90 };

static const Fixed SWEEP_SPEED = FIXED(1.1); // Pixels per tick: less than a player walks.

Fixed threat_half_width(const Threat *threat) {
    static const Fixed half_widths[] = {[THREAT_SHOT] = FIXED(BOSS_SHOT_RADIUS),
                                        [THREAT_COLUMN] = FIXED(8),
                                        [THREAT_DIVE] = FIXED(26),
                                        [THREAT_LIGHTNING] = FIXED(8)};
    return half_widths[threat->kind];
}

static void add(const Step *step, Threat threat) {
    Room *room = &step->game->room;
    threat.wait += fixed_ticks(step->tuning->rooms.warning_time);
    if (room->threat_count < MAX_THREATS) {
        room->threats[room->threat_count++] = threat;
    }
}

// 0, 1, -1, 2, -2 and so on.
static int32_t outward(int index) {
    return index % 2 ? (index + 1) / 2 : -index / 2;
}

static bool is_in_room(Fixed x) {
    return x > FIXED(4) && x < FIXED(COFFEE_WIDTH - 4);
}

static void release_balloons(const Step *step, const Boss *boss, const Attack *attack) {
    for (int i = 0; i < attack->count && step->game->balloon_count < MOST_BALLOONS; i++) {
        const int32_t side = i % 2 ? -boss->direction : boss->direction;
        room_add_balloon(step, (Balloon){.kind = attack->balloon,
                                         .size = attack->size,
                                         .direction = side,
                                         .x = boss->x + side * fixed_from_int(30 + i / 2 * 20),
                                         .y = boss->y + FIXED(16)});
    }
}

static void aim_volley(const Step *step, const Boss *boss, int count) {
    const Fixed speed = fixed_per_tick(step->tuning->rooms.boss_shot_speed);
    const Fixed y = boss->y + FIXED(24);
    const Fixed drop = coffee_floor(step->tuning) - FIXED(10) - y;
    for (int i = 0; i < count; i++) {
        const Fixed lands = boss->target_x + outward(i) * FIXED(VOLLEY_PITCH);
        const Fixed length = fixed_length(lands - boss->x, drop);
        if (is_in_room(lands)) {
            add(step, (Threat){.kind = THREAT_SHOT,
                               .life = SHOT_TICKS,
                               .x = boss->x,
                               .y = y,
                               .speed_x = fixed_scale(speed, lands - boss->x, length),
                               .speed_y = fixed_scale(speed, drop, length)});
        }
    }
}

// The gap is never where the player stands, and never further than they can walk.
static void hang_curtain(const Step *step, const Boss *boss) {
    const Fixed distance = rng_between(&step->game->rng, FIXED(GAP_REACH) / 2, FIXED(GAP_REACH));
    const Fixed gap =
        boss->target_x + (boss->target_x < FIXED(COFFEE_WIDTH) / 2 ? distance : -distance);
    for (Fixed x = FIXED(CURTAIN_PITCH) / 2; is_in_room(x); x += FIXED(CURTAIN_PITCH)) {
        if (int_abs(x - gap) > FIXED(CURTAIN_GAP)) {
            add(step, (Threat){.kind = THREAT_SHOT,
                               .life = SHOT_TICKS,
                               .x = x,
                               .y = FIXED(7),
                               .speed_y = fixed_per_tick(step->tuning->rooms.boss_shot_speed)});
        }
    }
}

static void raise_columns(const Step *step, const Boss *boss, int count) {
    for (int i = 0; i < count; i++) {
        const Fixed x = boss->target_x + outward(i) * FIXED(COLUMN_PITCH);
        if (is_in_room(x)) {
            add(step, (Threat){.kind = THREAT_COLUMN,
                               .wait = (i + 1) / 2 * COLUMN_STAGGER,
                               .life = COLUMN_TICKS,
                               .x = x});
        }
    }
}

// It starts from the wall behind the player, and leaves the far third of the room alone.
static void begin_sweep(const Step *step, const Boss *boss) {
    const bool from_left = boss->target_x < FIXED(COFFEE_WIDTH) / 2;
    add(step, (Threat){.kind = THREAT_COLUMN,
                       .life = SWEEP_TICKS,
                       .x = from_left ? FIXED(8) : FIXED(COFFEE_WIDTH - 8),
                       .speed_x = from_left ? SWEEP_SPEED : -SWEEP_SPEED});
}

// With two players, it goes for each in turn.
void boss_announce_attack(const Step *step) {
    Boss *boss = &step->game->room.boss;
    const Attack *attack = boss_attack(boss, &step->tuning->rooms);
    const Player *player = players_nearest(step->game, boss->attacks % 2 ? 0 : FIXED(COFFEE_WIDTH));
    boss->target_x = player ? player->x : boss->x;
    switch (attack->kind) {
    case ATTACK_BALLOONS:
        release_balloons(step, boss, attack);
        break;
    case ATTACK_DIVE:
        boss->target_x = int_clamp(boss->target_x, FIXED(36), FIXED(COFFEE_WIDTH - 36));
        add(step, (Threat){.kind = THREAT_DIVE,
                           .wait = DIVE_TICKS,
                           .life = DIVE_STAY_TICKS,
                           .x = boss->target_x});
        break;
    case ATTACK_VOLLEY:
        aim_volley(step, boss, attack->count);
        break;
    case ATTACK_CURTAIN:
        hang_curtain(step, boss);
        break;
    case ATTACK_COLUMNS:
        raise_columns(step, boss, attack->count);
        break;
    default:
        begin_sweep(step, boss);
    }
}

void threats_call_lightning(const Step *step, Fixed x) {
    add(step, (Threat){.kind = THREAT_LIGHTNING, .life = LIGHTNING_TICKS, .x = x});
    emit_at(step, COFFEE_THUNDER, HAZARD_WARNING, (FixedPoint){x, coffee_floor(step->tuning)});
}

// Returns whether it goes on.
static bool step_threat(const Step *step, Threat *threat) {
    const Coffee *game = step->game;
    if (threat->wait > 0) {
        threat->wait--;
        return true;
    }
    threat->x += threat->speed_x;
    threat->y += threat->speed_y;
    const bool is_shot = threat->kind == THREAT_SHOT;
    const FixedPoint at = {threat->x, is_shot ? threat->y : coffee_floor(step->tuning)};
    if (threat->kind == THREAT_LIGHTNING && threat->life == LIGHTNING_TICKS) {
        emit_at(step, COFFEE_THUNDER, HAZARD_ACTIVE, at);
    }
    for (int seat = 0; seat < HEROES; seat++) {
        if (players_touched(&game->players[seat], step->tuning, at, threat_half_width(threat))) {
            players_hurt(step, seat);
        }
    }
    if (is_shot &&
        (at.y >= coffee_floor(step->tuning) || terrain_stops(&game->room.terrain, at, 0, true))) {
        terrain_break_crate(step, at);
        emit_at(step, COFFEE_FIZZLE, 1, at);
        return false;
    }
    return --threat->life > 0;
}

// Hurting a player can set off a burst that calls the whole attack off, and empties the pool.
void threats_step(const Step *step) {
    Room *room = &step->game->room;
    for (int i = room->threat_count - 1; i >= 0 && i < room->threat_count; i--) {
        if (!step_threat(step, &room->threats[i]) && room->threat_count > 0) {
            room->threats[i] = room->threats[--room->threat_count];
        }
    }
}
