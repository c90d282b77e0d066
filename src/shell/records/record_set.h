// Records in memory, with one for each subject. A zeroed RecordSet is empty.
#pragma once

#include "base/hash_index.h"
#include "shell/records/record.h"

typedef struct RecordList {
    void *items;
    int count;
    HashIndex places; // By record_key.
} RecordList;

typedef struct RecordSet {
    RecordList lists[RECORD_KINDS];
} RecordSet;

// A record stays where it is until the next is put in.
const void *record_set_at(const RecordSet *set, RecordKind kind, int index);
// `subject` is a record of that kind whose required fields are filled in. NULL if there is none.
const void *record_set_find(const RecordSet *set, RecordKind kind, const void *subject);

// Joins the record in. Returns the set's record if that is new or has changed, and otherwise NULL.
const void *record_set_put(RecordSet *set, RecordKind kind, const void *record);
void record_set_put_all(RecordSet *set, const RecordSet *other);

int record_set_count(const RecordSet *set);
// Adds the hash_text of each replay's name to the index.
void record_set_index_replays(const RecordSet *set, HashIndex *names);
void record_set_free(RecordSet *set);
