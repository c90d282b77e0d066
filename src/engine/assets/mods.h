// Lays a mod over the catalogue of assets: which file stands for which asset, and what
// becomes of it. Only assets.c and the `check` command need this.
#pragma once

#include "engine/assets/assets.h"

// Gives each asset its mod, adds the new languages, and reports every file that stands for nothing.
void mods_match(Assets *assets);

// Replaces or amends the asset's stock contents, which are loaded. A fault leaves them as they are.
void mods_apply(Assets *assets, Asset *asset, Error *error);
