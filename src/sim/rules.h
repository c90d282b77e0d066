// What a game's rules look like from outside.
//
// A game is a pure function of its tuning, its options (the seed among them) and its inputs.
// Demos, replays, checkable hi-scores, bots and headless tests all rest on that. So rules use no
// float, clock, file, allocation or global, and their state is one struct with no pointers.
#pragma once

#include "sim/hash.h"
#include "sim/schema.h"
#include "sim/tick.h"

// Fixed for the length of a run.
typedef struct RunOptions {
    // Of the rules to play by: an old replay's, or the latest. Rules that change keep it in their
    // state.
    uint32_t rules_version;
    uint32_t seed;
    int32_t seats;              // Bit n is set if player n starts the run.
    int32_t difficulty, preset; // Indexes into the game's lists.
    int32_t field_width, field_height;
    // A head start, for demos and designers.
    int32_t stage; // From 1.
    int32_t shields;
    bool invincible;
} RunOptions;

enum { MAX_TOTALS = 6 };

typedef struct Total {
    const char *name;
    int32_t value;
} Total;

// How a run stands, in terms that all games share.
typedef struct RunStatus {
    const char *outcome; // NULL until it ends.
    int32_t score;       // With several players or continues, the best.
    int32_t lives, player_x;
    int32_t variant; // An index into the game's variants.
    Total totals[MAX_TOTALS];
} RunStatus;

// How a trace names an event and its details. One with no name is left out.
typedef struct EventInfo {
    const char *name;
    const char *const *kinds;
    const char *value;
} EventInfo;

typedef enum BotSkill { BOT_IDLE, BOT_NOVICE, BOT_EXPERT } BotSkill;

// A bot plays through TickInput like anyone else. `memory` is the game's to use, and starts zeroed.
typedef struct Bot {
    BotSkill skill;
    Rng rng;
    int32_t memory[512];
} Bot;

enum { RULES_STATE_LIMIT = 8 * 1024, RULES_TUNING_LIMIT = 64 * 1024 };

typedef struct Rules {
    const char *id;
    uint32_t version; // Raised when a released replay would play differently.
    int max_players;
    int max_stage;                     // 0 for a game without stages.
    int32_t field_width, field_height; // The field when no window says otherwise.
    bool field_resizes;

    // Lists end with NULL; a game may have none. Replays store indexes: add only to the end.
    const char *const *difficulties;
    const char *const *presets;
    const char *const *variants; // Each has hi-score tables of its own.
    int32_t default_difficulty, default_preset;
    const char *unranked_difficulty; // One that has no table.

    const Field *tuning_schema;
    const char *const *tuning_files; // Read in order; then presets/NAME.yaml.
    const EventInfo *events;         // By event type.

    void (*start)(void *state, const void *tuning, const RunOptions *options); // state is zeroed
    void (*step)(void *state, const void *tuning, const TickInput *input, Events *events);
    void (*hash)(const void *state, Hash *hash);
    RunStatus (*status)(const void *state, const void *tuning);
    void (*bot)(Bot *bot, const void *state, const void *tuning, TickInput *input);
} Rules;
