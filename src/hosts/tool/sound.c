#include "app/app.h"
#include "app/registry.h"
#include "engine/assets/assets.h"
#include "engine/audio/wav.h"
#include "hosts/tool/commands.h"

#include <stdio.h>

typedef struct SoundFlags {
    char out[PATH_SIZE], mods[PATH_SIZE];
} SoundFlags;

static const Field flag_schema[] = {
    {TEXT_FIELD(SoundFlags, out)}, {TEXT_FIELD(SoundFlags, mods)}, {0}};

static bool run(Assets *assets, const char *name, const char *out, Error *error) {
    if (!name) {
        for (int i = 0; i < assets->count; i++) {
            if (assets->list[i].kind == ASSET_SOUND) {
                puts(assets->list[i].name);
            }
        }
        return true;
    }
    const Sound *sound = assets_sound(assets, name);
    if (!sound || assets->faults > 0) {
        return error_add(error, "cannot render '%s'", name);
    }
    Blob wav = wav_of_sound(sound, INT32_MAX);
    const bool saved = platform_save(out, blob_bytes(wav), error);
    blob_free(&wav);
    return saved;
}

int tool_sound(int count, char **arguments, Error *error) {
    SoundFlags flags;
    const char *name = NULL;
    if (!flags_parse(count, arguments, flag_schema, &flags, &name, error) ||
        (name && !tool_require(flags.out, "--out", error)) ||
        !flags_mod("--mods", flags.mods, error)) {
        return EXIT_USAGE;
    }
    Resources resources = {0};
    Assets assets = {0};
    const bool ok = app_open_resources(&resources, flags.mods, error) &&
                    assets_open(&assets, &resources, registry_data_groups, error) &&
                    run(&assets, name, flags.out, error);
    assets_close(&assets);
    resources_close(&resources);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
