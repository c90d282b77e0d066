// Writing into folders, for the commands that make one.
#include "hosts/tool/commands.h"

bool tool_save_in(const char *folder, const char *name, Bytes contents, Error *error) {
    char path[PATH_SIZE];
    SDL_snprintf(path, sizeof path, "%s/%s", folder, name);
    char *slash = SDL_strrchr(path, '/');
    *slash = '\0';
    platform_make_folder(path);
    *slash = '/';
    return platform_save(path, contents, error);
}

bool tool_require_empty(const char *folder, Error *error) {
    int count = 0;
    SDL_free((void *)SDL_GlobDirectory(folder, "*", 0, &count));
    return count == 0 ||
           error_add(error, "'%s' already has files in it; name a new or empty folder", folder);
}
