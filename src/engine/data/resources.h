// The program's read-only files, by name ("selva/art/gun.svg"): a pack, under an optional mod.
#pragma once

#include "base/hash_index.h"
#include "base/pack.h"
#include "engine/data/mod.h"
#include "sim/schema.h"

enum { MAX_PACKS = 128, RESOURCE_NAME_SIZE = 96, RESOURCE_LIMIT = 8 * 1024 * 1024 };

#define RESOURCE_FONT "shell/font.ttf"
#define RESOURCE_OPENTYPE_FONT "shell/font.otf" // A mod's may have this name instead.
// It has the alphabets that the first lacks. A site fetches it after its first screen.
#define RESOURCE_WIDE_FONT "shell/wide-font.ttf"

typedef struct Resources {
    // A site's pack comes in parts. The first has the manifests, and all but pictures, sounds and
    // demos.
    Blob packs[MAX_PACKS];
    Reader files[MAX_PACKS];
    int pack_count;
    HashIndex index; // From a hash of a file's name to its place in `contents`.
    Bytes *contents;
    bool is_partial; // More parts are on their way.
    Mod mods;        // The owner opens it; resources_close closes it.
} Resources;

// Adds a pack. It takes over its memory, even on failure.
bool resources_open(Resources *resources, Blob pack, Error *error);
// Adds any further parts that have come.
bool resources_take_fetched(Resources *resources, Error *error);
void resources_close(Resources *resources);

// The stock file, which lives as long as the resources do. `data` is NULL if there is none.
Bytes resources_find(const Resources *resources, const char *name);

// All but a manifest's `files` may be squeezed in the pack, and only this gives them as they were.
Blob resources_copy_stock(const Resources *resources, const char *name);

// Returns a copy of the mod's file of that name or, if none can be read, of the stock file.
Blob resources_copy(const Resources *resources, const char *name, Error *error);

// Binds a stock YAML file to a struct, and then, with `use_mods`, the mod's over it.
bool resources_bind(const Resources *resources, const char *name, const Field *schema, void *record,
                    bool use_mods, Error *error);
