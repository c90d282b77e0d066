#include "engine/data/mod.h"

enum { DEEPEST = 6 };

typedef struct Walk {
    Mod *mod;
    Error *error;
    const char *prefix;
    int depth, *visited;
} Walk;

static bool add_file(const Walk *walk, const char *path, const char *name, uint64_t size) {
    ModIndex *index = &walk->mod->index;
    if (!mod_index_add(index, name, (ZipPlace){.size = size}, walk->error)) {
        return false;
    }
    Blob contents; // One that cannot be read is reported when it is needed.
    if (index->count > 0 && platform_read(path, size, &contents, &(Error){0}) == READ_OK) {
        index->files[index->count - 1].place.checksum = zip_checksum(blob_bytes(contents));
        blob_free(&contents);
    }
    return true;
}

static SDL_EnumerationResult SDLCALL visit(void *user, const char *folder, const char *name) {
    Walk walk = *(const Walk *)user;
    char path[PATH_SIZE];
    char inner[ZIP_NAME_SIZE];
    SDL_PathInfo info = {0};
    if (mod_is_litter(name)) {
        return SDL_ENUM_CONTINUE;
    }
    SDL_snprintf(path, sizeof path, "%s%s", folder, name);
    SDL_snprintf(inner, sizeof inner, "%s%s%s", walk.prefix, walk.depth ? "/" : "", name);
    SDL_GetPathInfo(path, &info);
    bool ok = ++*walk.visited <= ZIP_MAX_ENTRIES ||
              error_add(error_of(walk.error, ERROR_TOO_LARGE), "it has more than 10,000 entries");
    if (ok && info.type == SDL_PATHTYPE_DIRECTORY && walk.depth++ < DEEPEST) {
        walk.prefix = inner;
        ok = SDL_EnumerateDirectory(path, visit, &walk);
    } else if (ok && info.type != SDL_PATHTYPE_OTHER) { // Reading a pipe would wait for ever.
        ok = add_file(&walk, path, inner, info.size);
    }
    return ok ? SDL_ENUM_CONTINUE : SDL_ENUM_FAILURE;
}

static bool finish(Mod *mod, bool ok, Reader pack, const Error *cause, Error *error) {
    if (!ok) {
        mod_close(mod);
        return error_add(error_of(error, cause->kind), "%s: cannot be used as a mod: %s", mod->path,
                         cause->text[0] ? cause->text : SDL_GetError());
    }
    mod_index_finish(&mod->index, pack);
    return true;
}

bool mod_open_zip(Mod *mod, const char *name, Blob zip, Reader pack, Error *error) {
    Error cause = {0};
    *mod = (Mod){.zip = zip};
    SDL_strlcpy(mod->path, name, sizeof mod->path);
    return finish(mod, mod_index_add_zip(&mod->index, blob_bytes(zip), &cause), pack, &cause,
                  error);
}

LOADED_LATER bool mod_open(Mod *mod, const char *path, Reader pack, Error *error) {
    *mod = (Mod){0};
    if (!*path) {
        return true;
    }
    if (!platform_is_folder(path)) {
        Blob zip;
        return platform_read(path, MOD_FILE_LIMIT, &zip, error) == READ_OK &&
               mod_open_zip(mod, path, zip, pack, error);
    }
    Error cause = {0};
    Walk walk = {.mod = mod, .error = &cause, .prefix = "", .visited = &(int){0}};
    SDL_strlcpy(mod->path, path, sizeof mod->path);
    return finish(mod, SDL_EnumerateDirectory(path, visit, &walk), pack, &cause, error);
}

bool mod_has_files(const Mod *mod, Error *error) {
    return mod->index.count > 0 ||
           error_add(error_of(error, ERROR_FOREIGN),
                     "%s: nothing was found in it. Hidden files, READMEs and licences do not count",
                     mod->path);
}

void mod_close(Mod *mod) {
    mod_index_free(&mod->index);
    blob_free(&mod->zip);
}

Phrase mod_name(const char *path) {
    const char *start = path;
    for (const char *at = path; *at; at++) {
        if ((*at == '/' || *at == '\\') && at[1]) {
            start = at + 1;
        }
    }
    Phrase name;
    size_t length = SDL_utf8strlcpy(name.text, start, MOD_TITLE_SIZE);
    if (length > 8 && SDL_strcasecmp(name.text + length - 8, ".zip.txt") == 0) {
        length -= 8; // The workshop sends it so from Chromium.
    } else if (length > 4 && SDL_strcasecmp(name.text + length - 4, ".zip") == 0) {
        length -= 4;
    } else if (length > 1 && (name.text[length - 1] == '/' || name.text[length - 1] == '\\')) {
        length--;
    }
    name.text[length] = '\0';
    return name;
}

const ModFile *mod_find(const Mod *mod, const char *name) {
    return mod_index_find(&mod->index, name);
}

LOADED_LATER bool mod_read(const Mod *mod, const ModFile *file, Blob *out, char path[PATH_SIZE],
                           Error *error) {
    SDL_snprintf(path, PATH_SIZE, "%s/%s", mod->path, file->path);
    if (!mod->zip.data) {
        return platform_read(path, MOD_FILE_LIMIT, out, error) == READ_OK;
    }
    return zip_read(blob_bytes(mod->zip), file->place, out) ||
           error_add(error_of(error, ERROR_DAMAGED),
                     "%s: it is damaged, has a password, or is not packed by Deflate", path);
}

bool mod_copy_into(const Mod *mod, ZipWriter *zip,
                   bool (*keeps)(const char *name, const void *user), const void *user,
                   Error *error) {
    for (int i = 0; i < mod->index.count; i++) {
        const ModFile *file = &mod->index.files[i];
        char path[PATH_SIZE];
        Blob contents;
        if (keeps && !keeps(file->name, user)) {
            continue;
        }
        if (!mod_read(mod, file, &contents, path, error)) {
            return false;
        }
        zip_add(zip, file->name, blob_bytes(contents));
        blob_free(&contents);
    }
    return true;
}

static bool is_picture(const char *name, const void *user) {
    (void)user;
    return SDL_strcasestr(name, "/art/") && SDL_strncasecmp(name, "shell/", 6) != 0;
}

Blob mod_pictures_of(Bytes zip, Reader pack, Error *error) {
    Mod mod;
    ZipWriter *writer = zip_begin();
    const bool ok = mod_open_zip(&mod, "pictures", blob_copy(zip), pack, error) &&
                    mod_copy_into(&mod, writer, is_picture, NULL, error);
    Blob pictures = zip_end(writer);
    mod_close(&mod);
    if (!ok) {
        blob_free(&pictures);
    }
    return pictures;
}
