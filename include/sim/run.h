// One play-through of a game's rules. It holds all its own memory, so a copy is a snapshot.
#pragma once

#include "sim/rules.h"

#include <stdalign.h>

typedef struct RulesState {
    alignas(max_align_t) unsigned char bytes[RULES_STATE_LIMIT];
} RulesState;

typedef struct RulesTuning {
    alignas(max_align_t) unsigned char bytes[RULES_TUNING_LIMIT];
} RulesTuning;

// What a run's score does not say about how it was made.
typedef struct RunFacts {
    int32_t seats;                // A bit for each seat that has played.
    int32_t continues;            // How often a seat has come back in.
    int32_t assists[MAX_PLAYERS]; // All that each seat has had.
    bool field_changed;           // The field has not kept the size that it began with.
} RunFacts;

typedef struct Run {
    const Rules *rules;
    RunOptions options;
    uint32_t tick;
    RunStatus status;
    RunFacts facts;
    Events events; // The events of the latest tick.
    RulesState state;
    RulesTuning tuning;
} Run;

extern const Field run_options_schema[];

// Returns options for one player, with the default difficulty, preset and field, and no head start.
RunOptions run_default_options(const Rules *rules, uint32_t seed);

static inline Mode run_mode(const Run *run) {
    return rules_mode(run->rules, run->options.mode);
}

// Whether it was given a head start or made safe, so that its score means nothing.
bool run_is_cheated(const Run *run);

// All the assists that any seat has had.
int32_t run_assists(const Run *run);

// Whether it is a level that has been won.
bool run_is_cleared(const Run *run);

// The total with that name; 0 if there is none.
int32_t run_total(const Run *run, const char *name);

// Starts from tick 0. The caller has filled in run->tuning.
void run_start(Run *run, const Rules *rules, const RunOptions *options);

// Plays one tick, unless the run has ended.
void run_step(Run *run, const TickInput *input);

// Works the status out again, after the state has been put in from elsewhere.
void run_update_status(Run *run);

Hash run_hash(const Run *run);

// How many bytes of the state its game uses.
size_t run_state_size(const Run *run);

// Puts `run` where `other` is. Both must have been started with the same options and tuning.
void run_copy_progress(Run *run, const Run *other);

// See Rules.leaving_score.
int32_t run_leaving_score(const Run *run, int seat);

// Returns an input with no buttons down, on the field that the run started with.
TickInput run_idle_input(const Run *run);

Bot run_bot(const Run *run, BotSkill skill);
TickInput run_bot_input(const Run *run, Bot *bot);
