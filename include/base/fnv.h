// The 64-bit FNV-1a hash, which checks files and the rules' state.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef uint64_t Hash;

#define HASH_START UINT64_C(0xcbf29ce484222325)

static inline Hash hash_add_byte(Hash hash, uint8_t byte) {
    return (hash ^ byte) * UINT64_C(0x100000001b3);
}

static inline Hash hash_bytes(const void *bytes, size_t size) {
    Hash hash = HASH_START;
    for (size_t i = 0; i < size; i++) {
        hash = hash_add_byte(hash, ((const uint8_t *)bytes)[i]);
    }
    return hash;
}

// The NUL is taken in too, so that "ab" and then "c" differ from "a" and then "bc".
static inline Hash hash_add_text(Hash hash, const char *text) {
    do {
        hash = hash_add_byte(hash, (uint8_t)*text);
    } while (*text++);
    return hash;
}

static inline Hash hash_text(const char *text) {
    return hash_add_text(HASH_START, text);
}
