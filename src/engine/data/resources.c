#include "engine/data/resources.h"

#include "config/binder.h"
#include "engine/data/squeeze.h"

bool resources_open(Resources *resources, Blob pack, Error *error) {
    SDL_assert_release(resources->pack_count < MAX_PACKS);
    resources->packs[resources->pack_count] = pack;
    if (!pack_open(&resources->files[resources->pack_count++], blob_bytes(pack), error)) {
        return false;
    }
    Reader files = resources->files[resources->pack_count - 1];
    const char *name;
    for (Bytes contents; pack_next(&files, &name, &contents);) {
        const int count = resources->index.count;
        if (!resources_find(resources, name).data) {
            resources->contents = memory_make_room(resources->contents, count, sizeof contents);
            resources->contents[count] = contents;
            hash_index_set(&resources->index, hash_text(name), count);
        }
    }
    return true;
}

bool resources_take_fetched(Resources *resources, Error *error) {
    resources->is_partial = platform_download_state().is_going;
    for (Blob part; platform_read_pack_part(resources->pack_count, &part);) {
        if (!resources_open(resources, part, error)) {
            return false;
        }
    }
    return true;
}

void resources_close(Resources *resources) {
    while (resources->pack_count > 0) {
        blob_free(&resources->packs[--resources->pack_count]);
    }
    hash_index_free(&resources->index);
    free(resources->contents);
    resources->contents = NULL;
    mod_close(&resources->mods);
}

Bytes resources_find(const Resources *resources, const char *name) {
    const int place = hash_index_find(&resources->index, hash_text(name));
    return place == NOT_INDEXED ? (Bytes){0} : resources->contents[place];
}

Blob resources_copy_stock(const Resources *resources, const char *name) {
    return unsqueeze(resources_find(resources, name));
}

Blob resources_copy(const Resources *resources, const char *name, Error *error) {
    const ModFile *file = mod_find(&resources->mods, name);
    char path[PATH_SIZE];
    Blob mod;
    return file && mod_read(&resources->mods, file, &mod, path, error)
               ? mod
               : resources_copy_stock(resources, name);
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
