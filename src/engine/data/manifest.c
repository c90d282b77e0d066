#include "engine/data/manifest.h"

#include "config/binder.h"
#include "engine/data/resources.h"

typedef struct Manifest {
    ManifestEntry pictures[256], sounds[128], languages[32], demos[16], files[128];
    int32_t pictures_count, sounds_count, languages_count, demos_count, files_count;
} Manifest;

static const Field entry_schema[] = {
    {TEXT_FIELD(ManifestEntry, file), .required = true},
    {TEXT_FIELD(ManifestEntry, glyph)},
    {BOOL_FIELD(ManifestEntry, ink, false)},
    {BOOL_FIELD(ManifestEntry, on_demand, false)},
    {FIXED_FIELD(ManifestEntry, corner, 0, 512, 0)},
    {FIXED_FIELD(ManifestEntry, margin, 0, 512, 0)},
    {0},
};

static const Field manifest_schema[] = {
    [ASSET_PICTURE] = {LIST_FIELD(Manifest, pictures, entry_schema, 0)},
    [ASSET_SOUND] = {LIST_FIELD(Manifest, sounds, entry_schema, 0)},
    [ASSET_LANGUAGE] = {LIST_FIELD(Manifest, languages, entry_schema, 0)},
    [ASSET_DEMO] = {LIST_FIELD(Manifest, demos, entry_schema, 0)},
    [ASSET_FILE] = {LIST_FIELD(Manifest, files, entry_schema, 0)},
    {0},
};

bool manifest_visit(Bytes text, const char *group, ManifestVisitor *visit, void *user,
                    Error *error) {
    char file[RESOURCE_NAME_SIZE];
    SDL_snprintf(file, sizeof file, "%s/manifest.yaml", group);
    Manifest *manifest = NEW(Manifest);
    const bool read = binder_read_text(text, manifest_schema, manifest, file, error);
    bool ok = read;
    for (const Field *list = manifest_schema; read && list->key; list++) {
        for (int i = 0; i < field_get(list, manifest); i++) {
            ok &= visit(user, group, (AssetKind)(list - manifest_schema),
                        field_address(list, manifest, i));
        }
    }
    free(manifest);
    return ok;
}
