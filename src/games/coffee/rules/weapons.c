// Shooting in a room: the plain shot, the spread, the piercing steam and the sticky wire.
#include "games/coffee/rules/modules.h"

// Steam and wire spare a balloon this young, or one pass would take both halves and theirs too.
enum { YOUNG_TICKS = 14, WIRE_REST_TICKS = 8 };

static const Fixed FAN_DRIFT = FIXED(1.05);  // Pixels per tick.
static const Fixed WIND_SHARE = FIXED(0.06); // Of the wind, which a shot gathers on each tick.
static const Fixed RAIN_LINE = FIXED(140);   // Above this height, rain puts a shot out.

static Wire *free_wire(RoomPlayer *player) {
    for (Wire *wire = player->wires; wire < player->wires + WIRES_A_PLAYER; wire++) {
        if (wire->pops_left == 0) {
            return wire;
        }
    }
    return NULL;
}

// With both wires out, or to one side, the wire's owner fires plain shots.
bool weapons_fire(const Step *step, int seat, int32_t side) {
    Coffee *game = step->game;
    RoomPlayer *owner = &game->room.players[seat];
    const FixedPoint at = bullet_origin(game->players[seat].x, side, step->tuning);
    const bool powered = game->players[seat].powered > 0;
    Wire *wire = owner->weapon == WEAPON_WIRE && side == 0 ? free_wire(owner) : NULL;
    const int32_t weapon = owner->weapon == WEAPON_WIRE && !wire ? WEAPON_PLAIN : owner->weapon;
    const int fan = weapon == WEAPON_SPREAD || owner->rush > 0;
    if (gun_is_empty(owner, &step->tuning->rooms)) {
        return false;
    }
    if (wire) {
        *wire = (Wire){.pops_left = step->tuning->rooms.wire_pops, .x = at.x, .top = at.y};
    } else if (game->bullet_count + 1 + 2 * fan > players_most_bullets(game)) {
        return false;
    }
    for (int i = -fan; i <= fan && !wire; i++) {
        game->bullets[game->bullet_count++] =
            (Bullet){.x = at.x,
                     .y = at.y,
                     .side = side,
                     .owner = seat,
                     .powered = powered || owner->rush > 0,
                     .weapon = weapon,
                     .pierces = weapon == WEAPON_STEAM ? step->tuning->rooms.steam_pierces : 1,
                     .drift = i * FAN_DRIFT};
    }
    gun_note_shot(step, seat, at);
    events_emit(step->events, (Event){.type = COFFEE_SHOT,
                                      .kind = weapon ? 1 + weapon : powered,
                                      .player = seat,
                                      .value = side,
                                      .x = at.x,
                                      .y = at.y});
    return true;
}

// A lit bomb lets shots by, so that it shields nothing.
static bool can_be_hit(const Coffee *game, const Balloon *balloon, Weapon weapon) {
    const bool is_young = balloon->age < YOUNG_TICKS && game->stopped == 0;
    return balloon->arriving == 0 && balloon_faded_ticks(balloon) == 0 &&
           !(balloon->kind == BALLOON_BOMB && balloon->timer > 0) &&
           (weapon < WEAPON_STEAM || !is_young);
}

// Returns whether the bullet is spent.
static bool strike_balloon(const Step *step, Bullet *bullet, int index) {
    if (balloon_has_saucer(&step->game->balloons[index]) && bullet->side == 0 &&
        !bullet->returning) {
        emit_at(step, COFFEE_PING, 0, (FixedPoint){bullet->x, bullet->y});
        return true;
    }
    room_hit_balloon(step, index, bullet->owner, (Weapon)bullet->weapon);
    gun_note_hit(step, bullet->owner);
    return --bullet->pierces == 0;
}

// Returns whether the bullet is spent.
static bool meet_things(const Step *step, Bullet *bullet) {
    Coffee *game = step->game;
    const Terrain *terrain = &game->room.terrain;
    const FixedPoint at = {bullet->x, bullet->y};
    const Fixed radius = fixed_from_int((bullet->weapon == WEAPON_STEAM ? 6 : 4) +
                                        3 * game->room.upgrades[UPGRADE_BIG]) +
                         bullet_help(game, bullet);
    if (terrain_stops(terrain, at, 0, false)) {
        emit_at(step, COFFEE_PING, 0, at);
        return true;
    }
    if (terrain_break_crate(step, at)) {
        return --bullet->pierces == 0;
    }
    if (bullet->weapon != WEAPON_STEAM && at.y < RAIN_LINE &&
        terrain_is_raining_at(terrain, at.x)) {
        emit_at(step, COFFEE_FIZZLE, 0, at);
        return true;
    }
    for (int i = 0; i < game->balloon_count; i++) {
        const Balloon *balloon = &game->balloons[i];
        if (int_abs(balloon->x - at.x) < FIXED(24) + radius &&
            can_be_hit(game, balloon, (Weapon)bullet->weapon) &&
            fixed_within(balloon->x - at.x, balloon->y - at.y, balloon_radius(balloon) + radius)) {
            return strike_balloon(step, bullet, i);
        }
    }
    const BossContact contact = boss_try_hit(step, at, radius, bullet->owner);
    if (contact == CONTACT_BODY) {
        emit_at(step, COFFEE_PING, 0, at);
    } else if (contact == CONTACT_WEAK_POINT) {
        gun_note_hit(step, bullet->owner);
    }
    return contact != CONTACT_NONE || upgrades_try_hit(step, at);
}

static bool is_in_room(const Step *step, const Bullet *bullet) {
    return bullet->y > -FIXED(4) && bullet->y < coffee_floor(step->tuning) &&
           bullet->x > -FIXED(4) && bullet->x < FIXED(COFFEE_WIDTH + 4);
}

static void step_bullets(const Step *step) {
    Coffee *game = step->game;
    const Fixed wind = fixed_mul(terrain_wind(&game->room.terrain), WIND_SHARE);
    int kept = 0;
    for (int i = 0; i < game->bullet_count; i++) {
        Bullet bullet = game->bullets[i];
        const FixedPoint speed = bullet_speed(bullet.side, step->tuning);
        bullet.drift += wind;
        bullet.x += speed.x + bullet.drift;
        bullet.y += bullet.returning ? -speed.y : speed.y;
        if (game->room.terrain.mirror && bullet.y < 0) {
            bullet.y = -bullet.y;
            bullet.returning = true;
            emit_at(step, COFFEE_REBOUND, 0, (FixedPoint){bullet.x, bullet.y});
        }
        if (!is_in_room(step, &bullet)) {
            gun_note_miss(&game->room.players[bullet.owner]);
        } else if (!meet_things(step, &bullet)) {
            game->bullets[kept++] = bullet;
        }
    }
    game->bullet_count = kept;
}

static void raise_wire(const Step *step, Wire *wire, int seat) {
    wire->top = int_max(0, wire->top + bullet_speed(0, step->tuning).y);
    const FixedPoint tip = {wire->x, wire->top};
    if (terrain_break_crate(step, tip) || boss_try_hit(step, tip, FIXED(4), seat) ||
        upgrades_try_hit(step, tip)) {
        wire->pops_left = 0;
    } else if (wire->top == 0 || terrain_stops(&step->game->room.terrain, tip, 0, false)) {
        wire->stuck_ticks = fixed_ticks(step->tuning->rooms.wire_time);
        emit_at(step, COFFEE_WIRE_STICKS, 0, tip);
    }
}

static void step_wire(const Step *step, Wire *wire, int seat) {
    const Coffee *game = step->game;
    if (wire->stuck_ticks == 0) {
        raise_wire(step, wire, seat);
    } else if (--wire->stuck_ticks == 0) {
        wire->pops_left = 0;
    }
    if (wire->rest > 0) {
        wire->rest--;
        return;
    }
    for (int i = 0; i < game->balloon_count && wire->pops_left > 0; i++) {
        const Balloon *balloon = &game->balloons[i];
        const Fixed reach = balloon_radius(balloon) + FIXED(2);
        if (can_be_hit(game, balloon, WEAPON_WIRE) &&
            fixed_within(balloon->x - wire->x, int_max(0, wire->top - balloon->y), reach)) {
            room_hit_balloon(step, i, seat, WEAPON_WIRE);
            gun_note_hit(step, seat);
            wire->pops_left--;
            wire->rest = WIRE_REST_TICKS;
            return;
        }
    }
}

void weapons_step(const Step *step) {
    step_bullets(step);
    for (int seat = 0; seat < HEROES; seat++) {
        RoomPlayer *player = &step->game->room.players[seat];
        Wire *wires = player->wires;
        gun_recover(player);
        for (Wire *wire = wires; wire < wires + WIRES_A_PLAYER; wire++) {
            if (wire->pops_left > 0) {
                step_wire(step, wire, seat);
            }
        }
    }
}
