// Builds a pack from a data folder.
#pragma once

#include "base/memory.h"

// Packs the font, and all that the manifest of each group (a NULL-ended list) names.
// A missing file is an error.
bool packer_build(const char *folder, const char *const *groups, const char *font, Blob *pack,
                  Error *error);
