// The shared tables, as anyone may read them.
#pragma once

#include "hosts/server/schema.h"

#include <stdio.h>

enum { TABLES_A_PAGE = 100 };

// `table` is a plain name or a full one. Pages count from 1.
Answer tables_page(Database *database, const char *table, int page);
// Every table that has an entry, the newest first.
Answer tables_index(Database *database, int page);
Answer tables_replay(Database *database, int64_t id, OpenDays days);

// For the operator: a JSON line for each entry, with its name as it was typed.
void tables_list(Database *database, FILE *out);
