#include "engine/data/mod_folder.h"

#include "sim/tick.h"

enum { MOD_FILE_LIMIT = 8 * 1024 * 1024, DEEPEST = 4 };

typedef struct Walk {
    ModFolder *mods;
    const char *prefix;
    int depth, *visited;
} Walk;

static bool is_ignored(const char *name) {
    static const char *const starts[] = {".",         "readme",      "licen",   "copying",
                                         "thumbs.db", "desktop.ini", "__macosx"};
    bool ignored = name[SDL_strlen(name) - 1] == '~';
    for (int i = 0; i < COUNT_OF(starts); i++) {
        ignored |= SDL_strncasecmp(name, starts[i], SDL_strlen(starts[i])) == 0;
    }
    return ignored;
}

static SDL_EnumerationResult SDLCALL visit(void *user, const char *folder, const char *name) {
    const Walk *walk = user;
    ModFolder *mods = walk->mods;
    char path[PATH_SIZE];
    ModFile file;
    SDL_PathInfo info = {0};
    if (is_ignored(name)) {
        return SDL_ENUM_CONTINUE;
    }
    if (++*walk->visited > MAX_MOD_FILES) {
        SDL_SetError("it has more than 2,000 files");
        return SDL_ENUM_FAILURE;
    }
    SDL_snprintf(path, sizeof path, "%s%s", folder, name);
    SDL_snprintf(file.name, sizeof file.name, "%s%s%s", walk->prefix, walk->depth ? "/" : "", name);
    SDL_GetPathInfo(path, &info);
    if (info.type == SDL_PATHTYPE_DIRECTORY && walk->depth < DEEPEST) {
        Walk inner = {
            .mods = mods, .prefix = file.name, .depth = walk->depth + 1, .visited = walk->visited};
        return SDL_EnumerateDirectory(path, visit, &inner) ? SDL_ENUM_CONTINUE : SDL_ENUM_FAILURE;
    }
    if (info.type != SDL_PATHTYPE_OTHER) { // Reading a pipe would wait for ever.
        mods->files = memory_resize(mods->files, (size_t)mods->count + 1, sizeof file);
        mods->files[mods->count++] = file;
    }
    return SDL_ENUM_CONTINUE;
}

static int compare_files(const void *a, const void *b) {
    return SDL_strcmp(((const ModFile *)a)->name, ((const ModFile *)b)->name);
}

bool mod_folder_open(ModFolder *mods, const char *path, Error *error) {
    *mods = (ModFolder){0};
    SDL_strlcpy(mods->path, path, sizeof mods->path);
    if (!platform_has_folders() || !*path) {
        return true;
    }
    if (!SDL_EnumerateDirectory(path, visit,
                                &(Walk){.mods = mods, .prefix = "", .visited = &(int){0}})) {
        mod_folder_close(mods);
        return error_add(error, "cannot use the mods in %s: %s", path, SDL_GetError());
    }
    SDL_qsort(mods->files, (size_t)mods->count, sizeof(ModFile), compare_files);
    return true;
}

void mod_folder_close(ModFolder *mods) {
    free(mods->files);
    mods->files = NULL;
    mods->count = 0;
}

const ModFile *mod_folder_find(const ModFolder *mods, const char *name) {
    for (int i = 0; i < mods->count; i++) {
        if (SDL_strcasecmp(mods->files[i].name, name) == 0) {
            return &mods->files[i];
        }
    }
    return NULL;
}

bool mod_folder_read(const ModFolder *mods, const ModFile *file, Blob *out, char path[PATH_SIZE],
                     Error *error) {
    SDL_snprintf(path, PATH_SIZE, "%s/%s", mods->path, file->name);
    return platform_read(path, MOD_FILE_LIMIT, out, error) == READ_OK;
}
