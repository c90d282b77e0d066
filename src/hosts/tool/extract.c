#include "app/app.h"
#include "engine/data/squeeze.h"
#include "hosts/tool/commands.h"

#include <stdio.h>

int tool_extract(int count, char **arguments, Error *error) {
    static const Field no_flags[] = {{0}};
    const char *folder = NULL;
    if (!flags_parse(count, arguments, no_flags, NULL, &folder, error) ||
        !tool_require(folder, "a DIR", error)) {
        return EXIT_USAGE;
    }
    Resources resources = {0};
    bool ok = tool_require_empty(folder, error) && app_open_resources(&resources, "", error);
    Reader files = resources.files[0];
    const char *name;
    int written = 0;
    for (Bytes contents; ok && pack_next(&files, &name, &contents);) {
        if (SDL_strcmp(name, RESOURCE_WIDE_FONT) != 0) { // No mod can replace it.
            Blob file = unsqueeze(contents);
            ok = tool_save_in(folder, name, blob_bytes(file), error);
            blob_free(&file);
            written++;
        }
    }
    if (ok) {
        printf("%s: %d files. Keep only those that you change.\n", folder, written);
    }
    resources_close(&resources);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
