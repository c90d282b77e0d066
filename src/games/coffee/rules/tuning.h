// Every number in Coffee Crisis that a designer might change. Lengths are canvas pixels and times
// are seconds; the files in data/coffee/ explain each.
#pragma once

#include "games/coffee/rules/room_tuning.h"
#include "sim/byline.h"

enum {
    BALLOON_SIZES = 4,
    STAGES = 10,
    SCENERIES = 4,
    MAX_FORMATIONS = 96,
    FORMATION_BALLOONS = 12,
    STAGE_POOL = 24,
};

// `original` has only the first three.
typedef enum BalloonKind {
    BALLOON_BOUNCER,
    BALLOON_FLOATER,
    BALLOON_POWERBALL,
    BALLOON_ARMOURED, // A bouncer in a shell that takes several shots.
    BALLOON_SEEKER,   // It stalks a player, and darts at them.
    BALLOON_BOMB,     // A shot lights it, and its blast pops all that is near.
    BALLOON_DOUGH,    // It grows back if it is left alone.
    BALLOON_SAUCER,   // It sits on a saucer, off which an upright shot glances.
    BALLOON_PHANTOM,  // It comes and goes. While it is faded it neither hurts nor can be hit.
    BALLOON_HIVE,     // It stays aloft, and lets small floaters out until it is shot down.
    BALLOON_JELLY,    // Two of a size that touch become one again.
    BALLOON_THUNDER,  // Lightning strikes where it has popped.
} BalloonKind;

typedef enum ItemKind {
    ITEM_COFFEE,
    ITEM_MACHINE,
    ITEM_CLOCK,
    ITEM_COOKIE,
    ITEM_DONUT,
    ITEM_CAKE,
    ITEM_KINDS, // Those above drop by chance. The weapons below are placed by a room.
    ITEM_SPREAD = ITEM_KINDS,
    ITEM_STEAM,
    ITEM_WIRE,
    ALL_ITEM_KINDS,
} ItemKind;

typedef struct LayoutTuning {
    int32_t height; // An index: 240 or 256.
    uint32_t board_colour, text_colour, light_colour;
} LayoutTuning;

typedef struct PlayerTuning {
    Fixed speed, half_width, height;
    Fixed cooldown, powered_cooldown, bullet_speed;
    Fixed invulnerable_time, continue_time;
    int32_t most_coffees, pops_per_step, top_multiplier, completion_bonus;
} PlayerTuning;

typedef struct SizeTuning {
    int32_t score, power, menace;
    Fixed bounce_height, bouncer_speed, floater_speed;
} SizeTuning;

typedef struct BalloonTuning {
    Fixed gravity, split_jump, arrival_time, forgiveness;
    Fixed pace, tempo_step;
    int32_t tempo_steps;
    SizeTuning sizes[BALLOON_SIZES];
    int32_t sizes_count;
} BalloonTuning;

typedef struct ItemOdds {
    Fixed odds;
    int32_t points;
} ItemOdds;

typedef struct ItemTuning {
    ItemOdds kinds[ITEM_KINDS];
    Fixed lean, life, reach, machine_time, clock_time, warning_time;
} ItemTuning;

typedef struct WaveTuning {
    Fixed rest, impatience, camping_time, camping_radius;
    Fixed pair_menace, pair_power;
    Fixed powerball_odds, powerball_life;
    int32_t powerball_gap;
} WaveTuning;

typedef struct TabeTuning {
    Fixed shortest_absence, longest_absence, speed;
    int32_t score;
} TabeTuning;

typedef struct DifficultyTuning {
    Fixed tempo, menace, odds;
} DifficultyTuning;

typedef struct Placement {
    int32_t kind, size, direction;
    Fixed x, y, delay;
} Placement;

typedef struct Formation {
    char name[24];
    Placement balloons[FORMATION_BALLOONS];
    int32_t balloons_count;
} Formation;

typedef struct PoolEntry {
    int32_t formation;
} PoolEntry;

typedef struct Stage {
    int32_t power, first_menace, last_menace, scenery;
    Fixed tempo;
    PoolEntry pool[STAGE_POOL];
    int32_t pool_count;
} Stage;

typedef struct CoffeeTuning {
    LayoutTuning layout;
    PlayerTuning player;
    BalloonTuning balloons;
    ItemTuning items;
    WaveTuning waves;
    TabeTuning tabe;
    DifficultyTuning difficulties[3];
    Formation formations[MAX_FORMATIONS];
    Stage stages[STAGES];
    int32_t formations_count, stages_count;
    // `original` uses none of the rest.
    RoomTuning rooms;
    Level level;
    EndlessTuning endless;
    DailyTuning daily;
    Byline about;
} CoffeeTuning;

extern const Field coffee_tuning_schema[], coffee_custom_schema[];
