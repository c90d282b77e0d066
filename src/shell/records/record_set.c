#include "shell/records/record_set.h"

#include "base/memory.h"

#include <SDL3/SDL.h>

static void *item_at(const RecordSet *set, RecordKind kind, int index) {
    return (char *)set->lists[kind].items + (size_t)index * record_types[kind].size;
}

const void *record_set_at(const RecordSet *set, RecordKind kind, int index) {
    return item_at(set, kind, index);
}

const void *record_set_find(const RecordSet *set, RecordKind kind, const void *subject) {
    const int place = hash_index_find(&set->lists[kind].places, record_key(kind, subject));
    return place == NOT_INDEXED ? NULL : item_at(set, kind, place);
}

const void *record_set_put(RecordSet *set, RecordKind kind, const void *record) {
    const RecordType *type = &record_types[kind];
    RecordList *list = &set->lists[kind];
    const Hash key = record_key(kind, record);
    const int place = hash_index_find(&list->places, key);
    if (place == NOT_INDEXED) {
        list->items = memory_make_room(list->items, list->count, type->size);
        hash_index_set(&list->places, key, list->count);
        return SDL_memcpy(item_at(set, kind, list->count++), record, type->size);
    }
    void *own = item_at(set, kind, place);
    AnyRecord before;
    SDL_memcpy(&before, own, type->size);
    type->join(own, record);
    return record_compare(kind, own, &before) != 0 ? own : NULL;
}

void record_set_put_all(RecordSet *set, const RecordSet *other) {
    for (RecordKind kind = 0; kind < RECORD_KINDS; kind++) {
        for (int i = 0; i < other->lists[kind].count; i++) {
            record_set_put(set, kind, item_at(other, kind, i));
        }
    }
}

int record_set_count(const RecordSet *set) {
    int count = 0;
    for (RecordKind kind = 0; kind < RECORD_KINDS; kind++) {
        count += set->lists[kind].count;
    }
    return count;
}

void record_set_index_replays(const RecordSet *set, HashIndex *names) {
    for (RecordKind kind = 0; kind < RECORD_KINDS; kind++) {
        for (int i = 0; i < set->lists[kind].count && record_types[kind].file_offset; i++) {
            hash_index_set(names, hash_text(record_replay(kind, item_at(set, kind, i))->replay), i);
        }
    }
}

void record_set_free(RecordSet *set) {
    for (RecordKind kind = 0; kind < RECORD_KINDS; kind++) {
        free(set->lists[kind].items);
        hash_index_free(&set->lists[kind].places);
    }
    *set = (RecordSet){0};
}
