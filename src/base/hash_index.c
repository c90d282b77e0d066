#include "base/hash_index.h"

#include "base/memory.h"

typedef struct HashSlot {
    Hash key;
    int place;
    bool is_used;
} HashSlot;

// Returns the slot that has the key, or the free one where it would go.
static HashSlot *slot_for(const HashIndex *index, Hash key) {
    const size_t mask = (size_t)index->capacity - 1;
    size_t at = (size_t)(key ^ key >> 32) & mask;
    while (index->slots[at].is_used && index->slots[at].key != key) {
        at = (at + 1) & mask;
    }
    return &index->slots[at];
}

static void grow(HashIndex *index) {
    const HashIndex old = *index;
    index->capacity = old.capacity ? 2 * old.capacity : 16;
    index->slots = memory_new((size_t)index->capacity, sizeof(HashSlot));
    for (int i = 0; i < old.capacity; i++) {
        if (old.slots[i].is_used) {
            *slot_for(index, old.slots[i].key) = old.slots[i];
        }
    }
    free(old.slots);
}

int hash_index_find(const HashIndex *index, Hash key) {
    const HashSlot *slot = index->capacity ? slot_for(index, key) : NULL;
    return slot && slot->is_used ? slot->place : NOT_INDEXED;
}

void hash_index_set(HashIndex *index, Hash key, int place) {
    if (2 * index->count >= index->capacity) {
        grow(index);
    }
    HashSlot *slot = slot_for(index, key);
    index->count += !slot->is_used;
    *slot = (HashSlot){.key = key, .place = place, .is_used = true};
}

void hash_index_free(HashIndex *index) {
    free(index->slots);
    *index = (HashIndex){0};
}
