// Zip files in memory, read and written by zlib's minizip.
#pragma once

#include "base/memory.h"

enum { ZIP_NAME_SIZE = 512, ZIP_MAX_ENTRIES = 10000 };

// Enough to find a file in its zip again.
typedef struct ZipPlace {
    uint64_t offset, index;
    uint64_t size;     // In bytes, unpacked.
    uint32_t checksum; // The CRC-32 of its contents.
} ZipPlace;

typedef bool ZipVisitor(void *user, const char *name, ZipPlace place, Error *error);

bool zip_is_one(Bytes file);
uint32_t zip_checksum(Bytes contents);

// Calls `visit` for each entry, until it returns false. Names are as the zip gives them.
bool zip_list(Bytes zip, ZipVisitor *visit, void *user, Error *error);
// It never unpacks more than `place.size` bytes. False if the entry is damaged or has a password.
bool zip_read(Bytes zip, ZipPlace place, Blob *out);

typedef struct ZipWriter ZipWriter;

ZipWriter *zip_begin(void);
void zip_add(ZipWriter *writer, const char *name, Bytes contents);
// Frees the writer. The same files in the same order always give the same bytes.
Blob zip_end(ZipWriter *writer);
