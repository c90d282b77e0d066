#include "shell/records/record_file.h"

#include "base/memory.h"

#include <SDL3/SDL.h>

const FileFormat record_file_format = {
    .name = "file of records", .signature = {'R', 'C', 'R', 'D'}, .version = 1};

static uint32_t field_count(const Field *schema) {
    uint32_t count = 0;
    while (schema[count].key) {
        count++;
    }
    return count;
}

// A number is brought into range, so that what is written can always be read.
void record_fields_write(Writer *writer, const Field *schema, const void *record) {
    write_unsigned(writer, field_count(schema));
    for (const Field *field = schema; field->key; field++) {
        if (field->type == FIELD_TEXT) {
            write_text(writer, field_address(field, record, 0));
        } else {
            write_signed(writer, int_clamp(field_get(field, record), field->min, field->max));
        }
    }
}

static bool read_field(Reader *reader, const Field *field, void *record) {
    if (field->type == FIELD_TEXT) {
        const size_t size = (size_t)field->max;
        return SDL_strlcpy(field_address(field, record, 0), read_text(reader), size) < size;
    }
    const int32_t value = read_signed(reader);
    field_set(field, record, value);
    return value >= field->min && value <= field->max;
}

bool record_fields_read(Reader *reader, const Field *schema, void *record, Error *error) {
    const uint32_t stored = read_unsigned(reader);
    uint32_t place = 0;
    for (const Field *field = schema; field->key; field++, place++) {
        if (place >= stored && field->type != FIELD_TEXT) {
            field_set(field, record, field->initial);
        } else if (place < stored && !read_field(reader, field, record) && !reader->failed) {
            return error_add(error_of(error, ERROR_DAMAGED),
                             "it is damaged: a '%s' is out of range", field->key);
        }
    }
    if (reader->failed) {
        return error_add(error_of(error, ERROR_DAMAGED), "it is damaged: a record is cut short");
    }
    return stored <= place ||
           error_add(error_of(error, ERROR_NEWER), "it has figures that need a newer release");
}

int record_file_count(const RecordSet *set) {
    return (record_set_count(set) + RECORDS_A_FILE - 1) / RECORDS_A_FILE;
}

Blob record_file_make(const RecordSet *set, int index) {
    int skipped = index * RECORDS_A_FILE;
    int left = int_min(RECORDS_A_FILE, record_set_count(set) - skipped);
    const size_t capacity = 2 * (size_t)left * sizeof(AnyRecord);
    Writer file = {.data = memory_new(capacity + 1, 1), .capacity = capacity};
    write_file_start(&file, &record_file_format);
    for (RecordKind kind = 0; kind < RECORD_KINDS; kind++) {
        const int count = set->lists[kind].count;
        for (int i = skipped; i < count && left > 0; i++, left--) {
            write_unsigned(&file, kind);
            record_fields_write(&file, record_types[kind].schema, record_set_at(set, kind, i));
        }
        skipped = int_max(0, skipped - count);
    }
    write_file_end(&file);
    return (Blob){.data = file.data, .size = file.size};
}

// With no set, it only checks them.
static bool read_records(Reader body, RecordSet *set, Error *error) {
    for (int count = 0; body.rest.size > 0; count++) {
        const uint32_t kind = read_unsigned(&body);
        AnyRecord record;
        SDL_zero(record); // An initialiser need only clear a union's first member.
        if (kind >= RECORD_KINDS) {
            return error_add(error_of(error, ERROR_NEWER),
                             "it has a kind of record that needs a newer release");
        }
        if (count == RECORDS_A_FILE) {
            return error_add(error_of(error, ERROR_TOO_LARGE), "it has more than %d records",
                             RECORDS_A_FILE);
        }
        if (!record_fields_read(&body, record_types[kind].schema, &record, error)) {
            return false;
        }
        if (set) {
            record_set_put(set, (RecordKind)kind, &record);
        }
    }
    return true;
}

bool record_file_read(Bytes file, RecordSet *set, Error *error) {
    Reader body;
    return read_file_start(&body, file, &record_file_format, error) &&
           read_records(body, NULL, error) && read_records(body, set, error);
}
