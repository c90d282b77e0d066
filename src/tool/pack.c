#include "app/registry.h"
#include "engine/assets.h"
#include "engine/data/packer.h"
#include "engine/data/tuning.h"
#include "tool/commands.h"

typedef struct PackFlags {
    char font[PATH_SIZE], out[PATH_SIZE];
} PackFlags;

static const Field flag_schema[] = {
    {TEXT_FIELD(PackFlags, font)}, {TEXT_FIELD(PackFlags, out)}, {0}};

static bool check_tuning(const Resources *resources, Error *error) {
    RulesTuning *tuning = NEW(RulesTuning);
    bool ok = true;
    for (const Game *const *game = registry_games; *game && ok; game++) {
        const Rules *rules = (*game)->rules;
        for (int preset = 0; preset < int_max(1, names_count(rules->presets)) && ok; preset++) {
            ok = tuning_load(resources, rules, preset, false, tuning, error) != TUNING_FAULTY;
        }
    }
    free(tuning);
    return ok;
}

// Loads everything as the game would, so that a fault stops the build and not a player.
static bool check_assets(Resources *resources, Error *error) {
    Assets assets;
    bool ok = assets_open(&assets, resources, registry_data_groups, error);
    if (ok) {
        assets_preload(&assets, INT32_MAX);
        ok = assets.faults == 0 || error_add(error, "%d of the assets did not load", assets.faults);
    }
    assets_close(&assets);
    return ok;
}

int tool_pack(int count, char **arguments, Error *error) {
    PackFlags flags;
    const char *folder = NULL;
    if (!flags_parse(count, arguments, flag_schema, &flags, &folder, error) ||
        !tool_require(folder, "a DATA_DIR", error) || !tool_require(flags.font, "--font", error) ||
        !tool_require(flags.out, "--out", error)) {
        return EXIT_USAGE;
    }
    Blob pack;
    Resources resources = {0};
    const bool ok = packer_build(folder, registry_data_groups, flags.font, &pack, error) &&
                    resources_open(&resources, pack, error) && check_assets(&resources, error) &&
                    check_tuning(&resources, error) &&
                    platform_save(flags.out, blob_bytes(pack), error);
    resources_close(&resources);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
