#include "engine/data/packer.h"

#include "engine/data/manifest.h"
#include "engine/data/resources.h"
#include "engine/data/squeeze.h"

typedef struct Packer {
    const char *folder;
    Writer writer;
    Error *error;
} Packer;

// Hands the contents to the caller too, who frees them.
static Blob add_file(Packer *packer, const char *name, const char *path, bool squeezes) {
    Blob contents;
    if (platform_read(path, RESOURCE_LIMIT, &contents, packer->error) == READ_OK) {
        write_text(&packer->writer, name);
        Blob stored = (squeezes ? squeeze : blob_copy)(blob_bytes(contents));
        write_block(&packer->writer, blob_bytes(stored));
        blob_free(&stored);
    }
    return contents;
}

static Blob add_data_file(Packer *packer, const char *group, const char *file, bool squeezes) {
    char name[RESOURCE_NAME_SIZE];
    char path[PATH_SIZE];
    SDL_snprintf(name, sizeof name, "%s/%s", group, file);
    SDL_snprintf(path, sizeof path, "%s/%s", packer->folder, name);
    return add_file(packer, name, path, squeezes);
}

static bool was_read(Blob contents) {
    const bool read = contents.data != NULL;
    blob_free(&contents);
    return read;
}

static bool add_entry(void *packer, const char *group, AssetKind kind, const ManifestEntry *entry) {
    return was_read(add_data_file(packer, group, entry->file, kind != ASSET_FILE));
}

bool packer_build(const char *folder, const char *const *groups, PackFonts fonts, Blob *pack,
                  Error *error) {
    Packer packer = {
        .folder = folder,
        .writer = {.data = memory_new(PACK_CAPACITY, 1), .capacity = PACK_CAPACITY},
        .error = error,
    };
    write_file_start(&packer.writer, &pack_format);
    bool ok =
        was_read(add_file(&packer, RESOURCE_FONT, fonts.main, false)) &&
        (!fonts.wide[0] || was_read(add_file(&packer, RESOURCE_WIDE_FONT, fonts.wide, false)));
    for (const char *const *group = groups; *group; group++) {
        Blob manifest = add_data_file(&packer, *group, "manifest.yaml", false);
        ok &= manifest.data &&
              manifest_visit(blob_bytes(manifest), *group, add_entry, &packer, error);
        blob_free(&manifest);
    }
    write_file_end(&packer.writer);
    ok = ok && (!packer.writer.failed || error_add(error, "the pack would exceed 32 MiB"));
    *pack =
        ok ? blob_copy((Bytes){.data = packer.writer.data, .size = packer.writer.size}) : (Blob){0};
    free(packer.writer.data);
    return ok;
}
