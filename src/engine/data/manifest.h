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
    // Pictures only:
    char glyph[8]; // The character that this picture stands for in text.
    bool ink;      // It takes the colour of the text.
    Fixed corner,
        margin; // As a panel: the corner that is not stretched, the shadow round its body.
} ManifestEntry;

typedef bool ManifestVisitor(void *user, const char *group, AssetKind kind,
                             const ManifestEntry *entry);

// Calls `visit` for each entry. False if the manifest is faulty or any visit was.
bool manifest_visit(Bytes text, const char *group, ManifestVisitor *visit, void *user,
                    Error *error);
