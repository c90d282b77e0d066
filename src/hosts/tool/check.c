#include "app/check.h"
#include "app/app.h"
#include "hosts/tool/commands.h"

#include <stdio.h>

int tool_check(int count, char **arguments, Error *error) {
    static const Field no_flags[] = {{0}};
    const char *mod = NULL;
    if (!flags_parse(count, arguments, no_flags, NULL, &mod, error) ||
        !tool_require(mod, "a MOD", error) || !flags_mod("MOD", mod, error)) {
        return EXIT_USAGE;
    }
    Resources resources = {0};
    const bool ok =
        app_open_resources(&resources, mod, error) && check_resources(&resources, NULL, error);
    if (ok) {
        const int files = resources.mods.index.count;
        printf("%s: no faults in %d %s\n", mod, files, files == 1 ? "file" : "files");
    }
    resources_close(&resources);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
