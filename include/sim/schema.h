// A schema describes a struct as a table of fields: key, type, range and default.
// The YAML binder and the replay format both work from it, so no file needs a parser of its own.
#pragma once

#include "sim/fixed.h"

#include <stdbool.h>
#include <stddef.h>

typedef enum FieldType {
    FIELD_INT,    // int32_t
    FIELD_FIXED,  // Fixed, written as a decimal
    FIELD_BOOL,   // bool
    FIELD_CHOICE, // int32_t index, written as one of `choices`
    FIELD_COLOUR, // uint32_t 0xRRGGBBAA, written as "#rrggbb"
    FIELD_NAMED,  // int32_t index into the top-level list `target`, written as that item's name
    FIELD_TEXT,   // char[max]. Rules must not depend on it, and replays seldom hold it.
    FIELD_NODE,   // const YamlNode *, for the caller to interpret. Not for tuning.
    FIELD_RECORD, // a struct described by `fields`
    FIELD_LIST,   // min to max structs described by `fields`, and an int32_t count
} FieldType;

// A schema is an array of these that ends with {0}.
typedef struct Field {
    const char *key;
    FieldType type;
    bool required;
    bool gathers;    // A flag's choice that may be given several times. It holds a bit for each.
    bool is_stored;  // A text that goes into replays and links.
    uint32_t offset; // Bytes from the start of the struct.
    int32_t min, max;
    // The default. It also serves replays recorded before the key existed, so never change it once
    // it has been released.
    int32_t initial;
    uint32_t stride;       // Bytes from one item of a list to the next.
    uint32_t count_offset; // Bytes from the start of the struct to a list's count.
    const struct Field *fields;
    const char *const *choices; // Ends with NULL.
    const char *target;
} Field;

// Each macro fills in one Field, keyed by the member's name: {INT_FIELD(Tuning, lives, 1, 9, 3)}
#define MEMBER_FIELD(Type, member, field_type)                                                     \
    .key = #member, .type = (field_type), .offset = offsetof(Type, member)
#define INT_FIELD(Type, member, low, high, value)                                                  \
    MEMBER_FIELD(Type, member, FIELD_INT), .min = (low), .max = (high), .initial = (value)
#define FIXED_FIELD(Type, member, low, high, value)                                                \
    MEMBER_FIELD(Type, member, FIELD_FIXED), .min = FIXED(low), .max = FIXED(high),                \
                                             .initial = FIXED(value)
#define BOOL_FIELD(Type, member, value)                                                            \
    MEMBER_FIELD(Type, member, FIELD_BOOL), .max = 1, .initial = (value)
#define CHOICE_FIELD(Type, member, names, value)                                                   \
    MEMBER_FIELD(Type, member, FIELD_CHOICE), .choices = (names), .initial = (value)
#define COLOUR_FIELD(Type, member, value)                                                          \
    MEMBER_FIELD(Type, member, FIELD_COLOUR), .min = INT32_MIN, .max = INT32_MAX,                  \
                                              .initial = (int32_t)(value)
#define NAMED_FIELD(Type, member, list) MEMBER_FIELD(Type, member, FIELD_NAMED), .target = (list)
#define TEXT_FIELD(Type, member)                                                                   \
    MEMBER_FIELD(Type, member, FIELD_TEXT), .max = sizeof(((Type *)0)->member)
#define STORED_TEXT_FIELD(Type, member) TEXT_FIELD(Type, member), .is_stored = true
#define NODE_FIELD(Type, member) MEMBER_FIELD(Type, member, FIELD_NODE)
#define RECORD_FIELD(Type, member, schema)                                                         \
    MEMBER_FIELD(Type, member, FIELD_RECORD), .fields = (schema)
// The array `member` goes with a count called `member_count`.
#define LIST_FIELD(Type, member, schema, fewest)                                                   \
    MEMBER_FIELD(Type, member, FIELD_LIST),                                                        \
        .fields = (schema), .min = (fewest), .stride = sizeof(((Type *)0)->member[0]),             \
        .max = sizeof(((Type *)0)->member) / sizeof(((Type *)0)->member[0]),                       \
        .count_offset = offsetof(Type, member##_count)

// True for the types that hold one number. A list's number is its count.
bool field_is_number(const Field *field);
// How many records it holds: a list's count, 1 for a record, and otherwise 0.
int field_item_count(const Field *field, const void *record);
int32_t field_get(const Field *field, const void *record);
void field_set(const Field *field, void *record, int32_t value);

// The member itself or, for a list, its item at `index`. As with strchr, constness is the caller's.
void *field_address(const Field *field, const void *record, int index);

// Whether `value` is in range. `root` is the whole struct, which FIELD_NAMED points into.
bool field_accepts(const Field *field, int32_t value, const Field *root_schema, const void *root);

const Field *schema_find(const Field *schema, const char *key);

// Gives every field its default. A list gets its fewest items, each with defaults.
void schema_reset(const Field *schema, void *record);

// The length of a list of names that ends with NULL. A NULL list has length 0.
int names_count(const char *const *names);
