#include "engine/data/resources.h"

#include "engine/data/binder.h"

const FileFormat pack_format = {.name = "pack", .signature = "RCPK", .version = 1};

bool resources_open(Resources *resources, Blob pack, Error *error) {
    resources->pack = pack;
    if (!read_file_start(&resources->files, blob_bytes(pack), &pack_format, error)) {
        return false;
    }
    Reader files = resources->files;
    while (files.rest.size > 0 && !files.failed) {
        read_text(&files);
        read_block(&files);
    }
    return !files.failed || error_add(error, "damaged pack: a file in it is cut short");
}

void resources_close(Resources *resources) {
    blob_free(&resources->pack);
    mod_folder_close(&resources->mods);
}

Bytes resources_find(const Resources *resources, const char *name) {
    for (Reader files = resources->files; files.rest.size > 0 && !files.failed;) {
        const bool found = SDL_strcmp(read_text(&files), name) == 0;
        const Bytes contents = read_block(&files);
        if (found) {
            return contents;
        }
    }
    return (Bytes){0};
}

Blob resources_copy(const Resources *resources, const char *name, Error *error) {
    const ModFile *file = mod_folder_find(&resources->mods, name);
    char path[PATH_SIZE];
    Blob mod;
    return file && mod_folder_read(&resources->mods, file, &mod, path, error)
               ? mod
               : blob_copy(resources_find(resources, name));
}

bool resources_bind(const Resources *resources, const char *name, const Field *schema, void *record,
                    bool use_mods, Error *error) {
    const Bytes stock = resources_find(resources, name);
    if (!stock.data) {
        return error_add(error, "the pack has no %s", name);
    }
    if (!binder_read_text(stock, schema, record, name, error)) {
        return false;
    }
    const ModFile *file = use_mods ? mod_folder_find(&resources->mods, name) : NULL;
    Blob mod = {0};
    char path[PATH_SIZE];
    const bool ok = !file || (mod_folder_read(&resources->mods, file, &mod, path, error) &&
                              binder_read_text(blob_bytes(mod), schema, record, path, error));
    blob_free(&mod);
    return ok;
}
