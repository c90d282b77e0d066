#include "sim/schema.h"

#include <string.h>

bool field_is_number(const Field *field) {
    return field->type != FIELD_TEXT && field->type != FIELD_NODE && field->type != FIELD_RECORD;
}

void *field_address(const Field *field, const void *record, int index) {
    return (char *)record + field->offset + (size_t)index * field->stride;
}

static uint32_t number_offset(const Field *field) {
    return field->type == FIELD_LIST ? field->count_offset : field->offset;
}

int32_t field_get(const Field *field, const void *record) {
    const void *number = (const char *)record + number_offset(field);
    return field->type == FIELD_BOOL ? *(const bool *)number : *(const int32_t *)number;
}

int field_item_count(const Field *field, const void *record) {
    return field->type == FIELD_LIST ? field_get(field, record) : field->type == FIELD_RECORD;
}

void field_set(const Field *field, void *record, int32_t value) {
    void *number = (char *)record + number_offset(field);
    if (field->type == FIELD_BOOL) {
        *(bool *)number = value != 0;
    } else {
        *(int32_t *)number = value;
    }
}

bool field_accepts(const Field *field, int32_t value, const Field *root_schema, const void *root) {
    switch (field->type) {
    case FIELD_CHOICE:
        return value >= 0 && value < names_count(field->choices);
    case FIELD_NAMED:
        return value >= 0 && value < field_get(schema_find(root_schema, field->target), root);
    default:
        return value >= field->min && value <= field->max;
    }
}

const Field *schema_find(const Field *schema, const char *key) {
    for (const Field *field = schema; field->key; field++) {
        if (strcmp(field->key, key) == 0) {
            return field;
        }
    }
    return NULL;
}

void schema_reset(const Field *schema, void *record) {
    for (const Field *field = schema; field->key; field++) {
        void *member = field_address(field, record, 0);
        switch (field->type) {
        case FIELD_TEXT:
            memset(member, 0, (size_t)field->max);
            break;
        case FIELD_NODE:
            *(const void **)member = NULL;
            break;
        case FIELD_RECORD:
            schema_reset(field->fields, member);
            break;
        case FIELD_LIST:
            field_set(field, record, field->min);
            for (int i = 0; i < field->min; i++) {
                schema_reset(field->fields, field_address(field, record, i));
            }
            break;
        default:
            field_set(field, record, field->initial);
        }
    }
}

int names_count(const char *const *names) {
    int count = 0;
    while (names && names[count]) {
        count++;
    }
    return count;
}
