// Moves values between a YAML map and a struct, by the struct's schema.
#pragma once

#include "config/document.h"
#include "sim/schema.h"

// Sets the fields that the map mentions and leaves the rest, so files can be laid over one another.
// A list is replaced whole, and an item that is not a map stands for its first field.
// Each fault adds "file:line: cause" to the error and costs only its own value.
bool binder_read(const YamlNode *map, const Field *schema, void *record, const char *file,
                 Error *error);

// Parses, then reads. Not for schemas with a FIELD_NODE, which would outlive its document.
bool binder_read_text(Bytes text, const Field *schema, void *record, const char *file,
                      Error *error);

// Sets one field from a piece of text, such as a command-line argument. False if it does not suit.
bool binder_read_value(const Field *field, const char *text, void *record);

// Puts into words what the field takes, such as "a whole number from 1 to 9".
void binder_describe(const Field *field, char *out, size_t size);

// Writes one int, bool, choice or text field into the map.
void binder_write_field(YamlNode *map, const Field *field, const void *record);

// Whether the two differ in any field that binder_write_changes would write.
bool binder_differs(const Field *schema, const void *a, const void *b);

// Writes each field in which `now` differs from `saved`, including those of nested records.
// With no `saved` it writes them all.
void binder_write_changes(YamlNode *map, const Field *schema, const void *now, const void *saved);

// The index of a name in a NULL-ended list, in any letter case; -1 if it is not there.
int binder_find_name(const char *const *names, const char *name);

// Joins the names with commas, as in "easy, normal, hard".
void binder_join_names(const char *const *names, char *out, size_t size);
