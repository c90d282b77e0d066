#include "app/check.h"
#include "app/registry.h"
#include "engine/data/packer.h"
#include "hosts/tool/commands.h"

typedef struct PackFlags {
    char font[PATH_SIZE], wide_font[PATH_SIZE], out[PATH_SIZE], parts[PATH_SIZE];
} PackFlags;

static const Field flag_schema[] = {{TEXT_FIELD(PackFlags, font)},
                                    {TEXT_FIELD(PackFlags, wide_font)},
                                    {TEXT_FIELD(PackFlags, out)},
                                    {TEXT_FIELD(PackFlags, parts)},
                                    {0}};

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
    const PackFonts fonts = {.main = flags.font, .wide = flags.wide_font};
    const bool ok = packer_build(folder, registry_data_groups, fonts, &pack, error) &&
                    resources_open(&resources, pack, error) &&
                    check_resources(&resources, NULL, error) &&
                    platform_save(flags.out, blob_bytes(pack), error) &&
                    (!flags.parts[0] || tool_save_parts(blob_bytes(pack), flags.parts, error));
    resources_close(&resources);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
