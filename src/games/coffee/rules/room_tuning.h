// The numbers of the modes that are played in rooms. Lengths are canvas pixels, times
// are seconds and speeds are pixels per second. data/coffee/rooms.yaml and docs/levels.md explain
// each.
#pragma once

#include "games/coffee/rules/decor.h"

// Terrain lies on a grid of square tiles. Its rows stop short of the floor, above the players'
// heads.
enum { TILE_SIZE = 16, TILE_COLUMNS = 20, TILE_ROWS = 10 };
enum { STORY_LEVELS = 24, LEVELS_A_SCENERY = 6, BOSSES = 4, BOSS_PHASES = 3, MAX_WAVES = 6 };
enum { ENCORE_LEVELS = 12, MOST_TWISTS = 16 };

typedef enum PieceKind {
    PIECE_BLOCK,
    PIECE_CRATE,
    PIECE_AWNING,
    // These lie in the floor.
    PIECE_ICE,
    PIECE_BELT_LEFT,
    PIECE_BELT_RIGHT,
    PIECE_VENT,
    PIECE_LATE_VENT, // It blows while the others rest.
    PIECE_DRAIN,     // A balloon that lands in it comes out of the ceiling, on the other side.
    // This is in the air again.
    PIECE_TROLLEY, // A block that runs to and fro.
} PieceKind;

// A rectangle of tiles.
typedef struct Piece {
    int32_t kind, column, row, width, height;
} Piece;

// All of a room but what flies about in it.
typedef struct Setting {
    int32_t scenery;
    Fixed gusts; // The wind's speed; 0 for none.
    int32_t rain_clouds;
    Fixed press; // How fast the side walls close in; 0 if they stay.
    bool mirror; // The ceiling sends shots back down.
    bool dark;
    Piece pieces[32];
    int32_t pieces_count;
} Setting;

// When a balloon has a twin, which comes in as its mirror image.
typedef enum Twin { TWIN_NEVER, TWIN_FOR_PAIR, TWIN_ALWAYS } Twin;

typedef struct WaveBalloon {
    int32_t kind, size, direction, wave;
    Fixed x, y, delay;
    int32_t twin, count;
    Fixed gap; // Between each of `count` and the next.
} WaveBalloon;

// An item that drops in as its wave begins.
typedef struct Gift {
    int32_t kind, wave;
    Fixed x;
} Gift;

// What the goal card shows.
typedef enum Feature {
    FEATURE_BOUNCER,
    FEATURE_FLOATER,
    FEATURE_ARMOURED,
    FEATURE_SEEKER,
    FEATURE_BOMB,
    FEATURE_DOUGH,
    FEATURE_BLOCK,
    FEATURE_CRATE,
    FEATURE_AWNING,
    FEATURE_GUSTS,
    FEATURE_ICE,
    FEATURE_RAIN,
    FEATURE_BELT,
    FEATURE_VENT,
    FEATURE_SPREAD,
    FEATURE_STEAM,
    FEATURE_WIRE,
    FEATURE_BOSS,
    FEATURE_SAUCER,
    FEATURE_PHANTOM,
    FEATURE_HIVE,
    FEATURE_JELLY,
    FEATURE_THUNDER,
    FEATURE_TROLLEY,
    FEATURE_DRAIN,
    FEATURE_PRESS,
    FEATURE_MIRROR,
    FEATURE_DARK,
    FEATURE_BEANS,
    FEATURE_MOON,
    FEATURES,
} Feature;

typedef struct Level {
    Setting setting;
    int32_t feature;
    int32_t boss;                  // From 1; 0 for none. It comes after the last wave.
    bool boss_rush;                // All the bosses before that one come first, in turn.
    Fixed boss_health, pair_tempo; // Shares: of a boss's health, and of the tempo with two players.
    Fixed tempo, par, time_limit;
    int32_t spill; // The size of the two balloons that Tabe brings for each hit; 0 for none.
    int32_t twist; // Of a daily level, from 1.
    Decor decor;
    WaveBalloon balloons[48];
    Gift gifts[6];
    int32_t balloons_count, gifts_count;
} Level;

typedef enum AttackKind {
    ATTACK_BALLOONS, // It lets `count` of them go.
    ATTACK_DIVE,     // It drops on a player.
    ATTACK_VOLLEY,   // A fan of `count` shots, aimed at a player.
    ATTACK_CURTAIN,  // A row of shots from the sky, with one gap.
    ATTACK_COLUMNS,  // `count` pillars, one after another.
    ATTACK_SWEEP,    // One pillar that crosses most of the room.
} AttackKind;

typedef struct Attack {
    int32_t kind, count;
    int32_t balloon, size; // For ATTACK_BALLOONS.
} Attack;

typedef enum WeakPlace { WEAK_BELLY, WEAK_SIDES } WeakPlace;

typedef struct BossPhase {
    int32_t weak;
    bool guards; // Its weak points are shut while it attacks.
    Fixed speed, rest;
    Attack attacks[6]; // It makes them in turn.
    int32_t attacks_count;
} BossPhase;

typedef struct BossTuning {
    int32_t health; // Hits. Each phase has an equal share.
    BossPhase phases[BOSS_PHASES];
    int32_t phases_count;
} BossTuning;

typedef struct RoomTuning {
    int32_t easy_coffees, normal_coffees, hard_coffees;
    Fixed revive_time, revive_reach;
    Fixed block_bounce, awning_bounce; // Shares of a bounce from the floor.
    Fixed belt_speed, ice_grip;
    int32_t armour_hits;
    Fixed seeker_speed, dart_speed, fuse_time, blast_radius, rising_time;
    int32_t hive_hits;
    Fixed hive_time;
    int32_t beans; // The shots that a gun holds; 0 if it never runs out.
    Fixed bean_time;
    int32_t rush_hits; // More than misses, for a rush; 0 for no rushes.
    Fixed rush_time;
    int32_t steam_pierces, wire_pops;
    Fixed wire_time;
    Fixed warning_time, boss_shot_speed, pair_boss_health;
    int32_t boss_hit_score, boss_score, second_bonus;
    BossTuning bosses[BOSSES];
    int32_t bosses_count;
} RoomTuning;

typedef enum Upgrade {
    UPGRADE_QUICK,
    UPGRADE_BOOTS,
    UPGRADE_THERMOS,
    UPGRADE_SPREAD,
    UPGRADE_STEAM,
    UPGRADE_WIRE,
    UPGRADE_MAGNET,
    UPGRADE_LUCK,
    UPGRADE_SYRUP,
    UPGRADE_BIG,
    UPGRADE_SUGAR,
    UPGRADE_BURST,
    UPGRADES,
} Upgrade;

typedef struct HeadStart {
    int32_t upgrade;
} HeadStart;

typedef struct EndlessTuning {
    int32_t boss_every; // Waves.
    int32_t first_menace;
    Fixed menace_step, pair_menace;
    Fixed first_tempo, tempo_step;
    Fixed first_boss_health, boss_health_step; // Shares of what it has in the story.
    Fixed patience, gift_odds;
    Setting settings[24];
    HeadStart starts_with[UPGRADES];
    int32_t settings_count, starts_with_count;
} EndlessTuning;

// Where a daily level may be played.
typedef struct Place {
    int32_t scenery;
    Decor decor;
} Place;

// What makes one day unlike the others. Its setting's scenery is not used.
typedef struct Twist {
    int32_t feature;
    int32_t balloon; // The kind that every other balloon is.
    int32_t gift;    // It drops as each wave begins.
    int32_t beans;
    Fixed gravity; // As a share of the usual.
    Setting setting;
} Twist;

typedef struct DailyTuning {
    int32_t waves, first_menace, menace_step;
    int32_t coffee_bonus; // Points for each coffee that is left at the end.
    Place places[8];
    Twist twists[MOST_TWISTS];
    int32_t places_count, twists_count;
} DailyTuning;

extern const Field coffee_rooms_schema[], coffee_level_schema[], coffee_endless_schema[],
    coffee_daily_schema[];

// Each of these ends with NULL.
extern const char *const coffee_balloon_names[];
extern const char *const coffee_upgrade_names[];
extern const char *const coffee_attack_names[];
