// The player's own files: settings, scores and replays, in one home folder.
// Trouble is logged and noted in the flags below, and never stops play.
#pragma once

#include "config/document.h"
#include "platform/platform.h"

typedef struct Storage {
    char home[PATH_SIZE]; // If it is "", nothing is read or saved.
    bool write_failed;    // Something could not be saved. This stays set.
    bool set_aside;     // A damaged file was moved away. The shell tells the player and clears it.
    ErrorSummary fault; // The first bad value in the latest faulty file. The shell reports it.
} Storage;

typedef struct StoragePath {
    char text[PATH_SIZE];
} StoragePath;

StoragePath storage_path(const Storage *storage, const char *name);

// Holds off other running copies across a load and a save. Undo with platform_unlock.
int storage_lock(const Storage *storage);

// Makes the file's folder if need be.
bool storage_write(Storage *storage, const char *name, Bytes bytes);
void storage_remove(const Storage *storage, const char *name);

// Reads a YAML file; a missing one is an empty document. A damaged one is first set aside as
// NAME.damaged-N. Returns NULL when the file must be left alone: it cannot be read or set aside.
YamlNode *storage_load(Storage *storage, const char *name);

// Writes the document, unless its `version` is beyond the given one: a newer release owns that
// file.
bool storage_save(Storage *storage, const char *name, YamlNode *root, int version);

// Logs the bad values that reading a file turned up, if any, and keeps the first in `fault`.
void storage_report(Storage *storage, const Error *error);

// Moves a file that parses but makes no sense out of the way.
bool storage_set_aside(Storage *storage, const char *name);
