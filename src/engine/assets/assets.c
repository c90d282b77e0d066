#include "engine/assets/assets.h"

#include "engine/assets/mods.h"
#include "sim/hash.h"
#include "sim/tick.h"

#include <string.h>

// A large picture cannot be loaded in steps, so it is not begun with less than this left of a
// frame.
enum { LOADING_NANOSECONDS = 10 * SDL_NS_PER_MS };

static int compare_assets(const void *a, const void *b) {
    const Asset *first = a;
    const Asset *second = b;
    return first->kind != second->kind ? (int)first->kind - (int)second->kind
                                       : SDL_strcmp(first->name, second->name);
}

Asset *assets_add(Assets *assets, const char *group, AssetKind kind, const ManifestEntry *entry) {
    assets->list = memory_make_room(assets->list, assets->count, sizeof(Asset));
    Asset *asset = &assets->list[assets->count++];
    const char *glyph = entry->glyph;
    *asset = (Asset){.kind = kind, .entry = *entry, .glyph = SDL_StepUTF8(&glyph, NULL)};
    SDL_snprintf(asset->file, sizeof asset->file, "%s/%s", group, entry->file);
    SDL_snprintf(asset->name, sizeof asset->name, "%s%s", group, SDL_strrchr(asset->file, '/'));
    char *extension = SDL_strrchr(asset->name, '.');
    if (extension) {
        *extension = '\0';
    }
    return asset;
}

static bool add_asset(void *assets, const char *group, AssetKind kind, const ManifestEntry *entry) {
    return assets_add(assets, group, kind, entry) != NULL;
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
    if (resources->mods.index.count > 0) {
        mods_match(assets);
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
            if (asset->kind == ASSET_DEMO && asset->loaded) {
                blob_free(asset->loaded);
            }
            free(asset->loaded);
        }
    }
    free(assets->list);
    blob_free(&assets->reports);
    *assets = (Assets){0};
}

Phrase assets_palette_name(const Asset *asset) {
    return phrase("%.*s/palette.txt", (int)(SDL_strchr(asset->name, '/') - asset->name),
                  asset->name);
}

static void *decode_file(const Assets *assets, const Asset *asset, Bytes file, Error *error) {
    if (asset->kind == ASSET_SOUND) {
        return sound_compile(file, asset->file, error);
    }
    if (asset->kind == ASSET_LANGUAGE) {
        return document_parse(file, asset->file, error);
    }
    if (asset->kind == ASSET_DEMO) {
        Blob *demo = NEW(Blob);
        *demo = blob_copy(file);
        return demo;
    }
    if (SDL_strstr(asset->file, ".svg")) {
        return picture_from_svg(file, asset->file, error);
    }
    const Bytes palette = resources_find(assets->resources, assets_palette_name(asset).text);
    return picture_from_grid(file, palette, asset->file, error);
}

static void *decode(const Assets *assets, const Asset *asset, Error *error) {
    Blob file = resources_copy_stock(assets->resources, asset->file);
    void *decoded = decode_file(assets, asset, blob_bytes(file), error);
    blob_free(&file);
    return decoded;
}

static void *load(Assets *assets, Asset *asset) {
    if (asset->tried || asset->kind == ASSET_FILE) {
        return asset->loaded;
    }
    if (assets->resources->is_partial && !resources_find(assets->resources, asset->file).data) {
        return NULL;
    }
    if (asset->entry.on_demand && !allowance_has(&assets->allowance, LOADING_NANOSECONDS)) {
        return NULL;
    }
    Error error = {0};
    asset->tried = true;
    asset->loaded = decode(assets, asset, &error);
    if (asset->loaded && assets->resources->mods.index.count > 0) {
        mods_apply(assets, asset, &error);
    }
    if (asset->loaded && asset->kind == ASSET_PICTURE) {
        ((Picture *)asset->loaded)->corner = fixed_to_float(asset->entry.corner);
        ((Picture *)asset->loaded)->margin = fixed_to_float(asset->entry.margin);
    }
    assets_report(assets, &error);
    return asset->loaded;
}

static bool is_in(const Asset *asset, const char *group) {
    const size_t length = SDL_strlen(group);
    return SDL_strncmp(asset->name, group, length) == 0 && asset->name[length] == '/';
}

// All of a mod is loaded, in one order, so that the same files fit in its budget every time. Of the
// other languages only the one in use is, by the screens that come before any play.
static bool is_wanted(const Asset *asset, const char *group) {
    return !group || asset->mod ||
           (asset->kind != ASSET_LANGUAGE && !asset->entry.on_demand &&
            (is_in(asset, group) || is_in(asset, "shell")));
}

float assets_preload(Assets *assets, const char *group, int milliseconds) {
    const uint64_t until = SDL_GetTicks() + (uint64_t)milliseconds;
    if (assets->resources->is_partial) { // What is here is only what the first screen asks for.
        return 1;
    }
    if (group != assets->preloading) {
        assets->preloading = group;
        assets->preloaded = 0;
    }
    while (assets->preloaded < assets->count) {
        Asset *asset = &assets->list[assets->preloaded];
        if (!asset->tried && is_wanted(asset, group)) {
            if (SDL_GetTicks() >= until) {
                break;
            }
            load(assets, asset);
        }
        assets->preloaded++;
    }
    return (float)assets->preloaded / (float)assets->count;
}

// Names are looked up hundreds of times a frame, so the latest answers are kept.
static Asset *look_up(Assets *assets, AssetKind kind, const char *name) {
    Asset **recent =
        &assets->recent[(hash_bytes(name, strlen(name)) + kind) % COUNT_OF(assets->recent)];
    if (!*recent || (*recent)->kind != kind || strcmp((*recent)->name, name) != 0) {
        Asset key;
        key.kind = kind;
        SDL_strlcpy(key.name, name, sizeof key.name);
        *recent =
            SDL_bsearch(&key, assets->list, (size_t)assets->count, sizeof(Asset), compare_assets);
    }
    return *recent;
}

static Asset *expect(Assets *assets, AssetKind kind, const char *name) {
    Asset *asset = look_up(assets, kind, name);
    if (!asset && kind != ASSET_LANGUAGE) {
        assets_warn(assets, "no manifest lists", name);
    }
    return asset;
}

static void *find(Assets *assets, AssetKind kind, const char *name) {
    Asset *asset = expect(assets, kind, name);
    return asset ? load(assets, asset->stand_in ? asset->stand_in : asset) : NULL;
}

Picture *assets_picture(Assets *assets, const char *name) {
    return find(assets, ASSET_PICTURE, name);
}

Picture *assets_undressed_picture(Assets *assets, const char *name) {
    Asset *asset = expect(assets, ASSET_PICTURE, name);
    return asset ? load(assets, asset) : NULL;
}

Picture *assets_optional_picture(Assets *assets, const char *name) {
    Asset *asset = look_up(assets, ASSET_PICTURE, name);
    return asset ? load(assets, asset) : NULL;
}

const Sound *assets_sound(Assets *assets, const char *name) {
    return find(assets, ASSET_SOUND, name);
}

const YamlNode *assets_language(Assets *assets, const char *name) {
    return find(assets, ASSET_LANGUAGE, name);
}

static bool is_icon_for(const Asset *asset, uint32_t glyph) {
    return asset && asset->glyph == glyph && asset->kind == ASSET_PICTURE;
}

Picture *assets_icon(Assets *assets, uint32_t glyph, bool *ink) {
    Asset **recent = &assets->recent[glyph % COUNT_OF(assets->recent)];
    for (int i = 0; i < assets->count && !is_icon_for(*recent, glyph); i++) {
        *recent = &assets->list[i];
    }
    if (!is_icon_for(*recent, glyph)) {
        return NULL;
    }
    *ink = (*recent)->entry.ink;
    return load(assets, *recent);
}

void assets_dress(Assets *assets, const char *group, const char *const looks[MAX_PLAYERS]) {
    for (Asset *asset = assets->list; asset < assets->list + assets->count; asset++) {
        if (asset->kind == ASSET_PICTURE && is_in(asset, group)) {
            const char *number = SDL_strpbrk(asset->name + SDL_strlen(group), "234");
            const char *look = looks[number ? *number - '1' : 0];
            asset->stand_in =
                look ? look_up(assets, ASSET_PICTURE, phrase("%s-%s", asset->name, look).text)
                     : NULL;
        }
    }
}

const Asset *assets_nth(const Assets *assets, AssetKind kind, const char *group, int index) {
    for (const Asset *asset = assets->list; asset < assets->list + assets->count; asset++) {
        if (asset->kind == kind && is_in(asset, group) && index-- == 0) {
            return asset;
        }
    }
    return NULL;
}

int assets_count(const Assets *assets, AssetKind kind, const char *group) {
    int count = 0;
    while (assets_nth(assets, kind, group, count)) {
        count++;
    }
    return count;
}

Bytes assets_demo(Assets *assets, const char *group, int index) {
    const int count = assets_count(assets, ASSET_DEMO, group);
    const Asset *demo = count > 0 ? assets_nth(assets, ASSET_DEMO, group, index % count) : NULL;
    const Blob *file = demo ? find(assets, ASSET_DEMO, demo->name) : NULL;
    return file ? blob_bytes(*file) : (Bytes){0};
}

uint32_t assets_mod_checksum(const Assets *assets, const char *group) {
    Hash hash = 0;
    if (assets->resources->mods.index.count == 0) {
        return 0;
    }
    for (const Asset *asset = assets->list; asset < assets->list + assets->count; asset++) {
        if (asset->mod && asset->kind != ASSET_LANGUAGE && is_in(asset, group)) {
            hash ^= hash_bytes(asset->file, SDL_strlen(asset->file));
            HASH_FIELDS(&hash, (int32_t)asset->mod->place.checksum);
        }
    }
    return hash ? (uint32_t)(hash >> 32 ^ hash) | 1 : 0;
}

bool assets_have_mod_pictures(const Assets *assets, const char *group) {
    const Mod *mods = &assets->resources->mods;
    for (const Asset *asset = assets->list;
         asset < assets->list + assets->count && mods->index.count > 0; asset++) {
        const bool is_pictorial =
            asset->kind == ASSET_PICTURE || SDL_strstr(asset->file, "/palette.txt");
        if (asset->mod && is_pictorial && is_in(asset, group)) {
            return true;
        }
    }
    return false;
}

static bool is_new_fault(Assets *assets, const char *subject) {
    const Hash hash = hash_bytes(subject, SDL_strlen(subject));
    for (int i = 0; i < COUNT_OF(assets->warned); i++) {
        if (assets->warned[i] == hash) {
            return false;
        }
    }
    assets->warned[assets->faults++ % COUNT_OF(assets->warned)] = hash;
    return true;
}

void assets_warn(Assets *assets, const char *fault, const char *subject) {
    if (is_new_fault(assets, subject)) {
        SDL_Log("%s '%s'", fault, subject);
    }
}

void assets_report(Assets *assets, const Error *error) {
    if (!error->text[0] || !is_new_fault(assets, error->text)) {
        return;
    }
    SDL_Log("%s", error->text);
    blob_append_text(&assets->reports, error->text);
    blob_append_text(&assets->reports, "\n");
    if (!assets->fault.text[0]) {
        assets->fault = error_summarise(error, assets->resources->mods.path);
    }
}
