#include "config/tuning_files.h"

#include "sim/record.h"

Phrase tuning_file_at(const Rules *rules, const RunOptions *options, int place) {
    const Mode mode = rules_mode(rules, options->mode);
    if (mode.making != MADE_STOCK) {
        return place == 0 ? phrase("%s/levels/custom.yaml", rules->id) : (Phrase){0};
    }
    const int own_files =
        mode.tuning_schema == rules->tuning_schema ? names_count(rules->tuning_files) : 0;
    if (place < own_files) {
        return phrase("%s/%s", rules->id, rules->tuning_files[place]);
    }
    place -= own_files;
    if (mode.shared_file && place-- == 0) {
        return phrase("%s/%s", rules->id, mode.shared_file);
    }
    if (options->mode > 0 && place-- == 0) {
        return phrase("%s/modes/%s.yaml", rules->id, mode.name);
    }
    if (mode.stages > 0 && place-- == 0) {
        return phrase("%s/levels/%s/%d.yaml", rules->id, mode.name, (int)options->stage);
    }
    if (rules->presets && !mode.ignores_presets && place == 0) {
        return phrase("%s/presets/%s.yaml", rules->id, rules->presets[options->preset]);
    }
    return (Phrase){0};
}

Phrase tuning_pack_file(const Rules *rules, int level) {
    return phrase("%s/levels/pack/%d.yaml", rules->id, level);
}

bool tuning_finish(const Rules *rules, const RunOptions *options, void *tuning, Error *error) {
    const Mode mode = rules_mode(rules, options->mode);
    if (!record_check_names(mode.tuning_schema, tuning, error)) {
        return false;
    }
    if (mode.compose) {
        mode.compose(tuning, options);
    }
    return true;
}
