// 64-bit FNV-1a. State is fed to it as values, never as raw structs, so that padding and byte
// order cannot change the result.
#pragma once

#include "sim/rng.h"

#include <stddef.h>

typedef uint64_t Hash;

#define HASH_START UINT64_C(0xcbf29ce484222325)

Hash hash_bytes(const void *bytes, size_t size);
void hash_values(Hash *hash, const int32_t *values, size_t count);
void hash_rng(Hash *hash, const Rng *rng);

// HASH_FIELDS(hash, ball->x, ball->y, ball->size)
#define HASH_FIELDS(hash, ...)                                                                     \
    hash_values(hash, (const int32_t[]){__VA_ARGS__},                                              \
                sizeof((const int32_t[]){__VA_ARGS__}) / sizeof(int32_t))
