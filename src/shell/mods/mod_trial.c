#include "shell/mods/mod_trial.h"

#include "sim/tick.h"

enum { TRIAL_TICKS = 2 * TICKS_PER_SECOND };

static StoragePath flag_path(const Storage *storage, Hash mod) {
    return storage_path(storage, phrase("mod-%08x.starting", (unsigned)(mod & UINT32_MAX)).text);
}

static bool can_keep_flag(const Storage *storage) {
    return storage->home[0] && !storage->is_read_only;
}

bool mod_trial_was_fatal(const Storage *storage, Hash mod) {
    const StoragePath path = flag_path(storage, mod);
    const bool was_fatal = can_keep_flag(storage) && platform_flag_is_abandoned(path.text);
    if (was_fatal) {
        platform_remove(path.text);
    }
    return was_fatal;
}

void mod_trial_begin(ModTrial *trial, const Storage *storage, Hash mod) {
    mod_trial_end(trial, storage);
    if (can_keep_flag(storage)) {
        platform_make_folder(storage->home);
        *trial = (ModTrial){
            .is_on = true, .mod = mod, .flag = platform_raise_flag(flag_path(storage, mod).text)};
    }
}

void mod_trial_tick(ModTrial *trial, const Storage *storage) {
    if (trial->is_on && ++trial->ticks == TRIAL_TICKS) {
        mod_trial_end(trial, storage);
    }
}

void mod_trial_end(ModTrial *trial, const Storage *storage) {
    if (trial->is_on && can_keep_flag(storage)) {
        platform_remove(flag_path(storage, trial->mod).text);
    }
    if (trial->is_on) {
        platform_let_go_of_flag(trial->flag);
    }
    *trial = (ModTrial){0};
}
