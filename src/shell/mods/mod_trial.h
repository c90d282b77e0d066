// A mod is on trial until the arcade has shown a screen with it. A start that dies meanwhile leaves
// a flag up, and the next start goes without the mod, so that a menu can always be reached.
#pragma once

#include "base/fnv.h"
#include "engine/data/storage.h"

typedef struct ModTrial {
    bool is_on;
    Hash mod;  // It tells one mod from another, so that none is blamed for another's start.
    int flag;  // From platform_raise_flag.
    int ticks; // For which a screen has been showing.
} ModTrial;

// Whether a start died during that mod's trial. It says so only once.
bool mod_trial_was_fatal(const Storage *storage, Hash mod);
void mod_trial_begin(ModTrial *trial, const Storage *storage, Hash mod);
// Call it on each tick of a screen that comes after the loading one.
void mod_trial_tick(ModTrial *trial, const Storage *storage);
// The mod has passed, or the arcade is closing as it should.
void mod_trial_end(ModTrial *trial, const Storage *storage);
