#include "engine/data/tuning.h"

#include "engine/lang.h"
#include "sim/record.h"

TuningSource tuning_load(const Resources *resources, const Rules *rules, int preset, bool use_mods,
                         RulesTuning *tuning, Error *error) {
    const int files = names_count(rules->tuning_files);
    bool modded = false;
    schema_reset(rules->tuning_schema, tuning);
    for (int i = 0; i < files + (rules->presets != NULL); i++) {
        const Phrase name = i < files
                                ? phrase("%s/%s", rules->id, rules->tuning_files[i])
                                : phrase("%s/presets/%s.yaml", rules->id, rules->presets[preset]);
        if (!resources_bind(resources, name.text, rules->tuning_schema, tuning,
                            use_mods ? &modded : NULL, error)) {
            return TUNING_FAULTY;
        }
    }
    if (!record_check_names(rules->tuning_schema, tuning, error)) {
        return TUNING_FAULTY;
    }
    return modded ? TUNING_MODDED : TUNING_STOCK;
}
