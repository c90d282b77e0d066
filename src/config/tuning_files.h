// The files that make up a run's tuning, in the order in which they are laid over one another.
#pragma once

#include "base/error.h"
#include "base/phrase.h"
#include "sim/rules.h"

// The name of the file at that place in the order; "" past the last.
Phrase tuning_file_at(const Rules *rules, const RunOptions *options, int place);

// Call this once all of them have been read. It checks the whole, and makes a daily level.
bool tuning_finish(const Rules *rules, const RunOptions *options, void *tuning, Error *error);

// The file in which a mod adds that level, from 1. It is read after those above.
Phrase tuning_pack_file(const Rules *rules, int level);
