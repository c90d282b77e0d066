// What differs for a player in a room: the floor moves and slips, and one who falls can be woken.
#include "games/coffee/rules/modules.h"

static const Fixed BURST_RADIUS = FIXED(36); // For each level of the upgrade, and once more.

void room_walk(const Step *step, int seat, unsigned buttons) {
    const RoomTuning *tuning = &step->tuning->rooms;
    Room *room = &step->game->room;
    Player *player = &step->game->players[seat];
    Fixed *slide = &room->players[seat].slide;
    Fixed pace = fixed_per_tick(step->tuning->player.speed);
    pace += pace * room->upgrades[UPGRADE_BOOTS] / 5;
    player->walk = buttons_direction(buttons);
    const Fixed grip = terrain_is_icy_at(&room->terrain, player->x) ? tuning->ice_grip : FIXED_ONE;
    *slide += fixed_mul(player->walk * pace - *slide, grip);
    const Fixed carry =
        step->game->phase == PHASE_PLAYING ? terrain_carry(&room->terrain, tuning, player->x) : 0;
    player->x = terrain_confine(&room->terrain, player->x + *slide + carry, FIXED(PLAYER_MARGIN));
}

void room_note_hit(const Step *step, int seat) {
    Room *room = &step->game->room;
    const int32_t bursts = room->upgrades[UPGRADE_BURST];
    room->hits_taken++;
    room->players[seat].weapon = room->own_weapon;
    room->players[seat].pressure = room->players[seat].rush = 0;
    if (bursts > 0) {
        const FixedPoint at = {step->game->players[seat].x, coffee_floor(step->tuning) - FIXED(16)};
        room_blast(step, at, BURST_RADIUS * (bursts + 1), seat);
    }
}

static void tell(const Step *step, int type, int seat) {
    events_emit(step->events,
                (Event){.type = type,
                        .player = seat,
                        .x = step->game->players[seat].x,
                        .y = coffee_floor(step->tuning) - step->tuning->player.height});
}

void room_fall(const Step *step, int seat) {
    Player *player = &step->game->players[seat];
    const bool has_partner = players_count(step->game, LIFE_ENTERING, LIFE_ALIVE) > 1;
    player->life = has_partner ? LIFE_DOWN : LIFE_DYING;
    player->life_ticks = 0;
    step->game->room.players[seat].waking = 0;
    step->game->room.players[seat].falls++;
    tell(step, has_partner ? COFFEE_DOWN : COFFEE_DEATH, seat);
}

void room_revive(const Step *step, int seat) {
    Player *player = &step->game->players[seat];
    if (player->life == LIFE_DOWN) {
        player->life = LIFE_ALIVE;
        player->life_ticks = 0;
        player->invulnerable = fixed_ticks(step->tuning->player.invulnerable_time);
        tell(step, COFFEE_REVIVE, seat);
    }
}

int32_t room_waking_ticks(const RoomPlayer *player, const RoomTuning *tuning) {
    enum { MOST_FALLS_COUNTED = 5 };
    return fixed_ticks(tuning->revive_time) * int_clamp(player->falls, 1, MOST_FALLS_COUNTED);
}

// A partner who has to dodge away loses ground only slowly.
void room_lie(const Step *step, int seat) {
    const RoomTuning *tuning = &step->tuning->rooms;
    Player *player = &step->game->players[seat];
    const Player *partner = players_nearest(step->game, player->x);
    int32_t *waking = &step->game->room.players[seat].waking;
    player->life_ticks++;
    player->x = terrain_confine(&step->game->room.terrain, player->x, 0);
    if (partner && int_abs(partner->x - player->x) < tuning->revive_reach) {
        ++*waking;
    } else if (*waking > 0 && player->life_ticks % 3 == 0) {
        --*waking;
    }
    if (*waking >= room_waking_ticks(&step->game->room.players[seat], tuning)) {
        room_revive(step, seat);
    }
}
