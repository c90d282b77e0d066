// The part of the state that only the modes with rooms use: the room, its boss, and what the
// players have gained. In `original` all of it stays zero. Times are ticks, and speeds are pixels
// per tick.
#pragma once

#include "games/coffee/rules/tuning.h"
#include "sim/tick.h"

enum { HEROES = MAX_PLAYERS, PAIR = 2 }; // As many as can play `endless`, and as can play the rest.

enum { MAX_THREATS = 32, WIRES_A_PLAYER = 2, OFFERED = 3, MOST_UPGRADE_LEVELS = 3 };

// Each mask has a bit for each column.
typedef struct Terrain {
    int32_t scenery;
    int32_t blocks[TILE_ROWS], crates[TILE_ROWS], awnings[TILE_ROWS];
    int32_t ice, belts_left, belts_right;
    int32_t vents[2]; // The two groups blow by turns.
    Fixed gusts;
    int32_t rain_clouds;
    int32_t trolleys[TILE_ROWS], drains;
    Fixed press, squeeze; // How fast each side wall closes in, and the pixels that it has come.
    int32_t mirror, dark; // 0 or 1.
    int32_t ticks;        // Since it was built. The other hazards follow from this alone.
} Terrain;

// A hazard that comes and goes is first announced.
typedef enum HazardState { HAZARD_CALM, HAZARD_WARNING, HAZARD_ACTIVE } HazardState;

enum { VENT_TOP = 88, RAIN_HALF_WIDTH = 28, AWNING_TOP = 2 }; // Pixels.

typedef enum Weapon { WEAPON_PLAIN, WEAPON_SPREAD, WEAPON_STEAM, WEAPON_WIRE } Weapon;

// It rises from the floor, sticks where it lands, and pops what touches it.
typedef struct Wire {
    int32_t pops_left; // 0 for a wire that is not there.
    Fixed x, top;
    int32_t stuck_ticks; // Left. It is 0 while the wire rises.
    int32_t rest;        // Until it can pop again.
} Wire;

typedef struct RoomPlayer {
    int32_t weapon;
    Fixed slide;      // The speed that they are walking at, which on ice lags behind their wish.
    int32_t waking;   // For how long a partner has stood beside them while they are down.
    int32_t falls;    // How often they have been down.
    int32_t grinding; // Until a gun that holds beans is full again.
    int32_t pressure; // Hits, less misses, toward the next rush.
    int32_t rush;     // Ticks left of it.
    Wire wires[WIRES_A_PLAYER];
} RoomPlayer;

typedef enum SeekerStance { SEEKER_STALKING, SEEKER_AIMING, SEEKER_DARTING } SeekerStance;

enum { LARGEST_ODD = 3 }; // The largest size of dough, phantom, hive, jelly and thunder.

enum { SEEKER_AIMING_TICKS = 50 };

typedef enum BossState {
    BOSS_ABSENT,
    BOSS_ARRIVING,
    BOSS_ROAMING,
    BOSS_WARNING,
    BOSS_STRIKING,
    BOSS_BREAKING, // It has just lost a phase.
    BOSS_DYING,
} BossState;

enum { BOSS_DYING_TICKS = 200, WEAK_RADIUS = 11, BOSS_SHOT_RADIUS = 4 };

typedef struct Boss {
    int32_t kind;         // From 0.
    int32_t state, ticks; // Since that state began.
    int32_t health, full_health, phase;
    int32_t attacks; // How many it has finished in this phase.
    int32_t direction;
    Fixed x, y;
    Fixed target_x; // Where the player was when the attack was announced.
} Boss;

typedef enum ThreatKind { THREAT_SHOT, THREAT_COLUMN, THREAT_DIVE, THREAT_LIGHTNING } ThreatKind;

// A part of a boss's attack, or a thunder balloon's lightning. It is shown, and harmless, until
// `wait` has run out.
typedef struct Threat {
    int32_t kind, wait, life;
    Fixed x, y, speed_x, speed_y;
} Threat;

enum { OFFER_Y = 70, OFFER_HALF_SIZE = 22, OFFER_HITS = 5, OFFER_DEAF_TICKS = 90 };

// The upgrades that hang in the sky after a boss. The players shoot the one that they want.
typedef struct Offer {
    int32_t open, ticks;
    int32_t upgrades[OFFERED], hits[OFFERED];
} Offer;

typedef struct Room {
    int32_t level; // In a mode with levels, from 1.
    int32_t ticks; // Of play.
    int32_t wave;  // From 1.
    int32_t rest;  // Until the next wave.
    Fixed tempo;
    int32_t hits_taken, bosses_beaten;
    int32_t extras;             // The hits that Tabe has answered.
    int32_t out_of_time;        // 0 or 1.
    int32_t upgrades[UPGRADES]; // How many times each has been chosen.
    int32_t own_weapon;         // The one that a player goes back to after a hit.
    Terrain terrain;
    RoomPlayer players[HEROES];
    Boss boss;
    Offer offer;
    int32_t threat_count;
    Threat threats[MAX_THREATS];
} Room;

// What the view and the bots need to work out from a room.

// Whether a square with that centre reaches into a block or, if `or_crate`, into a crate.
bool terrain_stops(const Terrain *terrain, FixedPoint centre, Fixed half_size, bool or_crate);
// How far the trolleys in that row are from their tiles.
Fixed terrain_trolley_shift(const Terrain *terrain, int row);
// The nearest place to x that is `margin` clear of the side walls.
Fixed terrain_confine(const Terrain *terrain, Fixed x, Fixed margin);
HazardState terrain_vent_state(const Terrain *terrain, int group, int32_t ticks);
HazardState terrain_gust_state(const Terrain *terrain);
int32_t terrain_gust_direction(const Terrain *terrain);
Fixed terrain_wind(const Terrain *terrain);
Fixed terrain_rain_x(const Terrain *terrain, int cloud);
bool terrain_is_raining_at(const Terrain *terrain, Fixed x);
// How fast the belts and the wind carry a player who stands there.
Fixed terrain_carry(const Terrain *terrain, const RoomTuning *tuning, Fixed x);

// For how long a partner must stand by to wake this player. It is longer after each fall.
int32_t room_waking_ticks(const RoomPlayer *player, const RoomTuning *tuning);

// Those left in a gun that holds beans.
int32_t gun_beans(const RoomPlayer *player, const RoomTuning *tuning);

const BossPhase *boss_phase(const Boss *boss, const RoomTuning *tuning);
const Attack *boss_attack(const Boss *boss, const RoomTuning *tuning);
Fixed boss_tempo(const Room *room);
// Gives the places of its weak points, and returns how many it has.
int boss_weak_points(const Boss *boss, const RoomTuning *tuning, FixedPoint points[2]);
bool boss_is_open(const Boss *boss, const RoomTuning *tuning);

Fixed threat_half_width(const Threat *threat);
Fixed offer_x(int index);
