// A saved moment of a match that is not being recorded: its rules, its seats and its view.
// The replay viewer seeks with these. For going back over guessed input, see history.h.
#pragma once

#include "shell/match/match.h"

typedef struct Snapshot Snapshot;

// Release it with free().
Snapshot *snapshot_take(const Match *match);

// The match must be in the same run as when the snapshot was taken.
void snapshot_restore(const Snapshot *snapshot, Match *match);
