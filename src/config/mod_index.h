// The list of a mod's files, the same whether it is a folder or a zip and however it was wrapped.
// Names match in any letter case, on every system. A zeroed ModIndex is empty.
#pragma once

#include "base/zip.h"

enum { MOD_NAME_SIZE = 128, MOD_MAX_FILES = 2000 };
// In bytes: a zip or any one file, and all the files together.
enum { MOD_FILE_LIMIT = 64 * 1024 * 1024, MOD_TOTAL_LIMIT = 128 * 1024 * 1024 };

typedef struct ModFile {
    char name[MOD_NAME_SIZE]; // What it replaces, such as "selva/art/gun.png".
    char path[ZIP_NAME_SIZE]; // Where it is within the folder or the zip.
    ZipPlace place;           // In a folder, only its size and checksum are set.
} ModFile;

typedef struct ModIndex {
    ModFile *files; // In order of name, once it is finished.
    int count;
    uint64_t total; // Bytes.
} ModIndex;

// Hidden files, backups, notes such as a README, and what systems leave in folders.
bool mod_is_litter(const char *path);

// Adds a file unless it is litter. False if its path leads out, or the mod has grown too large.
bool mod_index_add(ModIndex *index, const char *path, ZipPlace place, Error *error);
bool mod_index_add_zip(ModIndex *index, Bytes zip, Error *error);
// Names the files, leaving out any folders wrapped round those that `pack` has.
void mod_index_finish(ModIndex *index, Reader pack);
void mod_index_free(ModIndex *index);

// NULL if there is none.
const ModFile *mod_index_find(const ModIndex *index, const char *name);

// Whether the path begins with one of the pack's own folders.
bool mod_starts_at_group(const char *path, Reader pack);
