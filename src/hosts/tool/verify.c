#include "app/app.h"
#include "app/run_json.h"
#include "hosts/tool/commands.h"

#include <stdio.h>

int tool_verify(int count, char **arguments, Error *error) {
    static const Field no_flags[] = {{0}};
    const char *path = NULL;
    if (!flags_parse(count, arguments, no_flags, NULL, &path, error) ||
        !tool_require(path, "a FILE.replay", error)) {
        return EXIT_USAGE;
    }
    Resources resources = {0};
    Blob file;
    app_open_resources(&resources, "", error);
    platform_read(path, REPLAY_MAX_BYTES, &file, error);
    Json json = {0};
    const bool ok = run_json_verdict(&json, &resources, blob_bytes(file), error);
    puts(json.text);
    blob_free(&file);
    resources_close(&resources);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
