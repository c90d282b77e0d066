#include "engine/data/tuning.h"

#include "config/binder.h"
#include "config/tuning_files.h"
#include "sim/record.h"

#include <SDL3/SDL.h>

static bool bind_pack_level(const Mod *mod, const char *name, const Field *schema, void *tuning,
                            Error *error) {
    const ModFile *file = mod_find(mod, name);
    char path[PATH_SIZE];
    Blob text = {0};
    const bool ok = file ? mod_read(mod, file, &text, path, error) &&
                               binder_read_text(blob_bytes(text), schema, tuning, path, error)
                         : error_add(error, "no mod that is on has %s", name);
    blob_free(&text);
    return ok;
}

// No mod changes what players' levels are laid over, so that they play alike for everyone.
bool tuning_load(const Resources *resources, const Rules *rules, const RunOptions *options,
                 bool use_mods, RulesTuning *tuning, Error *error) {
    const Mode mode = rules_mode(rules, options->mode);
    SDL_zerop(tuning); // A mode's schema may not cover all of it.
    schema_reset(mode.tuning_schema, tuning);
    for (int place = 0; tuning_file_at(rules, options, place).text[0]; place++) {
        const Phrase name = tuning_file_at(rules, options, place);
        if (!resources_bind(resources, name.text, mode.tuning_schema, tuning,
                            use_mods && mode.making == MADE_STOCK, error)) {
            return false;
        }
    }
    return (!use_mods || mode.making != MADE_PACK ||
            bind_pack_level(&resources->mods, tuning_pack_file(rules, options->stage).text,
                            mode.tuning_schema, tuning, error)) &&
           tuning_finish(rules, options, tuning, error);
}

int tuning_pack_levels(const Resources *resources, const Rules *rules) {
    const int most = rules_made_mode(rules, MADE_PACK) ? MOST_PACK_LEVELS : 0;
    int count = 0;
    while (count < most && mod_find(&resources->mods, tuning_pack_file(rules, count + 1).text)) {
        count++;
    }
    return count;
}

bool tuning_is_stock(const Resources *resources, const Run *run) {
    RulesTuning *stock = NEW(RulesTuning);
    const bool same =
        run_mode(run).making == MADE_STOCK &&
        tuning_load(resources, run->rules, &run->options, false, stock, &(Error){0}) &&
        record_equals(run_mode(run).tuning_schema, stock, &run->tuning);
    free(stock);
    return same;
}
