// Finds an item's place in a list by a 64-bit hash of its key. Two keys with one hash are taken to
// be the same. A zeroed HashIndex is empty.
#pragma once

#include "base/fnv.h"

enum { NOT_INDEXED = -1 };

typedef struct HashIndex {
    struct HashSlot *slots;
    int count, capacity; // The capacity is 0 or a power of two, and at least twice the count.
} HashIndex;

int hash_index_find(const HashIndex *index, Hash key);
void hash_index_set(HashIndex *index, Hash key, int place);
void hash_index_free(HashIndex *index);
