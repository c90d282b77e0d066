// Builds a pack from a data folder.
#pragma once

#include "base/memory.h"

enum { PACK_CAPACITY = 32 * 1024 * 1024 };

// The paths of the two typefaces. The second may be "".
typedef struct PackFonts {
    const char *main, *wide;
} PackFonts;

// Packs the fonts, and all that the manifest of each group (a NULL-ended list) names.
// A missing file is an error.
bool packer_build(const char *folder, const char *const *groups, PackFonts fonts, Blob *pack,
                  Error *error);
