// The catalogue of everything that the manifests list, loaded on first use or ahead of it.
// An asset is called "group/stem": "selva/art/gun.svg" is the picture "selva/gun".
// The catalogue owns what it loads. A faulty mod is reported, and the stock file is used.
#pragma once

#include "base/phrase.h"
#include "config/document.h"
#include "engine/assets/allowance.h"
#include "engine/audio/sound.h"
#include "engine/data/budget.h"
#include "engine/data/manifest.h"
#include "engine/data/resources.h"
#include "engine/video/picture.h"
#include "sim/tick.h"

typedef struct Asset {
    AssetKind kind;
    char name[RESOURCE_NAME_SIZE], file[RESOURCE_NAME_SIZE];
    ManifestEntry entry;
    uint32_t glyph; // The character that the picture stands for in text; 0 for none.
    bool tried;     // Loading has been attempted, whether or not it succeeded.
    const ModFile *mod;
    struct Asset *stand_in; // The picture that is drawn in its place; see assets_dress.
    void *loaded;           // A Picture, a Sound, a YamlNode or a Blob, by kind.
} Asset;

typedef struct Assets {
    Resources *resources;
    Asset *list; // In order of kind, then name.
    int count;
    const char *preloading; // The group last given to assets_preload.
    int preloaded;          // How far through the list that has got.
    Asset *recent[1024];    // By a hash of the name, or by glyph.
    struct FoundText {
        uint64_t asked; // A hash of the language, the key and the form.
        const char *text;
    } recent_texts[256][2]; // Two strings with one place would otherwise keep ousting each other.
    int faults;             // How many files failed to load, and how many lookups found nothing.
    uint64_t warned[32];    // Hashes of recent warnings.
    ErrorSummary fault;     // The first fault reported since the shell last told the player.
    Blob reports;           // Every fault that has been reported, a line each.
    Allowance allowance;    // The current frame's, which the rasters share.
    Budget budget;          // What the mod has cost so far.
} Assets;

bool assets_open(Assets *assets, Resources *resources, const char *const *groups, Error *error);
void assets_close(Assets *assets);

// Loads the group, the shell and the mod for about that long, and returns the share loaded so far,
// from 0 to 1. It leaves out files that are `on_demand`. A group of NULL means every file.
float assets_preload(Assets *assets, const char *group, int milliseconds);

// These return NULL, with one warning, for a name that no manifest lists. In a browser they also
// return NULL for a file that has not arrived yet, or that an unseen frame has no time to load.
Picture *assets_picture(Assets *assets, const char *name);
const Sound *assets_sound(Assets *assets, const char *name);

// From now on, each of the group's pictures NAME gives way to NAME-LOOK, where there is one. There
// is a look, or NULL, for each seat. A picture is the first seat's unless its stem has another's
// number.
void assets_dress(Assets *assets, const char *group, const char *const looks[MAX_PLAYERS]);
// As assets_picture, whatever look is on.
Picture *assets_undressed_picture(Assets *assets, const char *name);

// These return NULL, with no warning, if there is no such asset.
const YamlNode *assets_language(Assets *assets, const char *name);
Picture *assets_optional_picture(Assets *assets, const char *name);
Picture *assets_icon(Assets *assets, uint32_t glyph, bool *ink);

// The group's demo at `index`, which wraps round. Empty if it has none.
Bytes assets_demo(Assets *assets, const char *group, int index);

// Whether a mod replaces any of the group's pictures, or their palette.
bool assets_have_mod_pictures(const Assets *assets, const char *group);
// The checksum of a mod's files by which release 0.2 filed its scores; 0 if there is no mod.
uint32_t assets_mod_checksum(const Assets *assets, const char *group);

// The group's asset of that kind at `index`, in name order; NULL past the last.
const Asset *assets_nth(const Assets *assets, AssetKind kind, const char *group, int index);
int assets_count(const Assets *assets, AssetKind kind, const char *group);

// Logs a fault in the data once, however many frames repeat it.
void assets_warn(Assets *assets, const char *fault, const char *subject);
// Logs a mod's faults once, if there are any, and keeps the first for the shell to tell the player.
void assets_report(Assets *assets, const Error *error);

// Outside assets.c, only mods.c and translation.c use these two.
Asset *assets_add(Assets *assets, const char *group, AssetKind kind, const ManifestEntry *entry);
Phrase assets_palette_name(const Asset *asset);
