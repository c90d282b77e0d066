#include "engine/data/tuning.h"

#include "engine/data/binder.h"
#include "sim/record.h"

typedef struct Resolver {
    const Resources *resources;
    const Rules *rules;
    RulesTuning *tuning;
    bool use_mods, modded;
    Error *error;
} Resolver;

static bool lay_file(Resolver *resolver, const char *file, bool from_mod) {
    const Field *schema = resolver->rules->tuning_schema;
    char name[RESOURCE_NAME_SIZE];
    SDL_snprintf(name, sizeof name, "%s/%s", resolver->rules->id, file);
    if (!from_mod) {
        const Bytes stock = resources_find(resolver->resources, name);
        return stock.data ? binder_read_text(stock, schema, resolver->tuning, name, resolver->error)
                          : error_add(resolver->error, "the pack has no %s", name);
    }
    Blob mod;
    char path[PATH_SIZE];
    const ReadResult result =
        resources_read_mod(resolver->resources, name, &mod, path, resolver->error);
    if (result != READ_OK) {
        return result == READ_MISSING;
    }
    resolver->modded = true;
    const bool ok =
        binder_read_text(blob_bytes(mod), schema, resolver->tuning, path, resolver->error);
    blob_free(&mod);
    return ok;
}

static bool lay(Resolver *resolver, const char *file) {
    return lay_file(resolver, file, false) &&
           (!resolver->use_mods || lay_file(resolver, file, true));
}

TuningSource tuning_load(const Resources *resources, const Rules *rules, int preset, bool use_mods,
                         RulesTuning *tuning, Error *error) {
    Resolver resolver = {resources, rules, tuning, use_mods, false, error};
    schema_reset(rules->tuning_schema, tuning);
    bool ok = true;
    for (const char *const *file = rules->tuning_files; *file && ok; file++) {
        ok = lay(&resolver, *file);
    }
    if (ok && rules->presets) {
        char file[RESOURCE_NAME_SIZE];
        SDL_snprintf(file, sizeof file, "presets/%s.yaml", rules->presets[preset]);
        ok = lay(&resolver, file);
    }
    if (!ok || !record_check_names(rules->tuning_schema, tuning, error)) {
        return TUNING_FAULTY;
    }
    return resolver.modded ? TUNING_MODDED : TUNING_STOCK;
}
