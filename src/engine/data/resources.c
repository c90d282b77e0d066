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

ReadResult resources_read_mod(const Resources *resources, const char *name, Blob *out,
                              char path[PATH_SIZE], Error *error) {
    *out = (Blob){0};
    if (!resources->mods[0]) {
        return READ_MISSING;
    }
    SDL_snprintf(path, PATH_SIZE, "%s/%s", resources->mods, name);
    Error cause = {0};
    const ReadResult result = platform_read(path, RESOURCE_LIMIT, out, &cause);
    if (result == READ_FAILED) {
        error_add(error, "%s", cause.text);
    }
    return result;
}

bool resources_bind(const Resources *resources, const char *name, const Field *schema, void *record,
                    bool *modded, Error *error) {
    const Bytes stock = resources_find(resources, name);
    if (!stock.data) {
        return error_add(error, "the pack has no %s", name);
    }
    if (!binder_read_text(stock, schema, record, name, error)) {
        return false;
    }
    Blob mod;
    char path[PATH_SIZE];
    const ReadResult result =
        modded ? resources_read_mod(resources, name, &mod, path, error) : READ_MISSING;
    if (result != READ_OK) {
        return result == READ_MISSING;
    }
    *modded = true;
    const bool ok = binder_read_text(blob_bytes(mod), schema, record, path, error);
    blob_free(&mod);
    return ok;
}
