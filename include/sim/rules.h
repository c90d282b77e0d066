// What a game's rules look like from outside.
//
// A game is a pure function of its tuning, its options (the seed among them) and its inputs.
// Demos, replays, checkable hi-scores, bots and headless tests all rest on that. So rules use no
// float, clock, file, allocation or global, and their state is one struct with no pointers.
#pragma once

#include "sim/assist.h"
#include "sim/hash.h"
#include "sim/schema.h"
#include "sim/tick.h"

// Fixed for the length of a run.
typedef struct RunOptions {
    // Of the rules to play by: an old replay's, or the latest. Rules that change keep it in their
    // state.
    uint32_t rules_version;
    uint32_t seed;
    int32_t mode;               // An index for rules_mode; 0 is `original`.
    int32_t seats;              // Bit n is set if player n starts the run.
    int32_t difficulty, preset; // Indexes into the game's lists.
    int32_t field_width, field_height;
    int32_t stage; // From 1: the level in a mode that has levels, and in any other a head start.
    // These two are cheats, for demos and designers.
    int32_t shields;
    bool invincible;
} RunOptions;

enum { MAX_TOTALS = 24, NO_VARIANT = -1 };

// For RunStatus.player_x, on a tick when the state does not say where the player is.
enum { PLAYER_X_AS_BEFORE = INT32_MIN };

typedef struct Total {
    const char *name;
    int32_t value;
} Total;

// How a run stands, in terms that all games share.
typedef struct RunStatus {
    const char *outcome; // NULL until it ends.
    // Optional: nothing that the players do can change the result now, and only a celebration or
    // the like is left. What the run has earned is saved from this tick on.
    bool is_decided;
    int32_t score; // With several players or continues, the best.
    int32_t lives, player_x;
    int32_t
        variant; // An index into the game's variants; NO_VARIANT in an unranked mode that has none.
    Total totals[MAX_TOTALS];
} RunStatus;

// How a trace names an event and its details. One with no name is left out.
typedef struct EventInfo {
    const char *name;
    const char *const *kinds;
    const char *value;
    bool is_personal; // It is its `player`'s own deed, and counts toward no other seat's medals.
} EventInfo;

typedef enum BotSkill { BOT_IDLE, BOT_NOVICE, BOT_EXPERT, BOT_CHILD } BotSkill;
extern const char *const bot_skill_names[]; // Ends with NULL.

// A bot plays through TickInput like anyone else. `memory` is the game's to use, and starts zeroed.
typedef struct Bot {
    BotSkill skill;
    Rng rng;
    int32_t assists;          // Those that it plays with, in every seat.
    int32_t distracted_ticks; // Left, for which a child is looking elsewhere.
    int32_t memory[512];
} Bot;

// The state is zeroed before the start.
typedef void RulesStart(void *state, const void *tuning, const RunOptions *options);
typedef void RulesStep(void *state, const void *tuning, const TickInput *input, Events *events);
typedef void RulesHash(const void *state, Hash *hash);
typedef RunStatus RulesStatus(const void *state, const void *tuning);
typedef void RulesBot(Bot *bot, const void *state, const void *tuning, TickInput *input);
// What a seat would enter the table with if the run were left now; 0 if it has nothing that has not
// been announced.
typedef int32_t RulesLeavingScore(const void *state, const void *tuning, int seat);

// Makes a level out of the options' seed, in a tuning that has been read from the mode's files. A
// replay holds the tuning that results, so this may change from one release to the next.
typedef void RulesCompose(void *tuning, const RunOptions *options);

typedef struct PartyRound PartyRound; // See party.h.

// Who makes a mode's levels. Those that players make are laid over data/GAME/levels/custom.yaml,
// which never changes, and their tuning has a Byline. Such a mode is offered only where it has a
// level.
typedef enum Making {
    MADE_STOCK,
    MADE_CUSTOM, // One level, from a link or a file.
    MADE_PACK,   // Those that a mod adds, as levels/pack/1.yaml and on. They have a map.
} Making;

enum { MOST_PACK_LEVELS = 24 };

// One way of playing a game. A mode's numbers are in data/GAME/modes/NAME.yaml, and those of its
// levels in data/GAME/levels/NAME/1.yaml and on. Each file is laid over the game's own tuning.
typedef struct Mode {
    const char *name; // At most 15 bytes.
    int min_players, max_players;
    int stages;                      // How many levels it has; 0 for a mode without any.
    const PartyRound *const *rounds; // A party's, in place of levels. A run's stage says which.
    int round_count;
    Making making;
    bool is_encore; // Its levels are opened by stars, and only the last of them is a boss.
    // Only for a daily level, whose seed is its date. It has no stages, and otherwise ends as a
    // level does. Its total "twist" says which of its twists it has, from 1.
    RulesCompose *compose;
    bool unranked;        // It has no hi-score tables.
    bool ignores_presets; // It is always played with the default one.
    const char
        *shared_file; // Optional: tuning that it shares with other modes, read before its own.

    // A mode that plays differently has its own of these, which share the game's parts by calling
    // them. Any that is left out is the one in Rules. One with a schema of its own reads none of
    // the game's tuning files.
    const Field *tuning_schema;
    const EventInfo *events;
    RulesStart *start;
    RulesStep *step;
    RulesHash *hash;
    RulesStatus *status;
    RulesBot *bot;
    RulesLeavingScore *leaving_score;
} Mode;

// Bytes. A match copies only what its game uses of each.
enum { RULES_STATE_LIMIT = 64 * 1024, RULES_TUNING_LIMIT = 256 * 1024 };

typedef struct Rules {
    const char *id;
    uint32_t version; // Raised when a released replay would play differently.
    int max_players;  // In `original`, as is the next.
    int max_stage;    // The last that a run can start on; 0 for a game without stages.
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

    RulesStart *start;
    RulesStep *step;
    RulesHash *hash;
    RulesStatus *status;
    RulesBot *bot;

    // The rest are optional.
    int32_t assists;   // The Assist bits that it heeds. It is given no others.
    size_t state_size; // Bytes. Without it, every copy of the state takes RULES_STATE_LIMIT.
    const Mode *modes; // From mode 1 on, ending with {0}. Add only to the end.
    RulesLeavingScore *leaving_score; // Without it, the first seat has the run's score.
} Rules;

// Every game has the mode `original`, at index 0.
int rules_mode_count(const Rules *rules);
// Whatever the mode leaves to the Rules is filled in.
Mode rules_mode(const Rules *rules, int index);

// The index of the mode with that name, in any letter case; -1 if there is none.
int rules_find_mode(const Rules *rules, const char *name);

// The index of the game's party; 0 if it has none.
int rules_party_mode(const Rules *rules);

// The index of the game's daily level; 0 if it has none.
int rules_daily_mode(const Rules *rules);

// The index of the game's mode with that making; 0 if it has none.
int rules_made_mode(const Rules *rules, Making making);
// The last stage that a run of that mode can start on; 0 if it has none.
int rules_last_stage(const Rules *rules, int mode);

// Whether runs at that difficulty enter the hi-score tables.
bool rules_ranks_difficulty(const Rules *rules, int difficulty);

// A set of seats has bit n set for seat n.
static inline int seats_count(int32_t seats) {
    int count = 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        count += seats >> seat & 1;
    }
    return count;
}

// The set of the first `count` seats.
static inline int32_t seats_first(int count) {
    return (1 << count) - 1;
}

// The lowest seat in the set; NO_SEAT if it is empty.
static inline int seats_lowest(int32_t seats) {
    return seats ? seats_count((seats & -seats) - 1) : NO_SEAT;
}
