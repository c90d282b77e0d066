#include "engine/data/tuning.h"

#include "base/phrase.h"
#include "sim/record.h"

// The name of the file at that place in the order; "" past the last.
static Phrase file_at(const Rules *rules, const RunOptions *options, int place) {
    const Mode mode = rules_mode(rules, options->mode);
    const int own_files = names_count(rules->tuning_files);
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

bool tuning_load(const Resources *resources, const Rules *rules, const RunOptions *options,
                 bool use_mods, RulesTuning *tuning, Error *error) {
    schema_reset(rules->tuning_schema, tuning);
    for (int place = 0; file_at(rules, options, place).text[0]; place++) {
        const Phrase name = file_at(rules, options, place);
        if (!resources_bind(resources, name.text, rules->tuning_schema, tuning, use_mods, error)) {
            return false;
        }
    }
    return record_check_names(rules->tuning_schema, tuning, error);
}

bool tuning_is_stock(const Resources *resources, const Run *run) {
    RulesTuning *stock = NEW(RulesTuning);
    const bool same =
        tuning_load(resources, run->rules, &run->options, false, stock, &(Error){0}) &&
        record_equals(run->rules->tuning_schema, stock, &run->tuning);
    free(stock);
    return same;
}
