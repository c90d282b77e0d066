// The numbers of `expedition` and `versus`, which are both called missions. Times are seconds.
// docs/levels.md explains a brief's keys.
#pragma once

#include "sim/rules.h"

enum {
    EXPEDITION_LEVELS = 18,
    LEVELS_A_PLACE = 6,
    PLACES = 3,
    TRIALS_A_MATCH = 5,
    MAX_TRIALS = 12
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
} Task;

typedef struct CastMember {
    int32_t species;
} CastMember;

// One level, or one trial of `versus`.
typedef struct Brief {
    int32_t place, task, count;
    int32_t accuracy; // The percentage that earns a star.
    Fixed par, time_limit, tempo;
    Fixed gap;           // Between targets or, for a machine, between its saws.
    Fixed bystander_gap; // 0 for none.
    int32_t bystander;
    CastMember cast[4];
    int32_t cast_count;
} Brief;

typedef struct MissionTuning {
    Brief level;
    Brief trials[MAX_TRIALS];
    int32_t trials_count;
} MissionTuning;

extern const Field selva_mission_schema[];
// Each of these ends with NULL.
extern const char *const selva_species_names[];
extern const char *const selva_task_names[];
