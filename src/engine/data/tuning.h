// Resolves a game's tuning: built-in defaults, then its files, then its preset. A mod's file of the
// same name is laid over each, so it need hold only what it changes.
#pragma once

#include "engine/data/resources.h"
#include "sim/run.h"

bool tuning_load(const Resources *resources, const Rules *rules, int preset, bool use_mods,
                 RulesTuning *tuning, Error *error);

// Whether the run's tuning is this release's own for its preset.
bool tuning_is_stock(const Resources *resources, const Run *run);
