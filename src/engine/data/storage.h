// The player's own files: settings, records and replays, in one home folder.
// Trouble is logged and noted in the flags below, and never stops play.
#pragma once

#include "base/phrase.h"
#include "config/document.h"
#include "platform/platform.h"

typedef struct Storage {
    char home[PATH_SIZE]; // If it is "", nothing is read or saved.
    bool is_read_only;    // Nothing is written, removed or set aside.
    bool write_failed;    // Something could not be saved. This stays set.
    // The shell tells the player of each of these, and clears it.
    ErrorSummary refusal; // Why the latest file that could not be used was not.
    bool set_aside;       // That file was moved away.
    ErrorSummary fault;   // The first bad value in the latest faulty file.
} Storage;

typedef struct StoragePath {
    char text[PATH_SIZE];
} StoragePath;

StoragePath storage_path(const Storage *storage, const char *name);

// Holds off other running copies across a load and a save. Undo with platform_unlock.
int storage_lock(const Storage *storage);

ReadResult storage_read(const Storage *storage, const char *name, size_t limit, Blob *out,
                        Error *error);
// The files in a folder whose names have that ending. The caller frees the list.
Names storage_list(const Storage *storage, const char *folder, const char *ending);
// Makes the file's folder if need be.
bool storage_write(Storage *storage, const char *name, Bytes bytes);
void storage_remove(const Storage *storage, const char *name);

// A write that play does not wait for, since a slow disk can take many frames over one.
typedef struct LaterWrite {
    Storage *storage;
    Phrase name;
    Phrase replaced; // A file to remove once this one is safe; "" for none.
    Bytes bytes;     // They must last until it is finished.

    SDL_Thread *thread;
    Error error;
} LaterWrite;

void storage_begin_write(LaterWrite *write);
// Waits for any write that has been begun. False if that failed.
bool storage_finish_write(LaterWrite *write);

// Reads a YAML file; a missing one is an empty document. A damaged one is first set aside as
// NAME.damaged-N. Returns NULL when the file must be left alone: it cannot be read or set aside.
YamlNode *storage_load(Storage *storage, const char *name);

// False if the document's `version` is beyond the given one: a newer release owns that file.
bool storage_check_version(const YamlNode *root, const char *name, int version, Error *error);
// Writes the document, unless a newer release owns it.
bool storage_save(Storage *storage, const char *name, YamlNode *root, int version);

// Logs the bad values that reading a file turned up, if any, and keeps the first in `fault`.
void storage_report(Storage *storage, const Error *error);

// Logs why a file cannot be used, and keeps that in `refusal`. The file is moved to NAME.damaged-N,
// unless it is a newer release's or could not be read.
void storage_refuse(Storage *storage, const char *name, const Error *error);

// Copies a file to NAME.WHY-N, with the first number that is free.
bool storage_copy_aside(Storage *storage, const char *name, const char *why);
