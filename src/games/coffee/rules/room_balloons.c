// Balloons in a room: how they meet its terrain, and the kinds that only rooms have.
#include "games/coffee/rules/modules.h"

enum { STALKING_TICKS = 100, STALKING_PATIENCE = 320, CHAIN_FUSE_TICKS = 28 };

static const Fixed STALKING_OFFSET =
    FIXED(74);                             // To one side of the player: where a slanting shot goes.
static const Fixed STEAM_LIFT = FIXED(14); // Pixels per second, added on each tick.
static const Fixed BLAST_MERCY = FIXED(8); // How far into a blast a player may stand.

void room_add_balloon(const Step *step, Balloon balloon) {
    switch (balloon.kind) {
    case BALLOON_ARMOURED:
        balloon.size = int_max(balloon.size, 2);
        balloon.timer = step->tuning->rooms.armour_hits;
        break;
    case BALLOON_SEEKER:
    case BALLOON_BOMB:
        balloon.size = 2;
        balloon.lane = int_max(balloon.y, FIXED(12));
        break;
    case BALLOON_DOUGH:
    case BALLOON_PHANTOM:
    case BALLOON_JELLY:
    case BALLOON_THUNDER:
        balloon.size = int_min(balloon.size, LARGEST_ODD);
        break;
    case BALLOON_HIVE:
        balloon.size = LARGEST_ODD;
        balloon.lane = int_max(balloon.y, FIXED(16));
        balloon.timer = step->tuning->rooms.hive_hits;
        break;
    default:
        break;
    }
    balloon.arriving += fixed_ticks(step->tuning->balloons.arrival_time);
    balloons_add(step->game, balloon);
}

static bool is_lit(const Balloon *balloon) {
    return balloon->kind == BALLOON_BOMB && balloon->timer > 0;
}

static Fixed stalking_x(const Balloon *seeker, const Player *player) {
    const Fixed x = player->x + (seeker->x < player->x ? -STALKING_OFFSET : STALKING_OFFSET);
    const bool is_inside = x > FIXED(10) && x < FIXED(COFFEE_WIDTH - 10);
    return is_inside ? x : 2 * player->x - x;
}

// Returns whether it has met the floor.
static bool move_seeker(const Coffee *game, const CoffeeTuning *tuning, Balloon *seeker,
                        Fixed time) {
    const Player *player = players_nearest(game, seeker->x);
    if (seeker->stance == SEEKER_DARTING) {
        const Fixed lowest = coffee_floor(tuning) - balloon_radius(seeker);
        seeker->x += fixed_mul(fixed_per_tick(seeker->drift), time);
        seeker->y = int_min(lowest, seeker->y + fixed_mul(fixed_per_tick(seeker->fall), time));
        return seeker->y == lowest;
    }
    if (seeker->stance == SEEKER_STALKING) {
        const Fixed pace = fixed_mul(fixed_per_tick(tuning->rooms.seeker_speed), time);
        seeker->y += int_clamp(seeker->lane - seeker->y, -2 * pace, 2 * pace);
        if (player) {
            seeker->x += int_clamp(stalking_x(seeker, player) - seeker->x, -pace, pace);
        }
    }
    return false;
}

// A balloon is taken for a square a little inside its circle, and is moved one way at a time. One
// that is inside a block already, as dough that has risen may be, passes out of it freely.
static bool meet_blocks(const Terrain *terrain, const CoffeeTuning *tuning, Balloon *balloon,
                        FixedPoint from) {
    const Fixed half_size = balloon_radius(balloon) * 7 / 8;
    const bool is_stuck = terrain_stops(terrain, balloon_place(balloon), half_size, true);
    if (!is_stuck || terrain_stops(terrain, from, half_size, true)) {
        return false;
    }
    if (terrain_stops(terrain, (FixedPoint){balloon->x, from.y}, half_size, true)) {
        balloon->direction = balloon->x > from.x ? -1 : 1;
        balloon->x = from.x;
    }
    if (!terrain_stops(terrain, balloon_place(balloon), half_size, true)) {
        return false;
    }
    const bool was_falling = balloon->y > from.y;
    balloon->y = from.y;
    balloon->fall =
        was_falling ? -fixed_mul(balloon_bounce_speed(balloon, tuning), tuning->rooms.block_bounce)
                    : 0;
    return was_falling;
}

// An awning stops only what comes down on it.
static bool meet_awning(const Terrain *terrain, const CoffeeTuning *tuning, Balloon *balloon,
                        FixedPoint from) {
    const Fixed radius = balloon_radius(balloon);
    const int row = (balloon->y + radius - FIXED(AWNING_TOP)) / FIXED(TILE_SIZE);
    const Fixed cloth = fixed_from_int(row * TILE_SIZE + AWNING_TOP);
    if (from.y + radius >= cloth || balloon->y <= from.y ||
        !terrain_has_awning(terrain, row, balloon->x, radius / 2)) {
        return false;
    }
    balloon->y = from.y;
    balloon->fall = -fixed_mul(balloon_bounce_speed(balloon, tuning), tuning->rooms.awning_bounce);
    return true;
}

static void meet_press(const Terrain *terrain, Balloon *balloon) {
    const Fixed x = terrain_confine(terrain, balloon->x, balloon_radius(balloon));
    if (terrain->press && x != balloon->x) {
        balloon->direction = x > balloon->x ? 1 : -1;
        balloon->x = x;
    }
}

// Moves it as its kind does in an empty room. Returns whether it has met the floor.
static bool move_freely(const Coffee *game, const CoffeeTuning *tuning, Balloon *balloon,
                        Fixed time) {
    switch (balloon->kind) {
    case BALLOON_SEEKER:
        return move_seeker(game, tuning, balloon, time);
    case BALLOON_HIVE:
        hive_hover(balloon, tuning, time);
        return false;
    default:
        return balloon_move(balloon, tuning, time);
    }
}

Landing room_move_balloon(const Coffee *game, const CoffeeTuning *tuning, Balloon *balloon,
                          Fixed time) {
    const Terrain *terrain = &game->room.terrain;
    const FixedPoint from = balloon_place(balloon);
    const Fixed radius = balloon_radius(balloon);
    if (is_lit(balloon)) {
        return LANDED_NOWHERE;
    }
    const bool on_floor = move_freely(game, tuning, balloon, time);
    if (balloon->kind != BALLOON_ARMOURED) { // Those are too heavy for wind and steam.
        balloon->x += fixed_mul(terrain_wind(terrain), time);
    }
    balloon->x = int_clamp(balloon->x, radius, FIXED(COFFEE_WIDTH) - radius);
    meet_press(terrain, balloon);
    if (on_floor && terrain_has_drain_at(terrain, balloon->x)) {
        balloon->x = FIXED(COFFEE_WIDTH) - balloon->x;
        balloon->y = radius;
        balloon->fall = 0;
        return LANDED_IN_DRAIN;
    }
    if ((terrain->vents[0] | terrain->vents[1]) && balloon->kind != BALLOON_ARMOURED &&
        balloon->kind != BALLOON_SEEKER && balloon->y > FIXED(VENT_TOP) &&
        terrain_is_steaming_at(terrain, balloon->x, radius / 2)) {
        balloon->fall = int_max(balloon->fall - fixed_mul(STEAM_LIFT, time), -FIXED(260));
    }
    if (meet_blocks(terrain, tuning, balloon, from)) {
        return LANDED_ON_BLOCK;
    }
    if (meet_awning(terrain, tuning, balloon, from)) {
        return LANDED_ON_AWNING;
    }
    return on_floor ? LANDED_ON_FLOOR : LANDED_NOWHERE;
}

static void take_stance(Balloon *seeker, SeekerStance stance) {
    seeker->stance = stance;
    seeker->timer = 0;
}

// It darts at where the player was as it took aim, so moving on is always enough.
static void think(const Step *step, Balloon *seeker, Landing landing) {
    const Player *player = players_nearest(step->game, seeker->x);
    seeker->timer++;
    if (seeker->stance == SEEKER_DARTING &&
        (landing != LANDED_NOWHERE || seeker->timer > STALKING_PATIENCE)) {
        take_stance(seeker, SEEKER_STALKING);
    } else if (seeker->stance == SEEKER_AIMING && seeker->timer >= SEEKER_AIMING_TICKS) {
        take_stance(seeker, SEEKER_DARTING);
    } else if (seeker->stance == SEEKER_STALKING && player) {
        const bool in_place = seeker->y == seeker->lane &&
                              int_abs(stalking_x(seeker, player) - seeker->x) < FIXED(20);
        if (seeker->timer >= (in_place ? STALKING_TICKS : STALKING_PATIENCE)) {
            const FixedPoint way = {
                player->x - seeker->x,
                int_max(FIXED(16), coffee_floor(step->tuning) - FIXED(10) - seeker->y)};
            const Fixed length = fixed_length(way.x, way.y);
            seeker->drift = fixed_scale(step->tuning->rooms.dart_speed, way.x, length);
            seeker->fall = fixed_scale(step->tuning->rooms.dart_speed, way.y, length);
            take_stance(seeker, SEEKER_AIMING);
            emit_at(step, COFFEE_SEEKER, 0, balloon_place(seeker));
        }
    }
}

static void fly(const Step *step, Balloon *balloon) {
    const Coffee *game = step->game;
    const Landing landing =
        room_move_balloon(game, step->tuning, balloon, coffee_tempo(game, step->tuning));
    const FixedPoint foot = {balloon->x, balloon->y + balloon_radius(balloon)};
    balloon->age++;
    if (landing == LANDED_ON_AWNING) {
        emit_at(step, COFFEE_SPRING, 0, foot);
    } else if (landing == LANDED_IN_DRAIN) {
        emit_at(step, COFFEE_DRAIN, 0, foot);
    } else if (landing != LANDED_NOWHERE && balloon->kind != BALLOON_FLOATER) {
        events_emit(step->events, (Event){.type = COFFEE_BOUNCE,
                                          .kind = balloon->kind,
                                          .value = balloon->size,
                                          .x = foot.x,
                                          .y = foot.y});
    }
    if (balloon->kind == BALLOON_SEEKER) {
        think(step, balloon, landing);
    } else if (balloon->kind == BALLOON_HIVE) {
        hive_hatch(step, balloon);
    } else if (balloon->kind == BALLOON_DOUGH && balloon->size < LARGEST_ODD &&
               ++balloon->timer >= fixed_ticks(step->tuning->rooms.rising_time)) {
        balloon->size++;
        balloon->timer = 0;
        emit_at(step, COFFEE_SWELL, 0, balloon_place(balloon));
    }
}

static void light(const Step *step, Balloon *bomb, int seat, int32_t ticks) {
    if (!is_lit(bomb)) {
        bomb->timer = ticks;
        bomb->stance = seat;
        emit_at(step, COFFEE_FUSE, 0, balloon_place(bomb));
    }
}

// It pops balloons whole, with no halves, lights bombs, breaks crates, and hurts a boss.
void room_blast(const Step *step, FixedPoint at, Fixed radius, int seat) {
    Coffee *game = step->game;
    events_emit(step->events,
                (Event){.type = COFFEE_BLAST, .value = fixed_to_int(radius), .x = at.x, .y = at.y});
    for (int i = game->balloon_count - 1; i >= 0; i--) {
        Balloon *balloon = &game->balloons[i];
        if (balloon->arriving > 0 || balloon->kind == BALLOON_POWERBALL ||
            !fixed_within(balloon->x - at.x, balloon->y - at.y, radius + balloon_radius(balloon))) {
            continue;
        }
        if (balloon->kind == BALLOON_BOMB) {
            light(step, balloon, seat, CHAIN_FUSE_TICKS);
        } else {
            balloons_pop(step, balloon, seat);
            balloons_remove(game, i);
        }
    }
    for (int row = 0; row < TILE_ROWS; row++) {
        for (int column = 0; game->room.terrain.crates[row] >> column; column++) {
            const FixedPoint tile = {fixed_from_int(column * TILE_SIZE + TILE_SIZE / 2),
                                     fixed_from_int(row * TILE_SIZE + TILE_SIZE / 2)};
            if (fixed_within(tile.x - at.x, tile.y - at.y, radius)) {
                terrain_break_crate(step, tile);
            }
        }
    }
    for (int hits = 0; hits < 4; hits++) {
        boss_try_hit(step, at, radius, seat);
    }
}

static void explode(const Step *step, int index) {
    Coffee *game = step->game;
    const Balloon bomb = game->balloons[index];
    const Fixed radius = step->tuning->rooms.blast_radius;
    balloons_remove(game, index);
    room_blast(step, balloon_place(&bomb), radius, bomb.stance);
    for (int seat = 0; seat < HEROES && game->phase == PHASE_PLAYING; seat++) {
        if (players_touched(&game->players[seat], step->tuning, balloon_place(&bomb),
                            radius - BLAST_MERCY)) {
            players_hurt(step, seat);
        }
    }
}

// A blast changes the pool, so at most one bomb goes off on a tick, after all have moved.
void room_balloons_step(const Step *step) {
    Coffee *game = step->game;
    for (int i = game->balloon_count - 1; i >= 0; i--) {
        Balloon *balloon = &game->balloons[i];
        meet_press(&game->room.terrain, balloon);
        if (balloon->arriving > 0) {
            balloon->arriving--;
        } else if (is_lit(balloon)) {
            balloon->timer = int_max(1, balloon->timer - 1);
        } else if (game->stopped == 0) {
            fly(step, balloon);
        }
        if (balloon->kind == BALLOON_POWERBALL &&
            balloon->age > fixed_ticks(step->tuning->waves.powerball_life)) {
            balloons_remove(game, i);
        }
    }
    jellies_merge(step);
    for (int i = 0; i < game->balloon_count; i++) {
        if (is_lit(&game->balloons[i]) && game->balloons[i].timer == 1) {
            explode(step, i);
            return;
        }
    }
}

static void pop_whole(const Step *step, int index, int seat) {
    const Balloon *balloon = &step->game->balloons[index];
    balloons_pop(step, balloon, seat);
    items_roll(step, balloon->x, balloon->y);
    balloons_remove(step->game, index);
}

void room_hit_balloon(const Step *step, int index, int seat, Weapon weapon) {
    Balloon *balloon = &step->game->balloons[index];
    switch (balloon->kind) {
    case BALLOON_ARMOURED:
        balloon->timer =
            weapon == WEAPON_STEAM ? 0 : balloon->timer - 1; // Steam gets in at the seams.
        emit_at(step, balloon->timer > 0 ? COFFEE_PING : COFFEE_ARMOUR, 0,
                (FixedPoint){balloon->x, balloon->y + balloon_radius(balloon)});
        if (balloon->timer == 0) {
            balloon->kind = BALLOON_BOUNCER;
            balloon->age = 0;
        }
        break;
    case BALLOON_BOMB:
        light(step, balloon, seat, int_max(2, fixed_ticks(step->tuning->rooms.fuse_time)));
        break;
    case BALLOON_SEEKER:
        pop_whole(step, index, seat);
        break;
    case BALLOON_HIVE:
        emit_at(step, COFFEE_DENT, 0, balloon_place(balloon));
        if (--balloon->timer <= 0) {
            pop_whole(step, index, seat);
        }
        break;
    case BALLOON_THUNDER:
        if (balloon->size > 1) {
            threats_call_lightning(step, balloon->x);
        }
        balloons_hit(step, index, seat);
        break;
    default:
        balloons_hit(step, index, seat);
    }
}
