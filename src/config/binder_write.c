// The binder's other direction: from a struct into a YAML map.
#include "config/binder.h"

#include <stdio.h>
#include <string.h>

void binder_write_field(YamlNode *map, const Field *field, const void *record) {
    static const char *const booleans[] = {"false", "true"};
    if (field->type == FIELD_TEXT) {
        document_set(map, field->key, field_address(field, record, 0), true);
        return;
    }
    const int32_t value = field_get(field, record);
    const char *const *names = field->type == FIELD_BOOL ? booleans : field->choices;
    char number[16];
    snprintf(number, sizeof number, "%d", (int)value);
    document_set(map, field->key, names ? names[value] : number, false);
}

static bool differs(const Field *field, const void *a, const void *b) {
    if (field->type == FIELD_TEXT) {
        return strcmp(field_address(field, a, 0), field_address(field, b, 0)) != 0;
    }
    if (field->type == FIELD_RECORD) {
        return binder_differs(field->fields, field_address(field, a, 0),
                              field_address(field, b, 0));
    }
    return field->type != FIELD_LIST && field_is_number(field) &&
           field_get(field, a) != field_get(field, b);
}

bool binder_differs(const Field *schema, const void *a, const void *b) {
    const Field *field = schema;
    while (field->key && !differs(field, a, b)) {
        field++;
    }
    return field->key != NULL;
}

void binder_write_changes(YamlNode *map, const Field *schema, const void *now, const void *saved) {
    for (const Field *field = schema; field->key; field++) {
        if (saved && !differs(field, now, saved)) {
            continue;
        }
        if (field->type == FIELD_RECORD) {
            binder_write_changes(document_group(map, field->key, YAML_MAP), field->fields,
                                 field_address(field, now, 0),
                                 saved ? field_address(field, saved, 0) : NULL);
        } else {
            binder_write_field(map, field, now);
        }
    }
}
