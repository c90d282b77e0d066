// A ghost is an earlier run of a level, which is raced on its own seed. The race is a challenge,
// so it has the ghost's difficulty, lasts through retries, and ends with the level.
#pragma once

#include "base/memory.h"
#include "shell/play/challenge.h"
#include "shell/terms.h"

typedef struct Ghost {
    Blob file;   // A replay that has been verified.
    Phrase name; // Whose it is.
    Feat feat;   // Zero if it does not win the level.
} Ghost;

// Takes a copy of the replay, and gives the challenge in which it is raced. It must be of a level,
// with this arcade's tuning. If `level` is not NULL, it must be of that challenge's game, and of
// its mode and level wherever those are not 0. A refusal changes nothing, and its cause is shown.
bool ghost_choose(Context *ctx, Bytes file, const char *name, const Challenge *level,
                  Challenge *race);

// For a scene to return: starts the current level over, beside that ghost.
Next ghost_race(Context *ctx, Bytes file, const char *name);

// Takes up the ghost that the command line gave, if it suits whatever else that asked for.
void ghost_from_launch(Context *ctx);

// Puts the ghost beside a run that is beginning, if this is its race.
void ghost_join(const Context *ctx, Match *match);

// Declares the sign that says how far ahead of the ghost the players are.
void ghost_declare_gap(Context *ctx, const Match *match);

// A level's time, as "31.25 s".
Phrase feat_time(int32_t ticks);

// By how much the run was quicker or slower than that, as "1.20 s ahead".
Phrase feat_gap(const Lang *lang, Feat own, Feat other);
