// The files in a folder of mods. Their names match in any letter case, on every system.
// A zeroed ModFolder has none.
#pragma once

#include "platform/platform.h"

enum { MOD_NAME_SIZE = 128, MAX_MOD_FILES = 2000 };

typedef struct ModFile {
    char name[MOD_NAME_SIZE]; // Its path within the folder, with / between the parts.
} ModFile;

typedef struct ModFolder {
    char path[PATH_SIZE];
    ModFile *files; // In order of name.
    int count;
} ModFolder;

// Leaves out hidden files, backups, and notes such as a README. On error it is left empty.
bool mod_folder_open(ModFolder *mods, const char *path, Error *error);
void mod_folder_close(ModFolder *mods);

// NULL if there is none.
const ModFile *mod_folder_find(const ModFolder *mods, const char *name);
// Reads the file, and sets `path` to its full path for use in messages.
bool mod_folder_read(const ModFolder *mods, const ModFile *file, Blob *out, char path[PATH_SIZE],
                     Error *error);
