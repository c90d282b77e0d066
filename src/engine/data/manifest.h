// A data folder's manifest.yaml, which lists every file in it that the program uses.
#pragma once

#include "base/memory.h"
#include "sim/fixed.h"

typedef enum AssetKind {
    ASSET_PICTURE,
    ASSET_SOUND,
    ASSET_LANGUAGE,
    ASSET_DEMO,
    ASSET_FILE,
} AssetKind;

typedef struct ManifestEntry {
    char file[56];
    bool on_demand; // It is loaded when it is first used, and not ahead.
    // The remaining fields apply only to pictures.
    char glyph[8]; // The character that this picture stands for in text.
    bool ink;      // As an icon, it takes the colour of the text.
    Fixed corner; // The size of a panel's corners, which are not stretched, in the picture's units.
    Fixed margin; // The width of the shadow round a panel's body, in the picture's units.
} ManifestEntry;

typedef bool ManifestVisitor(void *user, const char *group, AssetKind kind,
                             const ManifestEntry *entry);

// Calls `visit` for each entry. False if the manifest is faulty or any visit was.
bool manifest_visit(Bytes text, const char *group, ManifestVisitor *visit, void *user,
                    Error *error);
