#include "engine/data/tuning.h"

#include "config/tuning_files.h"
#include "sim/record.h"

bool tuning_load(const Resources *resources, const Rules *rules, const RunOptions *options,
                 bool use_mods, RulesTuning *tuning, Error *error) {
    const Field *schema = rules_mode(rules, options->mode).tuning_schema;
    schema_reset(schema, tuning);
    for (int place = 0; tuning_file_at(rules, options, place).text[0]; place++) {
        const Phrase name = tuning_file_at(rules, options, place);
        if (!resources_bind(resources, name.text, schema, tuning, use_mods, error)) {
            return false;
        }
    }
    return tuning_finish(rules, options, tuning, error);
}

bool tuning_is_stock(const Resources *resources, const Run *run) {
    RulesTuning *stock = NEW(RulesTuning);
    const bool same =
        tuning_load(resources, run->rules, &run->options, false, stock, &(Error){0}) &&
        record_equals(run_mode(run).tuning_schema, stock, &run->tuning);
    free(stock);
    return same;
}
