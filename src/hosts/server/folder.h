// A folder's files, read whole into memory. The server opens no file on a request's say-so, so no
// path can lead out of its folders.
#pragma once

#include "base/memory.h"

enum { SERVER_PATH_SIZE = 4096 };

typedef struct FolderFile {
    char *name; // From the folder, with '/' between its parts.
    Blob contents;
} FolderFile;

typedef struct Folder {
    FolderFile *files;
    int count;
    size_t bytes;
} Folder;

bool file_read(const char *path, Blob *contents, Error *error);

// It leaves out symbolic links, and names that begin with a dot.
bool folder_read(Folder *folder, const char *path, Error *error);
void folder_free(Folder *folder);
