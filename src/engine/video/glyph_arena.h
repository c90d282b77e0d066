// Working memory for stb_truetype, so that drawing a new glyph allocates nothing.
#pragma once

#include <stdalign.h>
#include <stddef.h>

typedef struct GlyphArena {
    size_t used;
    alignas(16) unsigned char bytes[256 * 1024];
} GlyphArena;

// NULL when full. Everything is given back at once, by setting `used` to 0.
static inline void *glyph_arena_take(GlyphArena *arena, size_t size) {
    size = (size + 15) / 16 * 16;
    if (size > sizeof arena->bytes - arena->used) {
        return NULL;
    }
    arena->used += size;
    return arena->bytes + arena->used - size;
}
