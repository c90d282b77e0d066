// The shared tables, in DATA/scores.sqlite. A Tables is one connection, for one thread.
#pragma once

#include "hosts/server/answer.h"
#include "hosts/server/judge.h"

#include <stdio.h>

typedef struct Tables {
    struct sqlite3 *database;
} Tables;

// Makes the database if it is missing and `may_create`.
bool tables_open(Tables *tables, const char *folder, bool may_create, Error *error);
void tables_close(Tables *tables);

// The entry is on the disk by the time this answers 201.
Answer tables_add(Tables *tables, const Submission *submission, const Verdict *verdict);

// `page` counts from 1.
Answer tables_page(Tables *tables, const char *table, int page);
Answer tables_replay(Tables *tables, int64_t id);

// For the operator: a JSON line for each entry, and the removal of one.
bool tables_list(Tables *tables, FILE *out, Error *error);
bool tables_remove(Tables *tables, int64_t id, Error *error);
