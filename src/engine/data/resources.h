// The program's read-only files, by name ("selva/art/gun.svg"): a pack, under an optional folder
// of mods.
#pragma once

#include "platform/platform.h"
#include "sim/schema.h"

enum { RESOURCE_NAME_SIZE = 96, RESOURCE_LIMIT = 8 * 1024 * 1024 };

#define RESOURCE_FONT "shell/font.ttf"

// A pack's body is a name and a block for each file.
extern const FileFormat pack_format;

typedef struct Resources {
    Blob pack;
    Reader files;
    char mods[PATH_SIZE]; // "" for none.
} Resources;

// Takes over the pack's memory, even on failure.
bool resources_open(Resources *resources, Blob pack, Error *error);
void resources_close(Resources *resources);

// The stock file, which lives as long as the resources do. `data` is NULL if there is none.
Bytes resources_find(const Resources *resources, const char *name);

// The mod folder's file of that name. `path` is set to where it was looked for.
ReadResult resources_read_mod(const Resources *resources, const char *name, Blob *out,
                              char path[PATH_SIZE], Error *error);

// Binds a stock YAML file to a struct, and then the mod's over it, which sets `modded`.
// With `modded` NULL, mods are ignored.
bool resources_bind(const Resources *resources, const char *name, const Field *schema, void *record,
                    bool *modded, Error *error);
