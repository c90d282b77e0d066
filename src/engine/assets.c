#include "engine/assets.h"

#include "sim/hash.h"
#include "sim/tick.h"

static int compare_assets(const void *a, const void *b) {
    const Asset *first = a;
    const Asset *second = b;
    return first->kind != second->kind ? (int)first->kind - (int)second->kind
                                       : SDL_strcmp(first->name, second->name);
}

static bool add_asset(void *user, const char *group, AssetKind kind, const ManifestEntry *entry) {
    Assets *assets = user;
    assets->list = memory_resize(assets->list, (size_t)assets->count + 1, sizeof(Asset));
    Asset *asset = &assets->list[assets->count++];
    const char *glyph = entry->glyph;
    *asset = (Asset){.kind = kind, .entry = *entry, .glyph = SDL_StepUTF8(&glyph, NULL)};
    SDL_snprintf(asset->file, sizeof asset->file, "%s/%s", group, entry->file);
    SDL_snprintf(asset->name, sizeof asset->name, "%s%s", group, SDL_strrchr(asset->file, '/'));
    char *extension = SDL_strrchr(asset->name, '.');
    if (extension) {
        *extension = '\0';
    }
    return true;
}

bool assets_open(Assets *assets, Resources *resources, const char *const *groups, Error *error) {
    *assets = (Assets){.resources = resources};
    for (const char *const *group = groups; *group; group++) {
        char name[RESOURCE_NAME_SIZE];
        SDL_snprintf(name, sizeof name, "%s/manifest.yaml", *group);
        const Bytes manifest = resources_find(resources, name);
        if (!manifest.data) {
            return error_add(error, "the pack has no %s", name);
        }
        if (!manifest_visit(manifest, *group, add_asset, assets, error)) {
            return false;
        }
    }
    SDL_qsort(assets->list, (size_t)assets->count, sizeof(Asset), compare_assets);
    return true;
}

void assets_close(Assets *assets) {
    for (Asset *asset = assets->list; asset && asset < assets->list + assets->count; asset++) {
        if (asset->kind == ASSET_PICTURE) {
            picture_free(asset->loaded);
        } else if (asset->kind == ASSET_LANGUAGE) {
            document_free(asset->loaded);
        } else {
            free(asset->loaded);
        }
    }
    free(assets->list);
    *assets = (Assets){0};
}

static Picture *decode_picture(const Assets *assets, const Asset *asset, Bytes bytes,
                               const char *file, Error *error) {
    Picture *picture;
    if (SDL_strstr(asset->file, ".svg")) {
        picture = picture_from_svg(bytes, file, error);
    } else {
        char palette[RESOURCE_NAME_SIZE];
        const int group_length = (int)(SDL_strchr(asset->name, '/') - asset->name);
        SDL_snprintf(palette, sizeof palette, "%.*s/palette.txt", group_length, asset->name);
        picture = picture_from_grid(bytes, resources_find(assets->resources, palette), file, error);
    }
    if (picture) {
        picture->corner = real(asset->entry.corner);
        picture->margin = real(asset->entry.margin);
    }
    return picture;
}

static void *decode(Assets *assets, const Asset *asset, Bytes bytes, const char *file,
                    Error *error) {
    switch (asset->kind) {
    case ASSET_PICTURE:
        return decode_picture(assets, asset, bytes, file, error);
    case ASSET_SOUND:
        return sound_compile(bytes, file, error);
    default:
        return document_parse(bytes, file, error);
    }
}

static void *load(Assets *assets, Asset *asset) {
    if (asset->tried || asset->kind > ASSET_LANGUAGE) {
        return asset->loaded;
    }
    asset->tried = true;
    Error error = {0};
    Blob mod;
    char path[PATH_SIZE];
    if (resources_read_mod(assets->resources, asset->file, &mod, path, &error) == READ_OK) {
        asset->loaded = decode(assets, asset, blob_bytes(mod), path, &error);
        blob_free(&mod);
    }
    if (!asset->loaded) {
        const Bytes stock = resources_find(assets->resources, asset->file);
        asset->loaded = decode(assets, asset, stock, asset->file, &error);
    }
    if (error.text[0]) {
        SDL_Log("%s", error.text);
        assets->faults++;
    }
    return asset->loaded;
}

float assets_preload(Assets *assets, int milliseconds) {
    const uint64_t until = SDL_GetTicks() + (uint64_t)milliseconds;
    while (assets->preloaded < assets->count && SDL_GetTicks() < until) {
        load(assets, &assets->list[assets->preloaded++]);
    }
    return (float)assets->preloaded / (float)assets->count;
}

static void *find(Assets *assets, AssetKind kind, const char *name) {
    Asset key;
    key.kind = kind;
    SDL_strlcpy(key.name, name, sizeof key.name);
    Asset *asset =
        SDL_bsearch(&key, assets->list, (size_t)assets->count, sizeof(Asset), compare_assets);
    if (!asset && kind != ASSET_LANGUAGE) {
        assets_warn(assets, "no manifest lists", name);
    }
    return asset ? load(assets, asset) : NULL;
}

Picture *assets_picture(Assets *assets, const char *name) {
    return find(assets, ASSET_PICTURE, name);
}

const Sound *assets_sound(Assets *assets, const char *name) {
    return find(assets, ASSET_SOUND, name);
}

const YamlNode *assets_language(Assets *assets, const char *name) {
    return find(assets, ASSET_LANGUAGE, name);
}

Picture *assets_icon(Assets *assets, uint32_t glyph, bool *ink) {
    for (Asset *asset = assets->list; asset < assets->list + assets->count; asset++) {
        if (asset->glyph == glyph && asset->kind == ASSET_PICTURE) {
            *ink = asset->entry.ink;
            return load(assets, asset);
        }
    }
    return NULL;
}

const Asset *assets_nth(const Assets *assets, AssetKind kind, const char *group, int index) {
    const size_t length = SDL_strlen(group);
    for (const Asset *asset = assets->list; asset < assets->list + assets->count; asset++) {
        if (asset->kind == kind && SDL_strncmp(asset->name, group, length) == 0 &&
            asset->name[length] == '/' && index-- == 0) {
            return asset;
        }
    }
    return NULL;
}

void assets_warn(Assets *assets, const char *fault, const char *subject) {
    const Hash hash = hash_bytes(subject, SDL_strlen(subject));
    for (int i = 0; i < COUNT_OF(assets->warned); i++) {
        if (assets->warned[i] == hash) {
            return;
        }
    }
    assets->warned[assets->faults++ % COUNT_OF(assets->warned)] = hash;
    SDL_Log("%s '%s'", fault, subject);
}
