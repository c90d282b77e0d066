#include "app/report.h"
#include "platform/platform.h"
#include "tool/commands.h"

#include <stdio.h>

int tool_verify(int count, char **arguments, Error *error) {
    static const Field no_flags[] = {{0}};
    const char *path = NULL;
    if (!flags_parse(count, arguments, no_flags, NULL, &path, error) ||
        !tool_require(path, "a FILE.replay", error)) {
        return EXIT_USAGE;
    }
    Blob file;
    platform_read(path, REPLAY_MAX_BYTES, &file, error);
    Json json = {""};
    const bool ok = report_verification(&json, blob_bytes(file), error);
    puts(json.text);
    blob_free(&file);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
