#include "shell/mods/mod_trial.h"

#include "sim/tick.h"

#define FLAG_FILE "mod.starting"
enum { TRIAL_TICKS = 2 * TICKS_PER_SECOND };

static bool can_keep_flag(const Storage *storage) {
    return storage->home[0] && !storage->is_read_only;
}

bool mod_trial_was_fatal(const Storage *storage) {
    const StoragePath path = storage_path(storage, FLAG_FILE);
    const bool was_fatal = can_keep_flag(storage) && platform_flag_is_abandoned(path.text);
    if (was_fatal) {
        platform_remove(path.text);
    }
    return was_fatal;
}

void mod_trial_begin(ModTrial *trial, const Storage *storage) {
    mod_trial_end(trial, storage);
    if (can_keep_flag(storage)) {
        platform_make_folder(storage->home);
        *trial = (ModTrial){.is_on = true,
                            .flag = platform_raise_flag(storage_path(storage, FLAG_FILE).text)};
    }
}

void mod_trial_tick(ModTrial *trial, const Storage *storage) {
    if (trial->is_on && ++trial->ticks == TRIAL_TICKS) {
        mod_trial_end(trial, storage);
    }
}

void mod_trial_end(ModTrial *trial, const Storage *storage) {
    if (trial->is_on && can_keep_flag(storage)) {
        platform_remove(storage_path(storage, FLAG_FILE).text);
    }
    if (trial->is_on) {
        platform_let_go_of_flag(trial->flag);
    }
    *trial = (ModTrial){0};
}
