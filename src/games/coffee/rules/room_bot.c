// What a bot heeds in a room besides balloons: blocks, hazards, bombs, the boss, a fallen partner
// and the upgrades. It goes only by what the screen shows.
#include "games/coffee/rules/bot.h"

// The ticks for which a shot flies before a block or the rain stops it. Crates are shot through.
static int32_t shot_range(const Look *look, Fixed x, int side) {
    const Terrain *terrain = &look->game->room.terrain;
    const bool minds_rain = look->game->room.players[look->seat].weapon != WEAPON_STEAM;
    const FixedPoint speed = bullet_speed(side, look->tuning);
    FixedPoint at = bullet_origin(x, side, look->tuning);
    int32_t ticks = 0;
    // Beyond a mirror it flies on through the room's image.
    for (const Fixed end = terrain->mirror ? -FIXED(VENT_TOP) : 0; at.y > end; ticks += 2) {
        if (terrain_stops(terrain, (FixedPoint){at.x, int_abs(at.y)}, 0, false) ||
            (minds_rain && at.y < FIXED(140) && terrain_is_raining_at(terrain, at.x))) {
            break;
        }
        at = (FixedPoint){at.x + 2 * speed.x, at.y + 2 * speed.y};
    }
    return ticks;
}

static void feel_the_floor(Look *look) {
    const Room *room = &look->game->room;
    const Fixed now = look->game->players[look->seat].x;
    look->carry = terrain_carry(&room->terrain, &look->tuning->rooms, now);
    look->x += look->carry * look->skill->reaction;
    if (terrain_is_icy_at(&room->terrain, now)) { // It allows for some of the skid.
        look->x += room->players[look->seat].slide * 8;
    }
    look->x = terrain_confine(&room->terrain, look->x, FIXED(PLAYER_MARGIN));
    for (int side = -1; side <= 1; side++) {
        look->range[side + 1] = shot_range(look, look->x, side);
    }
}

static void consider_target(Look *look, FixedPoint target, int32_t extra_cost, bool slants_only) {
    for (int side = -1; side <= 1; side += slants_only ? 2 : 1) {
        const FixedPoint speed = bullet_speed(side, look->tuning);
        const FixedPoint muzzle = bullet_origin(0, side, look->tuning);
        const int32_t flight = int_max(0, (target.y - muzzle.y) / speed.y);
        const Fixed x = target.x - muzzle.x - flight * speed.x;
        if (x == terrain_confine(&look->game->room.terrain, x, FIXED(PLAYER_MARGIN - 8)) &&
            shot_range(look, x, side) >= flight) {
            bot_consider_goal(look, x, extra_cost);
        }
    }
}

static void follow_threat(Look *look, const Threat *threat) {
    const Fixed floor = coffee_floor(look->tuning);
    // What is marked on the floor is plain to see, however far off it is.
    const int32_t horizon = int_min(threat->wait + threat->life, 2 * look->skill->strides * STRIDE);
    for (int32_t ticks = threat->wait; ticks <= horizon; ticks += STRIDE) {
        const int32_t moved = ticks - threat->wait;
        const Fixed y = threat->kind == THREAT_SHOT ? threat->y + moved * threat->speed_y : floor;
        if (y <= floor) {
            bot_weigh_danger(look, (FixedPoint){threat->x + moved * threat->speed_x, y},
                             threat_half_width(threat), ticks);
        }
    }
}

// It knows a vent will blow only once the vent has begun to hiss.
static void mind_vents(Look *look, int group) {
    const Terrain *terrain = &look->game->room.terrain;
    if (terrain_vent_state(terrain, group, terrain->ticks) == HAZARD_CALM) {
        return;
    }
    for (int32_t ticks = 0; ticks <= look->skill->strides * STRIDE; ticks += 2 * STRIDE) {
        const bool blows =
            terrain_vent_state(terrain, group, terrain->ticks + ticks) == HAZARD_ACTIVE;
        for (int column = 0; column < TILE_COLUMNS && blows; column++) {
            if (terrain->vents[group] >> column & 1) {
                const FixedPoint at = {fixed_from_int(column * TILE_SIZE + TILE_SIZE / 2),
                                       coffee_floor(look->tuning)};
                bot_weigh_danger(look, at, FIXED(TILE_SIZE) / 2, ticks);
            }
        }
    }
}

static void hunt_boss(Look *look) {
    const RoomTuning *tuning = &look->tuning->rooms;
    const Boss *boss = &look->game->room.boss;
    const Fixed pace =
        fixed_mul(fixed_per_tick(boss_phase(boss, tuning)->speed), boss_tempo(&look->game->room));
    const Fixed speed = boss->state == BOSS_ROAMING ? boss->direction * pace : 0;
    FixedPoint points[2];
    const int count = boss_weak_points(boss, tuning, points);
    for (int i = 0; i < count; i++) {
        for (int32_t ticks = STRIDE; ticks <= look->skill->strides * STRIDE; ticks += STRIDE) {
            bot_weigh_shots(look, (FixedPoint){points[i].x + ticks * speed, points[i].y},
                            FIXED(WEAK_RADIUS), ticks, 150);
        }
        bot_consider_goal(look, points[i].x + (look->skill->reaction + 30) * speed, -180);
    }
}

static void look_around(Look *look, Rng *rng) {
    const Coffee *game = look->game;
    const Room *room = &game->room;
    // A red mark on the floor is harder to overlook than a balloon.
    const Fixed oversight = fixed_mul(look->skill->oversight, look->skill->oversight);
    for (const Threat *threat = room->threats; threat < room->threats + room->threat_count;
         threat++) {
        if (!rng_chance(rng, oversight)) {
            follow_threat(look, threat);
        }
    }
    for (int group = 0; group < COUNT_OF(room->terrain.vents); group++) {
        if (!rng_chance(rng, look->skill->oversight)) {
            mind_vents(look, group);
        }
    }
    for (const Balloon *bomb = game->balloons; bomb < game->balloons + game->balloon_count;
         bomb++) {
        if (bomb->kind == BALLOON_BOMB && bomb->timer > 0) {
            bot_weigh_danger(look, balloon_place(bomb), look->tuning->rooms.blast_radius,
                             bomb->timer);
        }
    }
    if (room->boss.state >= BOSS_ROAMING && room->boss.state < BOSS_DYING) {
        hunt_boss(look);
    }
    for (int seat = 0; seat < HEROES; seat++) {
        if (seat != look->seat && game->players[seat].life == LIFE_DOWN) {
            bot_consider_goal(look, game->players[seat].x, -600);
        }
    }
    if (room->offer.open) { // It has no taste in upgrades, and takes the one in the middle.
        bot_consider_goal(look, offer_x(OFFERED / 2), -700);
        look->shots[1] = int_abs(look->x - offer_x(OFFERED / 2)) < FIXED(OFFER_HALF_SIZE);
    }
}

static void foresee(const Look *look, Balloon *balloon, Fixed tempo) {
    room_move_balloon(look->game, look->tuning, balloon, tempo);
}

// A shot by way of the mirror takes longer than it can foresee, so it aims loosely at the image.
static void try_bank_shot(Look *look, const Balloon *balloon, int32_t cost) {
    const FixedPoint image = {balloon->x, -balloon->y};
    consider_target(look, image, cost + 20, false);
    for (int32_t flight = 30; flight < 80; flight += STRIDE) {
        bot_weigh_shots(look, image, 2 * balloon_radius(balloon), look->skill->reaction + flight,
                        100);
    }
}

// It goes for a hive before all else.
static void consider_balloon(Look *look, const Balloon *balloon) {
    const int32_t cost =
        look->game->balloon_count > 3 && balloon->kind != BALLOON_HIVE ? 100 : -200;
    consider_target(look, balloon_place(balloon), cost, balloon_has_saucer(balloon));
    if (look->game->room.terrain.mirror) {
        try_bank_shot(look, balloon, cost);
    }
}

static void look_first(Look *look, Rng *rng) {
    feel_the_floor(look);
    look_around(look, rng);
}

void room_bot(Bot *bot, const void *state, const void *tuning, TickInput *input) {
    static const Outlook outlook = {.foresee = foresee,
                                    .consider_balloon = consider_balloon,
                                    .look_first = look_first,
                                    .gift_cost = -400};
    bot_play(bot, state, tuning, input, &outlook);
}
