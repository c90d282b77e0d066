// Replay files: all that is needed to play a run again, and to prove its result.
// docs/formats.md gives the layout.
#pragma once

#include "base/bytes.h"
#include "sim/run.h"

enum {
    REPLAY_MAX_TICKS = 2 * 60 * 60 * TICKS_PER_SECOND,
    REPLAY_MAX_INPUT_BYTES = 1024 * 1024,
    REPLAY_MAX_BYTES = 2 * REPLAY_MAX_INPUT_BYTES,
};

// The outcomes of a run that was stopped before the rules ended it.
#define OUTCOME_LIMIT "limit"
#define OUTCOME_QUIT "quit"

// Takes down a run as it is played.
typedef struct Recorder {
    TickInput written, pending; // `pending` has lasted `repeats` ticks and is not yet written.
    uint32_t repeats;
    size_t input_size; // How many bytes of `inputs` are in use.
    bool overflowed;
    int32_t speed; // The lowest speed that the run has had, in percent. The owner lowers it.
    Hash hashes[REPLAY_MAX_TICKS / TICKS_PER_SECOND];
    uint8_t inputs[REPLAY_MAX_INPUT_BYTES];
} Recorder;

void recorder_start(Recorder *recorder);

// Calls run_step, and records the tick.
void recorder_step(Recorder *recorder, Run *run, const TickInput *input);

// Writes the run so far as a file. `stopped` is its outcome if the rules have not ended it.
bool recorder_write(const Recorder *recorder, const Run *run, const char *stopped, Writer *file,
                    Error *error);

// An opened file. It points into the file's bytes, which must outlive it.
typedef struct Replay {
    const char *game, *outcome;
    uint32_t rules_version, ticks;
    int32_t score;
    int32_t speed; // Percent; 0 if the file is of version 1, which does not say.
    Hash hash;
    Bytes inputs, hashes, setup;
} Replay;

// Whether it starts as a replay does. It may still be damaged.
bool replay_is_one(Bytes file);
bool replay_open(Replay *replay, Bytes file, Error *error);

// Starts `run` with the options and the tuning that the replay was played with.
bool replay_start(const Replay *replay, const Rules *rules, Run *run, Error *error);

// Hands out a replay's inputs, tick by tick.
typedef struct Playback {
    Reader reader;
    TickInput input;
    uint32_t repeats; // Ticks for which `input` has still to be handed out.
} Playback;

Playback replay_playback(const Replay *replay);

// False once the inputs have run out, or are malformed.
bool playback_next(Playback *playback, TickInput *input);

// Checks a replay a tick at a time, so that the work can be put down and taken up again.
typedef struct ReplayProof {
    Playback playback;
    Reader hashes;
} ReplayProof;

ReplayProof replay_proof(const Replay *replay);
// Plays the next tick of a run begun by replay_start, and checks any hash that is due.
bool proof_step(ReplayProof *proof, Run *run, Error *error);
// Checks the result, once the replay's last tick has been played.
bool proof_conclude(const Replay *replay, const Run *run, Error *error);

// Plays a run begun by replay_start to its end, and checks every hash and the result.
bool replay_verify(const Replay *replay, Run *run, Error *error);

// The same, calling `watcher` after each tick.
typedef void ReplayWatcher(void *user, const Run *run);
bool replay_verify_watched(const Replay *replay, Run *run, ReplayWatcher *watcher, void *user,
                           Error *error);
