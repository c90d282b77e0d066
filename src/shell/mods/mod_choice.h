// Which mod is on. The first of these that exists is the one: what the launch names, the zip that
// the player last opened, which is kept as mod.zip, and the folder mods/. mod.yaml has that zip's
// name, and whether the player has turned mods off.
#pragma once

#include "base/fnv.h"
#include "engine/data/mod.h"
#include "shell/mods/mod_trial.h"
#include "shell/scene.h"

typedef struct ModChoice {
    // What it works with. Its owner sets these once.
    struct Launch *launch;
    struct Resources *resources;
    Storage *storage;
    struct Lock *lock;
    struct Notices *notices;

    char name[MOD_TITLE_SIZE]; // Of the mod that is on, or that could be; "" if there is none.
    bool on;
    bool launch_is_off; // The launch's mod has been turned off, until the program starts again.
    Hash note;          // Of mod.yaml, as it was read.
    bool is_stale;      // Another running copy, or the workshop, has changed the mod since.
    bool was_fatal;     // The last start died with it on, so it has been turned off.
    ModTrial trial;
    Blob borrowed; // The zip of a level's pictures, which is on in place of any other mod.
} ModChoice;

// Turns the mod off if the last start died with it on. Call it once, before the first load.
void mod_choice_recover(ModChoice *choice);
// Opens the resources' mod. On error the arcade runs without it.
void mod_choice_load(ModChoice *choice, Error *error);
// Sets `is_stale`.
void mod_choice_refresh(ModChoice *choice);
// Shows a notice of whether the mod is on.
void mod_choice_tell(ModChoice *choice);

// Each of these returns the reset that makes it take effect, or else tells the player why not.
Next mod_choice_turn(ModChoice *choice, bool on);
Next mod_choice_keep_zip(ModChoice *choice, const char *name, Bytes zip);
// A folder is used where it is, as with --mods.
Next mod_choice_use_folder(ModChoice *choice, const char *path);

// Puts a copy of a level's pictures in place of the mod or, with none, gives the mod its place
// back. Nothing is saved. It returns whether that changes anything, for which a reset is needed.
bool mod_choice_borrow(ModChoice *choice, Bytes zip);
