// Hashes the rules' state. It is fed in as values, never as raw structs, so that padding and byte
// order cannot change the result.
#pragma once

#include "base/fnv.h"
#include "sim/rng.h"

void hash_values(Hash *hash, const int32_t *values, size_t count);
void hash_rng(Hash *hash, const Rng *rng);

// Hashes any number of values, as in HASH_FIELDS(hash, ball->x, ball->y, ball->size).
#define HASH_FIELDS(hash, ...)                                                                     \
    hash_values(hash, (const int32_t[]){__VA_ARGS__},                                              \
                sizeof((const int32_t[]){__VA_ARGS__}) / sizeof(int32_t))
