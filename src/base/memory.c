#include "base/memory.h"

#include <stdio.h>
#include <string.h>

static void *checked(void *memory) {
    if (!memory) {
        fputs("out of memory\n", stderr);
        abort();
    }
    return memory;
}

void *memory_new(size_t count, size_t size) {
    return checked(calloc(count ? count : 1, size));
}

void *memory_resize(void *memory, size_t count, size_t size) {
    return checked(realloc(memory, (count ? count : 1) * size));
}

// Its capacity is always the next power of two.
void *memory_make_room(void *array, int count, size_t item_size) {
    return count & (count - 1) ? array
                               : memory_resize(array, count ? 2 * (size_t)count : 1, item_size);
}

char *memory_copy_text(const char *text) {
    return (char *)blob_copy((Bytes){.data = (const uint8_t *)text, .size = strlen(text)}).data;
}

Blob blob_copy(Bytes bytes) {
    Blob blob = {0};
    blob_append(&blob, bytes);
    return blob;
}

void blob_append(Blob *blob, Bytes more) {
    blob->data = memory_resize(blob->data, blob->size + more.size + 1, 1);
    if (more.size > 0) {
        memcpy(blob->data + blob->size, more.data, more.size);
    }
    blob->size += more.size;
    blob->data[blob->size] = '\0';
}

void blob_append_text(Blob *blob, const char *text) {
    blob_append(blob, (Bytes){.data = (const uint8_t *)text, .size = strlen(text)});
}

void blob_free(Blob *blob) {
    free(blob->data);
    *blob = (Blob){0};
}
