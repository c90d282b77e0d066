#include "engine/assets/mods.h"

#include "config/binder.h"
#include "engine/assets/translation.h"
#include "engine/audio/recording.h"
#include "engine/video/picture_mod.h"
#include "sim/replay.h"

static const char *extension_of(const char *name) {
    const char *dot = SDL_strrchr(name, '.');
    return dot && !SDL_strchr(dot, '/') ? dot + 1 : "";
}

static const char *const *extensions_for(AssetKind kind) {
    static const char *const pictures[] = {"png", "jpg", "jpeg", "gif", "svg", "grid", NULL};
    static const char *const sounds[] = {"wav", "mp3", "ogg", "yaml", NULL};
    if (kind == ASSET_PICTURE) {
        return pictures;
    }
    return kind == ASSET_SOUND ? sounds : NULL;
}

static Asset *asset_for(Assets *assets, const char *name) {
    const size_t stem = SDL_strlen(name) - SDL_strlen(extension_of(name));
    for (Asset *asset = assets->list; asset < assets->list + assets->count; asset++) {
        if (SDL_strlen(asset->file) - SDL_strlen(extension_of(asset->file)) == stem &&
            SDL_strncasecmp(asset->file, name, stem) == 0) {
            return asset;
        }
    }
    return NULL;
}

// Adds a new language, if the file is "GROUP/lang/CODE.yaml" and that group has strings.
static Asset *add_language(Assets *assets, const char *name) {
    char lower[MOD_NAME_SIZE];
    SDL_strlcpy(lower, name, sizeof lower);
    char *file = SDL_strstr(SDL_strlwr(lower), "/lang/");
    if (!file || SDL_strchr(file + 6, '/') || SDL_strcmp(extension_of(file), "yaml") != 0 ||
        SDL_strlen(file + 6) > 20) {
        return NULL;
    }
    *file++ = '\0';
    ManifestEntry entry = {0};
    SDL_strlcpy(entry.file, file, sizeof entry.file);
    return assets_nth(assets, ASSET_LANGUAGE, lower, 0)
               ? assets_add(assets, lower, ASSET_LANGUAGE, &entry)
               : NULL;
}

// A file in a folder of levels that replaces none must be the next level of the game's pack.
static bool match_added_level(const Assets *assets, const char *name, Error *error) {
    const Mod *mod = &assets->resources->mods;
    const Phrase game = phrase("%.*s", (int)(SDL_strchr(name, '/') - name), name);
    Phrase base = phrase("%s/levels/custom.yaml", game.text);
    const bool has_packs = resources_find(assets->resources, SDL_strlwr(base.text)).data != NULL;
    for (int level = 1; has_packs && level <= MOST_PACK_LEVELS; level++) {
        const Phrase next = phrase("%s/levels/pack/%d.yaml", game.text, level);
        if (SDL_strcasecmp(next.text, name) == 0) {
            return true;
        }
        if (!mod_find(mod, next.text)) {
            return error_add(error,
                             "%s/%s: the arcade has no file of this name to replace. To add it as "
                             "a level, call it %s",
                             mod->path, name, next.text);
        }
    }
    return error_add(error, "%s/%s: a mod can add no more than %d levels to %s", mod->path, name,
                     has_packs ? MOST_PACK_LEVELS : 0, game.text);
}

// A manifest is passed over, so that a copy of data/ serves as a mod.
static bool match(Assets *assets, const ModFile *file, Error *error) {
    const char *folder = assets->resources->mods.path;
    Asset *asset = asset_for(assets, file->name);
    if (!asset) {
        asset = add_language(assets, file->name);
    }
    if (!asset && SDL_strcasestr(file->name, "/levels/") &&
        mod_starts_at_group(file->name, assets->resources->files[0])) {
        return match_added_level(assets, file->name, error);
    }
    if (!asset) {
        const bool is_in_group = mod_starts_at_group(file->name, assets->resources->files[0]);
        return SDL_strcasecmp(file->name, RESOURCE_FONT) == 0 ||
               SDL_strcasecmp(file->name, RESOURCE_OPENTYPE_FONT) == 0 ||
               SDL_strstr(file->name, "/manifest.yaml") ||
               error_add(error, "%s/%s: the arcade has no file of this name to replace%s", folder,
                         file->name,
                         is_in_group ? "" : "; each belongs in its game's folder, such as selva/");
    }
    const char *const *allowed = extensions_for(asset->kind);
    if (SDL_strcasecmp(file->name, asset->file) != 0 &&
        binder_find_name(allowed, extension_of(file->name)) < 0) {
        char names[64];
        binder_join_names(allowed, names, sizeof names);
        return error_add(error, "%s/%s: its name must end in %s", folder, file->name,
                         allowed ? names : extension_of(asset->file));
    }
    if (asset->mod) {
        return error_add(error, "%s/%s: %s replaces the same thing; keep one", folder, file->name,
                         asset->mod->name);
    }
    asset->mod = file;
    return true;
}

LOADED_LATER void mods_match(Assets *assets) {
    const Mod *mods = &assets->resources->mods;
    for (int i = 0; i < mods->index.count; i++) {
        Error error = {0};
        match(assets, &mods->index.files[i], &error);
        assets_report(assets, &error);
    }
}

// A new palette repaints the stock pixel art too.
static void replace_picture(Assets *assets, Asset *asset, Bytes bytes, const char *path,
                            Error *error) {
    const Phrase palette_name = assets_palette_name(asset);
    const char *extension = extension_of(asset->mod ? asset->mod->name : asset->file);
    Picture *picture = NULL;
    if (SDL_strcasecmp(extension, "grid") == 0) {
        Blob palette = resources_copy(assets->resources, palette_name.text, error);
        picture = picture_from_grid(bytes, blob_bytes(palette), path, error);
        blob_free(&palette);
        const Budget cost = {
            .bytes = picture ? 4 * (int64_t)picture->strip_width * (int64_t)picture->height : 0};
        if (!budget_spend(&assets->budget, cost, path, error)) {
            picture_free(picture);
            return;
        }
    } else {
        picture = picture_in_place_of(asset->loaded, bytes, SDL_strcasecmp(extension, "svg") == 0,
                                      path, &assets->budget, error);
    }
    if (picture) {
        picture_free(asset->loaded);
        asset->loaded = picture;
    }
}

static void replace_sound(Assets *assets, Asset *asset, Bytes bytes, const char *path,
                          Error *error) {
    Sound *sound = SDL_strcasecmp(extension_of(path), "yaml") == 0
                       ? sound_compile(bytes, path, error)
                       : recording_decode(asset->loaded, bytes, path, &assets->budget, error);
    if (sound) {
        free(asset->loaded);
        asset->loaded = sound;
    }
}

static void replace_demo(Asset *asset, Bytes bytes, const char *path, Error *error) {
    const size_t group = (size_t)(SDL_strchr(asset->name, '/') - asset->name);
    Error cause = {0};
    Replay replay;
    if (!replay_open(&replay, bytes, &cause)) {
        error_add(error, "%s: %s", path, cause.text);
    } else if (SDL_strlen(replay.game) != group ||
               SDL_strncmp(replay.game, asset->name, group) != 0) {
        error_add(error, "%s: it is a replay of another game", path);
    } else {
        blob_free(asset->loaded);
        *(Blob *)asset->loaded = blob_copy(bytes);
    }
}

LOADED_LATER void mods_apply(Assets *assets, Asset *asset, Error *error) {
    const Mod *mods = &assets->resources->mods;
    char path[PATH_SIZE];
    Blob file;
    if (!asset->mod) {
        if (SDL_strcmp(extension_of(asset->file), "grid") == 0 &&
            mod_find(mods, assets_palette_name(asset).text)) {
            file = resources_copy_stock(assets->resources, asset->file);
            replace_picture(assets, asset, blob_bytes(file), asset->file, error);
            blob_free(&file);
        }
        return;
    }
    if (!mod_read(mods, asset->mod, &file, path, error)) {
        return;
    }
    if (asset->kind == ASSET_PICTURE) {
        replace_picture(assets, asset, blob_bytes(file), path, error);
    } else if (asset->kind == ASSET_SOUND) {
        replace_sound(assets, asset, blob_bytes(file), path, error);
    } else if (asset->kind == ASSET_DEMO) {
        replace_demo(asset, blob_bytes(file), path, error);
    } else {
        translation_apply(assets, asset, blob_bytes(file), path, error);
    }
    blob_free(&file);
}
