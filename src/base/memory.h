// Allocation that cannot fail: running out of memory ends the program with a message.
// Release with free().
#pragma once

#include "base/bytes.h"

#include <stdlib.h>

// The new memory is zeroed.
void *memory_new(size_t count, size_t size);
void *memory_resize(void *memory, size_t count, size_t size);
// Returns the array with room for one more item than `count`. It must have grown only this way.
void *memory_make_room(void *array, int count, size_t item_size);
char *memory_copy_text(const char *text);

// Marks a function that no game's first screen calls. The site fetches it, and all that only it
// calls, after that screen is up: see scripts/first-part.js.
#define LOADED_LATER __attribute__((noinline, used))

#define NEW(Type) ((Type *)memory_new(1, sizeof(Type)))

// Bytes that the holder owns, followed by a NUL that `size` does not count.
typedef struct Blob {
    uint8_t *data;
    size_t size;
} Blob;

Blob blob_copy(Bytes bytes);
void blob_append(Blob *blob, Bytes more);
void blob_append_text(Blob *blob, const char *text);
void blob_free(Blob *blob);

static inline Bytes blob_bytes(Blob blob) {
    return (Bytes){.data = blob.data, .size = blob.size};
}
