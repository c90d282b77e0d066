// A mod: files that stand in for the pack's, in a folder or a zip. A zeroed Mod has none.
#pragma once

#include "base/phrase.h"
#include "config/mod_index.h"
#include "platform/platform.h"

enum { MOD_TITLE_SIZE = 64 }; // Bytes.

typedef struct Mod {
    char path[PATH_SIZE];
    ModIndex index;
    Blob zip; // Empty for a folder.
} Mod;

// `path` may be "" for none. `pack` is the stock files. On error the mod is left empty.
bool mod_open(Mod *mod, const char *path, Reader pack, Error *error);
// The same for a zip in memory, which it takes over. `name` is for messages.
bool mod_open_zip(Mod *mod, const char *name, Blob zip, Reader pack, Error *error);
// False, with an error, if there is nothing in it.
bool mod_has_files(const Mod *mod, Error *error);
void mod_close(Mod *mod);

// What to call the mod at that path: its last part, with no ".zip".
Phrase mod_name(const char *path);

// NULL if there is none.
const ModFile *mod_find(const Mod *mod, const char *name);
// Reads the file, and sets `path` to its full path for use in messages.
bool mod_read(const Mod *mod, const ModFile *file, Blob *out, char path[PATH_SIZE], Error *error);

// Adds each of the mod's files for which `keeps` is true, or all if that is NULL, to a zip.
bool mod_copy_into(const Mod *mod, ZipWriter *zip,
                   bool (*keeps)(const char *name, const void *user), const void *user,
                   Error *error);

// A zip of only the pictures in that mod's zip, which the caller frees. Its data is NULL on error.
Blob mod_pictures_of(Bytes zip, Reader pack, Error *error);
