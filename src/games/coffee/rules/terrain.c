// A room's tiles, and its hazards: gusts, rain, ice, belts, vents, drains and the press.
#include "games/coffee/rules/modules.h"

// Ticks. A gust or a jet is calm, then announced, and then active until its cycle ends.
enum { GUST_CYCLE = 310, GUST_WARNING = 60, GUST_ACTIVE = 130 };
enum { VENT_CYCLE = 280, VENT_WARNING = 150, VENT_ACTIVE = 220 };
enum { RAIN_CYCLE = 1000, RAIN_TRAVEL = 122 };
enum { TROLLEY_CYCLE = 540, TROLLEY_TRAVEL = 48 };

static const Fixed TILE = FIXED(TILE_SIZE);
static const Fixed MOST_SQUEEZE = FIXED(88);
static const Fixed PUSH_BACK = FIXED(4);

static int32_t columns_mask(int first, int last) {
    first = int_clamp(first, 0, TILE_COLUMNS - 1);
    last = int_clamp(last, 0, TILE_COLUMNS - 1);
    return (2 << last) - (1 << first);
}

static int32_t columns_under(Fixed x, Fixed half_size) {
    return columns_mask((x - half_size) / TILE, (x + half_size) / TILE);
}

void terrain_build(Terrain *terrain, const Setting *setting) {
    *terrain = (Terrain){.scenery = setting->scenery,
                         .gusts = fixed_per_tick(setting->gusts),
                         .rain_clouds = setting->rain_clouds,
                         .press = fixed_per_tick(setting->press),
                         .mirror = setting->mirror,
                         .dark = setting->dark};
    int32_t *const masks[] = {
        [PIECE_BLOCK] = terrain->blocks,          [PIECE_CRATE] = terrain->crates,
        [PIECE_AWNING] = terrain->awnings,        [PIECE_ICE] = &terrain->ice,
        [PIECE_BELT_LEFT] = &terrain->belts_left, [PIECE_BELT_RIGHT] = &terrain->belts_right,
        [PIECE_VENT] = &terrain->vents[0],        [PIECE_LATE_VENT] = &terrain->vents[1],
        [PIECE_DRAIN] = &terrain->drains,         [PIECE_TROLLEY] = terrain->trolleys};
    for (const Piece *piece = setting->pieces; piece < setting->pieces + setting->pieces_count;
         piece++) {
        const int32_t mask = columns_mask(piece->column, piece->column + piece->width - 1);
        if (piece->kind >= PIECE_ICE && piece->kind <= PIECE_DRAIN) {
            *masks[piece->kind] |= mask;
            continue;
        }
        for (int row = piece->row; row < int_min(piece->row + piece->height, TILE_ROWS); row++) {
            masks[piece->kind][row] |= mask;
        }
    }
}

// Odd rows run against even ones.
Fixed terrain_trolley_shift(const Terrain *terrain, int row) {
    const Fixed turns = fixed_scale(FIXED_ONE, terrain->ticks % TROLLEY_CYCLE, TROLLEY_CYCLE);
    return (row % 2 ? -TROLLEY_TRAVEL : TROLLEY_TRAVEL) * fixed_sin(turns);
}

Fixed terrain_confine(const Terrain *terrain, Fixed x, Fixed margin) {
    return int_clamp(x, terrain->squeeze + margin, FIXED(COFFEE_WIDTH) - terrain->squeeze - margin);
}

void terrain_push_back(Terrain *terrain) {
    terrain->squeeze = int_max(0, terrain->squeeze - PUSH_BACK);
}

bool terrain_stops(const Terrain *terrain, FixedPoint centre, Fixed half_size, bool or_crate) {
    const int last_row = int_min((centre.y + half_size) / TILE, TILE_ROWS - 1);
    int32_t filled = 0;
    for (int row = int_max(0, (centre.y - half_size) / TILE); row <= last_row; row++) {
        filled |= terrain->blocks[row] | (or_crate ? terrain->crates[row] : 0);
        if (terrain->trolleys[row] &&
            (terrain->trolleys[row] &
             columns_under(centre.x - terrain_trolley_shift(terrain, row), half_size))) {
            return true;
        }
    }
    return filled && (filled & columns_under(centre.x, half_size));
}

bool terrain_break_crate(const Step *step, FixedPoint at) {
    Terrain *terrain = &step->game->room.terrain;
    const int row = at.y / TILE;
    const int column = int_clamp(at.x / TILE, 0, TILE_COLUMNS - 1);
    if (at.y < 0 || row >= TILE_ROWS || !(terrain->crates[row] >> column & 1)) {
        return false;
    }
    terrain->crates[row] &= ~(1 << column);
    emit_at(step, COFFEE_CRATE, 0, (FixedPoint){column * TILE + TILE / 2, row * TILE + TILE / 2});
    return true;
}

bool terrain_has_awning(const Terrain *terrain, int row, Fixed x, Fixed half_size) {
    return row >= 0 && row < TILE_ROWS && (terrain->awnings[row] & columns_under(x, half_size));
}

bool terrain_has_drain_at(const Terrain *terrain, Fixed x) {
    return terrain->drains & columns_under(x, 0);
}

bool terrain_is_icy_at(const Terrain *terrain, Fixed x) {
    return terrain->ice & columns_under(x, 0);
}

static HazardState state_at(int32_t ticks, int32_t warning, int32_t active) {
    if (ticks >= active) {
        return HAZARD_ACTIVE;
    }
    return ticks >= warning ? HAZARD_WARNING : HAZARD_CALM;
}

HazardState terrain_vent_state(const Terrain *terrain, int group, int32_t ticks) {
    const int32_t own_ticks = ticks - group * VENT_CYCLE / 2;
    return terrain->vents[group] ? state_at(own_ticks % VENT_CYCLE, VENT_WARNING, VENT_ACTIVE)
                                 : HAZARD_CALM;
}

bool terrain_is_steaming_at(const Terrain *terrain, Fixed x, Fixed half_size) {
    bool steaming = false;
    for (int group = 0; group < COUNT_OF(terrain->vents); group++) {
        steaming |= terrain_vent_state(terrain, group, terrain->ticks) == HAZARD_ACTIVE &&
                    (terrain->vents[group] & columns_under(x, half_size));
    }
    return steaming;
}

HazardState terrain_gust_state(const Terrain *terrain) {
    return terrain->gusts ? state_at(terrain->ticks % GUST_CYCLE, GUST_WARNING, GUST_ACTIVE)
                          : HAZARD_CALM;
}

int32_t terrain_gust_direction(const Terrain *terrain) {
    return terrain->ticks / GUST_CYCLE % 2 ? -1 : 1;
}

Fixed terrain_wind(const Terrain *terrain) {
    return terrain_gust_state(terrain) == HAZARD_ACTIVE
               ? terrain->gusts * terrain_gust_direction(terrain)
               : 0;
}

// A cloud starts at one end of its beat, and a second one at the other.
Fixed terrain_rain_x(const Terrain *terrain, int cloud) {
    const Fixed turns = fixed_scale(FIXED_ONE, terrain->ticks % RAIN_CYCLE, RAIN_CYCLE);
    return FIXED(COFFEE_WIDTH) / 2 +
           RAIN_TRAVEL * fixed_sin(turns + FIXED(0.25) + cloud * FIXED(0.5));
}

bool terrain_is_raining_at(const Terrain *terrain, Fixed x) {
    bool raining = false;
    for (int cloud = 0; cloud < terrain->rain_clouds; cloud++) {
        raining |= int_abs(x - terrain_rain_x(terrain, cloud)) < FIXED(RAIN_HALF_WIDTH);
    }
    return raining;
}

Fixed terrain_carry(const Terrain *terrain, const RoomTuning *tuning, Fixed x) {
    const int32_t column = columns_under(x, 0);
    const int32_t way =
        ((terrain->belts_right & column) != 0) - ((terrain->belts_left & column) != 0);
    return way * fixed_per_tick(tuning->belt_speed) + terrain_wind(terrain) / 2;
}

void terrain_step(const Step *step) {
    Terrain *terrain = &step->game->room.terrain;
    terrain->ticks++;
    terrain->squeeze = int_min(terrain->squeeze + terrain->press, MOST_SQUEEZE);
    if (terrain->gusts && terrain->ticks % GUST_CYCLE == GUST_WARNING) {
        events_emit(step->events, (Event){.type = COFFEE_GUST});
    }
    for (int group = 0; group < COUNT_OF(terrain->vents); group++) {
        const HazardState state = terrain_vent_state(terrain, group, terrain->ticks);
        if (state != HAZARD_CALM &&
            state != terrain_vent_state(terrain, group, terrain->ticks - 1)) {
            events_emit(step->events, (Event){.type = COFFEE_VENT, .kind = (int)state});
        }
    }
    for (int seat = 0; seat < HEROES; seat++) {
        if (terrain_is_steaming_at(terrain, step->game->players[seat].x, FIXED_ONE)) {
            players_hurt(step, seat);
        }
    }
}
