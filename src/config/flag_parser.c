#include "config/flag_parser.h"

#include "config/binder.h"

#include <stdio.h>
#include <string.h>

static const Field *find_flag(const Field *schema, const char *name, size_t length) {
    for (const Field *field = schema; field->key; field++) {
        size_t same = 0;
        while (same < length && name[same] == (field->key[same] == '_' ? '-' : field->key[same])) {
            same++;
        }
        if (same == length && !field->key[same]) {
            return field;
        }
    }
    return NULL;
}

static bool read_flag(const Field *field, const char *value, void *record, Error *error) {
    char flag[32];
    char wanted[200];
    snprintf(flag, sizeof flag, "--%s", field->key);
    for (char *letter = flag; *letter; letter++) {
        if (*letter == '_') {
            *letter = '-';
        }
    }
    if (!*value) {
        return error_add(error, "%s needs a value", flag);
    }
    binder_describe(field, wanted, sizeof wanted);
    const int32_t gathered = field->gathers ? field_get(field, record) : 0;
    if (!binder_read_value(field, value, record)) {
        return error_add(error, "%s takes %s, not '%.60s'", flag, wanted, value);
    }
    if (field->gathers) {
        field_set(field, record, gathered | 1 << field_get(field, record));
    }
    return true;
}

bool flags_parse(int count, char **arguments, const Field *schema, void *record,
                 const char **operand, Error *error) {
    schema_reset(schema, record);
    for (int i = 0; i < count; i++) {
        const char *flag = arguments[i];
        if (flag[0] != '-') {
            if (!operand || *operand) {
                return error_add(error, "unexpected argument '%s'", flag);
            }
            *operand = flag;
            continue;
        }
        const char *equals = strchr(flag, '=');
        const int length = (int)(equals ? (size_t)(equals - flag) : strlen(flag));
        const Field *field =
            flag[1] == '-' ? find_flag(schema, flag + 2, (size_t)length - 2) : NULL;
        if (!field) {
            return error_add(error, "unknown flag %.*s", length, flag);
        }
        const char *value = equals ? equals + 1 : "true";
        if (!equals && field->type != FIELD_BOOL) {
            value = i + 1 < count && strncmp(arguments[i + 1], "--", 2) != 0 ? arguments[++i] : "";
        }
        if (!read_flag(field, value, record, error)) {
            return false;
        }
    }
    return true;
}
