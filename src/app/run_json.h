// The JSON that `simulate`, `verify` and the page API give about a run.
#pragma once

#include "app/json.h"
#include "engine/data/resources.h"
#include "sim/replay.h"

// Adds the run's options, its result, how it was played, and the game's own totals.
// `stopped` is the outcome if the rules have not ended the run.
void run_json_describe(Json *json, const Run *run, const char *stopped);

// Opens a replay and plays it through in `run`, whose `rules` stay NULL if it could not start.
bool run_json_play_through(Bytes file, Replay *replay, Run *run, Error *error);

// Verifies a replay and describes the run as far as it played, with `speed`, `stock_tuning`,
// `cheated`, `ok`, and `error` if it failed. An error that is already set, as from reading the
// file, is reported as the failure.
bool run_json_verdict(Json *json, const Resources *resources, Bytes file, Error *error);
