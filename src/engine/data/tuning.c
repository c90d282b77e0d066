#include "engine/data/tuning.h"

#include "engine/lang.h"
#include "sim/record.h"

bool tuning_load(const Resources *resources, const Rules *rules, int preset, bool use_mods,
                 RulesTuning *tuning, Error *error) {
    const int files = names_count(rules->tuning_files);

    schema_reset(rules->tuning_schema, tuning);
    for (int i = 0; i < files + (rules->presets != NULL); i++) {
        const Phrase name = i < files
                                ? phrase("%s/%s", rules->id, rules->tuning_files[i])
                                : phrase("%s/presets/%s.yaml", rules->id, rules->presets[preset]);
        if (!resources_bind(resources, name.text, rules->tuning_schema, tuning, use_mods, error)) {
            return false;
        }
    }
    return record_check_names(rules->tuning_schema, tuning, error);
}

bool tuning_is_stock(const Resources *resources, const Run *run) {
    RulesTuning *stock = NEW(RulesTuning);
    const bool same =
        tuning_load(resources, run->rules, run->options.preset, false, stock, &(Error){0}) &&
        record_equals(run->rules->tuning_schema, stock, &run->tuning);
    free(stock);
    return same;
}
