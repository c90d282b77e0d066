#include "config/binder.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

typedef struct Binder {
    const Field *root_schema;
    void *root;
    const char *file;
    Error *error;
} Binder;

// Even indexes are false and odd ones true.
static const char *const booleans[] = {"false", "true", "no", "yes", "off", "on", NULL};

int binder_find_name(const char *const *names, const char *name) {
    for (int i = 0; names && names[i]; i++) {
        if (strcasecmp(names[i], name) == 0) {
            return i;
        }
    }
    return -1;
}

void binder_join_names(const char *const *names, char *out, size_t size) {
    out[0] = '\0';
    for (int i = 0; names && names[i]; i++) {
        const size_t used = strlen(out);
        snprintf(out + used, size - used, "%s%s", i ? ", " : "", names[i]);
    }
}

// Reads a decimal as a multiple of `unit`, in integers: every machine and locale must agree.
static bool parse_decimal(const char *text, int64_t unit, int32_t *value) {
    const int64_t sign = *text == '-' ? -1 : 1;
    const int64_t limit = INT64_C(1000000000000);
    int64_t digits = 0;
    int64_t divisor = 1;
    bool any = false;
    if (*text == '-' || *text == '+') {
        text++;
    }
    for (; isdigit((unsigned char)*text) && digits < limit; text++, any = true) {
        digits = digits * 10 + (*text - '0');
    }
    if (*text == '.' && unit > 1) {
        for (text++; isdigit((unsigned char)*text); text++, any = true) {
            if (digits < limit && divisor < limit) {
                digits = digits * 10 + (*text - '0');
                divisor *= 10;
            }
        }
    }
    const int64_t scaled = (digits * unit + divisor / 2) / divisor;
    *value = (int32_t)(sign * (scaled < INT32_MAX ? scaled : INT32_MAX));
    return any && *text == '\0' && scaled <= INT32_MAX;
}

static bool parse_colour(const char *text, int32_t *value) {
    if (text[0] != '#' || strlen(text) != 7) {
        return false;
    }
    char *end;
    *value = (int32_t)((uint32_t)strtoul(text + 1, &end, 16) << 8 | 0xff);
    return isxdigit((unsigned char)text[1]) && *end == '\0';
}

static int32_t find_named(const Binder *binder, const Field *field, const char *name) {
    const Field *list = schema_find(binder->root_schema, field->target);
    for (int i = 0; i < field_get(list, binder->root); i++) {
        const void *item = field_address(list, binder->root, i);
        if (strcasecmp(field_address(&list->fields[0], item, 0), name) == 0) {
            return i;
        }
    }
    return -1;
}

static bool parse_number(const Binder *binder, const Field *field, const char *text,
                         int32_t *value) {
    switch (field->type) {
    case FIELD_INT:
        return parse_decimal(text, 1, value);
    case FIELD_FIXED:
        return parse_decimal(text, FIXED_ONE, value);
    case FIELD_COLOUR:
        return parse_colour(text, value);
    case FIELD_BOOL:
        *value = binder_find_name(booleans, text) % 2;
        return true;
    case FIELD_NAMED:
        *value = find_named(binder, field, text);
        return true;
    default:
        *value = binder_find_name(field->choices, text);
        return true;
    }
}

void binder_describe(const Field *field, char *out, size_t size) {
    char names[160];
    switch (field->type) {
    case FIELD_INT:
        snprintf(out, size, "a whole number from %d to %d", (int)field->min, (int)field->max);
        break;
    case FIELD_FIXED:
        snprintf(out, size, "a number from %g to %g, with a point for decimals",
                 round(field->min * 1e3 / FIXED_ONE) / 1e3,
                 round(field->max * 1e3 / FIXED_ONE) / 1e3);
        break;
    case FIELD_BOOL:
        snprintf(out, size, "%s", "true or false");
        break;
    case FIELD_CHOICE:
        binder_join_names(field->choices, names, sizeof names);
        snprintf(out, size, "one of %s", names);
        break;
    case FIELD_COLOUR:
        snprintf(out, size, "%s", "a colour in quotes, such as \"#ff8a30\"");
        break;
    case FIELD_NAMED:
        snprintf(out, size, "the name of one of the %s", field->target);
        break;
    case FIELD_TEXT:
        snprintf(out, size, "text of at most %d bytes", (int)field->max - 1);
        break;
    case FIELD_LIST:
        snprintf(out, size, "a list of %d to %d items", (int)field->min, (int)field->max);
        break;
    default:
        snprintf(out, size, "%s", "a group of 'key: value' lines");
    }
}

static bool refuse(const Binder *binder, const Field *field, const YamlNode *node) {
    char wanted[200];
    binder_describe(field, wanted, sizeof wanted);
    if (node->kind != YAML_TEXT) {
        return error_at(error_of(binder->error, ERROR_BAD_VALUE), binder->file, node->line,
                        "'%s' must be %s", field->key, wanted);
    }
    return error_at(error_of(binder->error, ERROR_BAD_VALUE), binder->file, node->line,
                    "'%s' must be %s, not '%.40s'", field->key, wanted, node->text);
}

static bool read_field(const Binder *binder, const Field *field, const YamlNode *node,
                       void *record);

static bool has_required(const Binder *binder, const Field *schema, const YamlNode *map) {
    bool ok = true;
    for (const Field *field = schema; field->key; field++) {
        const bool shorthand = map->kind != YAML_MAP && field == schema;
        if (field->required && !shorthand && !document_find(map, field->key)) {
            ok = error_at(binder->error, binder->file, map->line, "'%s' is missing", field->key);
        }
    }
    return ok;
}

static bool read_map(const Binder *binder, const Field *schema, const YamlNode *map, void *record) {
    bool ok = has_required(binder, schema, map);
    for (const YamlNode *member = map->first; member; member = member->next) {
        const Field *field = schema;
        while (field->key && strcasecmp(field->key, member->key) != 0) {
            field++;
        }
        if (!field->key) {
            ok = error_at(error_of(binder->error, ERROR_UNKNOWN_KEY), binder->file, member->line,
                          "unknown key '%.40s'", member->key);
        } else if (document_find(map, member->key) != member) {
            ok = error_at(binder->error, binder->file, member->line, "'%s' is given twice",
                          field->key);
        } else {
            ok &= read_field(binder, field, member, record);
        }
    }
    return ok;
}

static bool read_list(const Binder *binder, const Field *field, const YamlNode *list,
                      void *record) {
    int count = 0;
    for (const YamlNode *item = list->first; item; item = item->next) {
        count++;
    }
    if (list->kind != YAML_LIST || count < field->min || count > field->max) {
        return refuse(binder, field, list);
    }
    field_set(field, record, count);
    bool ok = true;
    int index = 0;
    for (const YamlNode *item = list->first; item; item = item->next) {
        void *target = field_address(field, record, index++);
        schema_reset(field->fields, target);
        if (item->kind == YAML_MAP) {
            ok &= read_map(binder, field->fields, item, target);
        } else {
            ok &= has_required(binder, field->fields, item);
            ok &= read_field(binder, &field->fields[0], item, target);
        }
    }
    return ok;
}

static bool read_field(const Binder *binder, const Field *field, const YamlNode *node,
                       void *record) {
    void *member = field_address(field, record, 0);
    int32_t value;
    switch (field->type) {
    case FIELD_NODE:
        *(const YamlNode **)member = node;
        return true;
    case FIELD_LIST:
        return read_list(binder, field, node, record);
    case FIELD_RECORD:
        return node->kind == YAML_MAP ? read_map(binder, field->fields, node, member)
                                      : refuse(binder, field, node);
    case FIELD_TEXT:
        if (node->kind != YAML_TEXT || strlen(node->text) >= (size_t)field->max) {
            return refuse(binder, field, node);
        }
        snprintf(member, (size_t)field->max, "%s", node->text);
        return true;
    default:
        if (node->kind != YAML_TEXT || !parse_number(binder, field, node->text, &value) ||
            !field_accepts(field, value, binder->root_schema, binder->root)) {
            return refuse(binder, field, node);
        }
        field_set(field, record, value);
        return true;
    }
}

bool binder_read(const YamlNode *map, const Field *schema, void *record, const char *file,
                 Error *error) {
    if (map->kind != YAML_MAP) {
        return error_at(error_of(error, ERROR_SYNTAX), file, map->line,
                        "expected a group of 'key: value' lines");
    }
    const Binder binder = {.root_schema = schema, .root = record, .file = file, .error = error};
    return read_map(&binder, schema, map, record);
}

bool binder_read_value(const Field *field, const char *text, void *record) {
    Error ignored = {0};
    const Binder binder = {.file = "", .error = &ignored};
    return read_field(&binder, field, &(YamlNode){.text = (char *)text}, record);
}

bool binder_read_text(Bytes text, const Field *schema, void *record, const char *file,
                      Error *error) {
    YamlNode *root = document_parse(text, file, error);
    const bool ok = root && binder_read(root, schema, record, file, error);
    document_free(root);
    return ok;
}
