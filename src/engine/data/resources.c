#include "engine/data/resources.h"

#include "config/binder.h"

bool resources_open(Resources *resources, Blob pack, Error *error) {
    resources->pack = pack;
    return pack_open(&resources->files, blob_bytes(pack), error);
}

void resources_close(Resources *resources) {
    blob_free(&resources->pack);
    mod_close(&resources->mods);
}

Bytes resources_find(const Resources *resources, const char *name) {
    return pack_find(resources->files, name);
}

Blob resources_copy(const Resources *resources, const char *name, Error *error) {
    const ModFile *file = mod_find(&resources->mods, name);
    char path[PATH_SIZE];
    Blob mod;
    return file && mod_read(&resources->mods, file, &mod, path, error)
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
    const ModFile *file = use_mods ? mod_find(&resources->mods, name) : NULL;
    Blob mod = {0};
    char path[PATH_SIZE];
    const bool ok = !file || (mod_read(&resources->mods, file, &mod, path, error) &&
                              binder_read_text(blob_bytes(mod), schema, record, path, error));
    blob_free(&mod);
    return ok;
}
