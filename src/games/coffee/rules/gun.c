// What a gun in a room makes of hits and misses. Good aim builds up pressure, which is let off as a
// rush of triple shots. A gun that holds beans can run out of them.
#include "games/coffee/rules/modules.h"

int32_t gun_beans(const RoomPlayer *player, const RoomTuning *tuning) {
    const int32_t each = fixed_ticks(tuning->bean_time);
    return tuning->beans - (player->grinding + each - 1) / each;
}

bool gun_is_empty(const RoomPlayer *player, const RoomTuning *tuning) {
    return tuning->beans > 0 && gun_beans(player, tuning) == 0;
}

void gun_note_shot(const Step *step, int seat, FixedPoint at) {
    const RoomTuning *tuning = &step->tuning->rooms;
    RoomPlayer *player = &step->game->room.players[seat];
    if (tuning->beans > 0) {
        player->grinding += fixed_ticks(tuning->bean_time);
    }
    if (gun_is_empty(player, tuning)) {
        emit_at(step, COFFEE_EMPTY, 0, at);
    }
}

// A hit also gives its bean back.
void gun_note_hit(const Step *step, int seat) {
    const RoomTuning *tuning = &step->tuning->rooms;
    RoomPlayer *player = &step->game->room.players[seat];
    step->game->players[seat].hits++;
    player->grinding = int_max(0, player->grinding - fixed_ticks(tuning->bean_time));
    if (tuning->rush_hits > 0 && player->rush == 0 && ++player->pressure >= tuning->rush_hits) {
        player->pressure = 0;
        player->rush = fixed_ticks(tuning->rush_time);
        events_emit(step->events,
                    (Event){.type = COFFEE_RUSH,
                            .player = seat,
                            .x = step->game->players[seat].x,
                            .y = coffee_floor(step->tuning) - step->tuning->player.height});
    }
}

void gun_note_miss(RoomPlayer *player) {
    player->pressure -= player->pressure > 0;
}

void gun_recover(RoomPlayer *player) {
    player->grinding -= player->grinding > 0;
    player->rush -= player->rush > 0;
}
