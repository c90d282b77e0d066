// The JSON that `simulate`, `verify` and the page API give about a run.
#pragma once

#include "app/json.h"
#include "engine/data/resources.h"
#include "sim/replay.h"

// game, seed, ticks, score, outcome, hash and the game's totals.
// `stopped` is the outcome if the rules have not ended the run.
void report_run(Json *json, const Run *run, const char *stopped);

// Opens a replay and plays it through in `run`, whose `rules` stay NULL if it could not start.
bool report_verify(Bytes file, Replay *replay, Run *run, Error *error);

// The run as far as it played, with `stock_tuning`, `ok`, and `error` if it failed.
// An error that is already set, as from reading the file, is reported as the failure.
bool report_verification(Json *json, const Resources *resources, Bytes file, Error *error);
