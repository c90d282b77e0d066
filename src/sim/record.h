// A struct in binary form, by its schema: how a replay carries its options and its tuning.
// Keys are stored by name, so a record outlives changes to the struct. A key that the record lacks
// keeps its default; one that the schema lacks is an error.
#pragma once

#include "base/bytes.h"
#include "sim/schema.h"

void record_write(Writer *writer, const Field *schema, const void *record);

// Range-checks every value: records come from strangers.
bool record_read(Reader *reader, const Field *schema, void *record, Error *error);

// Whether every FIELD_NAMED still points at an item, which replacing a list can undo.
bool record_check_names(const Field *schema, const void *record, Error *error);

// Whether the two have the same numbers.
bool record_equals(const Field *schema, const void *a, const void *b);
