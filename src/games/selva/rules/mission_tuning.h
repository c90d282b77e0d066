// The numbers of the modes that set tasks, which are all called missions. Times are seconds.
// docs/levels.md explains a brief's keys.
#pragma once

#include "sim/rules.h"

enum {
    EXPEDITION_LEVELS = 18,
    SELVA_ENCORE_LEVELS = 12,
    LEVELS_A_PLACE = 6,
    PLACES = 3,
    TRIALS_A_MATCH = 5,
    MAX_TRIALS = 12,
    MAX_ACTS = 24,
};

// Each has its own way of moving.
typedef enum Species {
    SPECIES_TURTLE,
    SPECIES_FROG,
    SPECIES_FISH,
    SPECIES_MONKEY,
    SPECIES_BUTTERFLY,
    SPECIES_BAT,
    SPECIES_JAGUAR,
    SPECIES_TOUCAN,
} Species;

typedef enum Task {
    TASK_FEED,
    TASK_CAGES,
    TASK_NETS,
    TASK_FIRE,
    TASK_PHOTO,
    TASK_ODD,
    TASK_ORDER,
    TASK_ONE_SHOT,
    TASK_MACHINE,
    TASK_EGGS,
    TASK_GUARD,
    TASK_PAIRS,
    TASK_CHOOSE, // One of three upgrades.
} Task;

// What else must be dealt with, and counts for nothing.
typedef enum Hazard { HAZARD_FIRE, HAZARD_SAW } Hazard;

// What a magic dragonfly carries.
typedef enum MissionGift { GIFT_HEART, GIFT_CLOCK, GIFT_FEAST, GIFT_CALM, GIFT_KINDS } MissionGift;

// A rule that changes how a task is played. These are also the numbers of the daily twists.
typedef enum MissionTwist {
    TWIST_NONE,
    TWIST_DARK,     // Away from the sights there are only shapes.
    TWIST_WIND,     // Shots are blown aside.
    TWIST_SHIELDS,  // Targets are shut half of the time.
    TWIST_SCARCE,   // A hit gives its berry back, and reloading is slow.
    TWIST_SPLASH,   // A shot hits everything near it, friends too.
    TWIST_SPLITS,   // Whoever is helped leaves two young ones.
    TWIST_FICKLE,   // The hungry and the full keep changing places.
    TWIST_WILDFIRE, // A fire that grows lights another.
    TWIST_MIRROR,   // Shots land on the opposite side.
    TWIST_KINDS,
} MissionTwist;

typedef enum MissionUpgrade {
    UPGRADE_POUCH,
    UPGRADE_RELOAD,
    UPGRADE_WIDE,
    UPGRADE_SPRAY,
    UPGRADE_HEARTS,
    UPGRADE_SLOW,
    UPGRADE_TIME,
    UPGRADE_GIFTS,
    UPGRADE_STRONG,
    UPGRADE_OWL,
    UPGRADE_GOLD,
    UPGRADE_PARDON,
    UPGRADE_KINDS,
} MissionUpgrade;

typedef struct CastMember {
    int32_t species;
} CastMember;

// One task: a level or an act of one, a wave of `endless`, or a trial of `versus`.
typedef struct Brief {
    int32_t place, task, count;
    int32_t accuracy; // The percentage that earns a star.
    Fixed par, time_limit, tempo;
    Fixed gap;           // Between targets or, for a machine, between its saws.
    Fixed bystander_gap; // 0 for none.
    int32_t bystander;
    CastMember cast[4];
    int32_t cast_count;
    int32_t crowd;  // While fewer targets than this are about, the next does not wait for the gap.
    int32_t parade; // So many come in a line, half way through.
    Fixed pair;     // What two players multiply the work by; 0 leaves that to the task.
    int32_t hazard, gift, twist;
    Fixed hazard_gap, gift_gap; // 0 for none.
} Brief;

typedef struct GivenUpgrade {
    int32_t upgrade;
} GivenUpgrade;

// data/selva/modes/endless.yaml explains each field.
typedef struct WavesTuning {
    int32_t boss_every, twists_from, gentle_waves; // Waves.
    Fixed count_step, tempo_step;                  // Shares, for each wave.
    GivenUpgrade starts_with[UPGRADE_KINDS];
    int32_t starts_with_count;
} WavesTuning;

typedef struct MissionTuning {
    Brief level;
    Brief trials[MAX_TRIALS];
    int32_t trials_count;
    Brief acts[MAX_ACTS]; // They follow a level's own task. `daily` and `endless` draw from them.
    int32_t acts_count;
    WavesTuning endless;
} MissionTuning;

extern const Field selva_mission_schema[], selva_level_schema[];
// Each of these ends with NULL.
extern const char *const selva_species_names[];
extern const char *const selva_task_names[];
extern const char *const selva_gift_names[];
extern const char *const selva_upgrade_names[];
