// What there is to earn in one game, as data/GAME/rewards.yaml lists it. docs/medals.md explains
// each key.
#pragma once

#include "engine/data/resources.h"
#include "shell/progress/progress.h"

enum { MOST_MEDALS = 10, MOST_LOOKS = 4, MOST_CUES = 4, RULES_NAME_SIZE = 16 };

typedef enum Metal { METAL_BRONZE, METAL_SILVER, METAL_GOLD, METALS } Metal;
extern const char *const metal_names[METALS + 1];

// An event, as a trace names it. With no kind, it is any of that name.
typedef struct Cue {
    char event[RULES_NAME_SIZE], kind[RULES_NAME_SIZE];
} Cue;

typedef struct Medal {
    char id[PROGRESS_NAME_SIZE];
    int32_t metal;
    char picture[32]; // One of the game's own, which goes on the medal's face.
    int32_t frame;

    // Which runs can earn it. An empty name, or a stage of 0, allows any.
    char mode[RULES_NAME_SIZE], difficulty[RULES_NAME_SIZE];
    int32_t stage;
    bool ranked; // Peques cannot, nor a difficulty that has no table.

    // What must reach the goal: a total, or else a count of events. With neither, it is 1.
    int32_t goal;
    char total[RULES_NAME_SIZE];
    Cue counts[MOST_CUES], restarts[MOST_CUES], forbids[MOST_CUES];
    int32_t counts_count, restarts_count, forbids_count;
    char outcome[RULES_NAME_SIZE]; // If there is one, nothing counts until the run ends with it.
} Medal;

// It is unlocked by that many of the game's stars or, if that is 0, of its medals.
typedef struct Look {
    char id[PROGRESS_NAME_SIZE];
    int32_t stars, medals;
} Look;

typedef struct Catalogue {
    Medal medals[MOST_MEDALS];
    Look looks[MOST_LOOKS];
    int32_t medals_count, looks_count;
    char model[32]; // The picture that shows the looks off.
    int32_t model_frame;
} Catalogue;

// A game with no such file has an empty one. A mod's is not read, so that medals mean the same
// everywhere.
bool catalogue_load(Catalogue *catalogue, const Resources *resources, const char *game,
                    Error *error);
