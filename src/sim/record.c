// A record is its keys, once, as a tree; then its values in that order, list items one by one.
#include "sim/record.h"

#include <string.h>

enum { MAX_KEYS = 1024 };

static bool is_stored(const Field *field) {
    return field_is_number(field) || field->type == FIELD_RECORD || field->is_stored;
}

static void write_keys(Writer *writer, const Field *schema) {
    for (const Field *field = schema; field->key; field++) {
        if (is_stored(field)) {
            write_text(writer, field->key);
            if (field->fields) {
                write_keys(writer, field->fields);
            }
        }
    }
    write_text(writer, "");
}

static void write_values(Writer *writer, const Field *schema, const void *record) {
    for (const Field *field = schema; field->key; field++) {
        if (field_is_number(field)) {
            write_signed(writer, field_get(field, record));
        } else if (field->is_stored) {
            write_text(writer, field_address(field, record, 0));
        }
        for (int i = 0; i < field_item_count(field, record); i++) {
            write_values(writer, field->fields, field_address(field, record, i));
        }
    }
}

void record_write(Writer *writer, const Field *schema, const void *record) {
    write_keys(writer, schema);
    write_values(writer, schema, record);
}

// The stored keys in order. The members of keys[i] are those after it, up to ends[i].
typedef struct Layout {
    const Field *keys[MAX_KEYS];
    int ends[MAX_KEYS];
    int count;
    Reader *reader;
    Error *error;
} Layout;

static bool read_keys(Layout *layout, const Field *schema) {
    for (const char *key; *(key = read_text(layout->reader));) {
        const Field *field = schema_find(schema, key);
        if (!field || !is_stored(field) || layout->count == MAX_KEYS) {
            return error_add(error_of(layout->error, ERROR_NEWER),
                             "it uses '%.40s', which this release lacks", key);
        }
        const int index = layout->count++;
        layout->keys[index] = field;
        if (field->fields && !read_keys(layout, field->fields)) {
            return false;
        }
        layout->ends[index] = layout->count;
    }
    return true;
}

// False if it is out of range.
static bool read_value(Reader *reader, const Field *field, void *record) {
    if (field->is_stored) {
        const char *text = read_text(reader);
        const size_t size = strlen(text) + 1;
        return size <= (size_t)field->max && memcpy(field_address(field, record, 0), text, size);
    }
    const int32_t value = read_signed(reader);
    if (field->type != FIELD_NAMED && !field_accepts(field, value, NULL, NULL)) {
        return false;
    }
    field_set(field, record, value);
    return true;
}

static bool read_values(const Layout *layout, int first, int end, void *record) {
    for (int key = first; key < end; key = layout->ends[key]) {
        const Field *field = layout->keys[key];
        if (field->type != FIELD_RECORD && !read_value(layout->reader, field, record)) {
            return error_add(error_of(layout->error, ERROR_DAMAGED), "its '%s' is out of range",
                             field->key);
        }
        for (int i = 0; i < field_item_count(field, record); i++) {
            void *item = field_address(field, record, i);
            schema_reset(field->fields, item);
            if (!read_values(layout, key + 1, layout->ends[key], item)) {
                return false;
            }
        }
    }
    return true;
}

// Indexes into other lists can be judged only once every list has its final length.
static const Field *find_dangling(const Field *schema, const void *record, const Field *root_schema,
                                  const void *root) {
    const Field *found = NULL;
    for (const Field *field = schema; field->key && !found; field++) {
        if (field->type == FIELD_NAMED &&
            !field_accepts(field, field_get(field, record), root_schema, root)) {
            found = field;
        }
        for (int i = 0; i < field_item_count(field, record) && !found; i++) {
            const void *item = field_address(field, record, i);
            found = find_dangling(field->fields, item, root_schema, root);
        }
    }
    return found;
}

bool record_check_names(const Field *schema, const void *record, Error *error) {
    const Field *dangling = find_dangling(schema, record, schema, record);
    return !dangling ||
           error_add(error, "a '%s' is not among the %s", dangling->key, dangling->target);
}

bool record_read(Reader *reader, const Field *schema, void *record, Error *error) {
    Layout layout = {.reader = reader, .error = error};
    schema_reset(schema, record);
    if (!read_keys(&layout, schema) || !read_values(&layout, 0, layout.count, record)) {
        return false;
    }
    return reader->failed ? error_add(error_of(error, ERROR_DAMAGED), "its values are cut short")
                          : record_check_names(schema, record, error);
}

bool record_equals(const Field *schema, const void *a, const void *b) {
    bool same = true;
    for (const Field *field = schema; field->key && same; field++) {
        same = !field_is_number(field) || field_get(field, a) == field_get(field, b);
        for (int i = 0; same && i < field_item_count(field, a); i++) {
            same = record_equals(field->fields, field_address(field, a, i),
                                 field_address(field, b, i));
        }
    }
    return same;
}
