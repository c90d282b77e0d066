// Bounded reading and writing of binary files. Neither owns its memory.
// Running past the end sets `failed` and is harmless, so a caller checks once, at the end.
#pragma once

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

typedef struct Bytes {
    const uint8_t *data;
    size_t size;
} Bytes;

typedef struct Writer {
    uint8_t *data;
    size_t size, capacity;
    bool failed;
} Writer;

typedef struct Reader {
    Bytes rest;
    bool failed;
    uint32_t version; // The version of the file's format, once read_file_start has read it.
} Reader;

void write_raw(Writer *writer, const void *data, size_t size);
void write_unsigned(Writer *writer, uint32_t value); // Writes 7 bits per byte, lowest first.
void write_signed(Writer *writer, int32_t value);    // Writes likewise, with the sign in bit 0.
void write_u64(Writer *writer, uint64_t value);      // Writes 8 bytes, lowest first.
void write_block(Writer *writer, Bytes block);       // Writes the size and then the bytes.
void write_text(Writer *writer, const char *text);   // Writes a block that ends with a NUL.

Bytes read_raw(Reader *reader, size_t size);
uint32_t read_unsigned(Reader *reader);
int32_t read_signed(Reader *reader);
uint64_t read_u64(Reader *reader);
Bytes read_block(Reader *reader);
const char *read_text(Reader *reader); // Points into the bytes; "" on failure.

// Each of our binary files is a four-letter signature, a version, a body and a checksum.
typedef struct FileFormat {
    const char *name;
    char signature[4];
    uint32_t version;
} FileFormat;

void write_file_start(Writer *writer, const FileFormat *format);
void write_file_end(Writer *writer);

bool file_has_signature(Bytes file, const FileFormat *format);

// Checks the signature, version and checksum, and leaves `body` at the start of the body.
bool read_file_start(Reader *body, Bytes file, const FileFormat *format, Error *error);
