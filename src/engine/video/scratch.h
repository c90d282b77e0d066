// Working memory for stb_truetype, so that drawing a new glyph allocates nothing.
#pragma once

#include <stdalign.h>
#include <stddef.h>

typedef struct Scratch {
    size_t used;
    alignas(16) unsigned char bytes[256 * 1024];
} Scratch;

// NULL when full. Everything is given back at once, by setting `used` to 0.
static inline void *scratch_take(Scratch *scratch, size_t size) {
    size = (size + 15) / 16 * 16;
    if (size > sizeof scratch->bytes - scratch->used) {
        return NULL;
    }
    scratch->used += size;
    return scratch->bytes + scratch->used - size;
}
