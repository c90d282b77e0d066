// Resolves the tuning of a run: the built-in defaults, then the game's files, its mode's, its
// level's and its preset's. A mod's file of the same name is laid over each, so it need hold only
// what it changes.
#pragma once

#include "engine/data/resources.h"
#include "sim/run.h"

bool tuning_load(const Resources *resources, const Rules *rules, const RunOptions *options,
                 bool use_mods, RulesTuning *tuning, Error *error);

// Whether the run's tuning is this release's own for its options.
bool tuning_is_stock(const Resources *resources, const Run *run);

// How many levels the mod adds to that game. They count from 1, with no gap.
int tuning_pack_levels(const Resources *resources, const Rules *rules);
