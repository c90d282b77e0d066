#include "sim/delta.h"

#include <string.h>

// A number begins with its width in WIDTH_BITS bits. From WIDE on, the rest of the width follows.
enum { WIDTH_BITS = 4, WIDE = 15, MORE_WIDTH_BITS = 5 };
// A fraction is in hundredths, or else it is ODD_FRACTION and then all of its bits.
enum { HUNDREDTHS_BITS = 7, ODD_FRACTION = 127, FRACTION_BITS = 16, MOST_FIELDS = 255 };

static Fixed from_hundredths(uint32_t hundredths) {
    return (Fixed)((hundredths * FIXED_ONE + 50) / 100);
}

static uint32_t count_fields(const Field *schema) {
    uint32_t count = 0;
    while (schema[count].key) {
        count++;
    }
    return count;
}

bool delta_differs(const Field *field, const void *before, const void *after) {
    if (field->type == FIELD_TEXT) {
        return strcmp(before ? field_address(field, before, 0) : "",
                      field_address(field, after, 0)) != 0;
    }
    const int32_t usual = field->type == FIELD_LIST ? field->min : field->initial;
    bool differs = field_is_number(field) &&
                   field_get(field, after) != (before ? field_get(field, before) : usual);
    for (int i = 0; i < field_item_count(field, after) && !differs; i++) {
        for (const Field *member = field->fields; member->key && !differs; member++) {
            differs = delta_differs(member, before ? field_address(field, before, i) : NULL,
                                    field_address(field, after, i));
        }
    }
    return differs;
}

typedef struct BitWriter {
    Writer *bytes;
    uint32_t count;
} BitWriter;

// The lowest bit goes first.
static void put_bits(BitWriter *out, uint32_t value, uint32_t count) {
    for (uint32_t i = 0; i < count; i++, out->count++) {
        if (out->count % 8 == 0) {
            write_raw(out->bytes, &(uint8_t){0}, 1);
        }
        if (!out->bytes->failed) {
            out->bytes->data[out->bytes->size - 1] |= (uint8_t)((value >> i & 1) << out->count % 8);
        }
    }
}

// Its highest bit is known from its width, and is left out.
static void put_number(BitWriter *out, uint32_t value) {
    const uint32_t width = value ? 32 - (uint32_t)__builtin_clz(value) : 0;
    put_bits(out, width < WIDE ? width : WIDE, WIDTH_BITS);
    if (width >= WIDE) {
        put_bits(out, width - WIDE, MORE_WIDTH_BITS);
    }
    put_bits(out, value, width ? width - 1 : 0);
}

static void put_fixed(BitWriter *out, uint32_t value) {
    const uint32_t fraction = value % FIXED_ONE;
    const uint32_t hundredths = (fraction * 100 + FIXED_ONE / 2) / FIXED_ONE;
    const bool is_odd = from_hundredths(hundredths) != (Fixed)fraction;
    put_number(out, value / FIXED_ONE);
    put_bits(out, fraction != 0, 1);
    if (fraction != 0) {
        put_bits(out, is_odd ? ODD_FRACTION : hundredths, HUNDREDTHS_BITS);
        put_bits(out, fraction, is_odd ? FRACTION_BITS : 0);
    }
}

static void put_members(BitWriter *out, const Field *schema, const void *before, const void *after);

// A list is written whole, with each item against the one before it.
static void put_field(BitWriter *out, const Field *field, const void *before, const void *after) {
    const char *member = field_address(field, after, 0);
    const uint32_t value = field_is_number(field) ? (uint32_t)field_get(field, after) : 0;
    switch (field->type) {
    case FIELD_BOOL:
        break;
    case FIELD_FIXED:
        put_fixed(out, value);
        break;
    case FIELD_COLOUR:
        put_bits(out, value, 32);
        break;
    case FIELD_TEXT:
        put_number(out, (uint32_t)strlen(member));
        for (; *member; member++) {
            put_bits(out, (uint8_t)*member, 8);
        }
        break;
    case FIELD_RECORD:
        put_number(out, count_fields(field->fields));
        put_members(out, field->fields, before ? field_address(field, before, 0) : NULL, member);
        break;
    case FIELD_LIST:
        put_number(out, count_fields(field->fields));
        put_number(out, value);
        for (int i = 0; i < (int)value; i++) {
            put_members(out, field->fields, i > 0 ? field_address(field, after, i - 1) : NULL,
                        field_address(field, after, i));
        }
        break;
    default:
        put_number(out, value);
    }
}

static void put_members(BitWriter *out, const Field *schema, const void *before,
                        const void *after) {
    for (const Field *field = schema; field->key; field++) {
        const bool differs = delta_differs(field, before, after);
        put_bits(out, differs, 1);
        if (differs) {
            put_field(out, field, before, after);
        }
    }
}

void delta_write(Writer *writer, const Field *schema, const void *before, const void *after) {
    BitWriter out = {.bytes = writer};
    put_number(&out, count_fields(schema));
    put_members(&out, schema, before, after);
}

typedef struct BitReader {
    Bytes bytes;
    size_t count; // It goes on past the end, where every bit is 0.
    Error *error;
} BitReader;

static uint32_t take_bits(BitReader *in, uint32_t count) {
    uint32_t value = 0;
    for (uint32_t i = 0; i < count; i++, in->count++) {
        if (in->count / 8 < in->bytes.size) {
            value |= (uint32_t)(in->bytes.data[in->count / 8] >> in->count % 8 & 1) << i;
        }
    }
    return value;
}

static uint32_t take_number(BitReader *in) {
    uint32_t width = take_bits(in, WIDTH_BITS);
    width += width == WIDE ? take_bits(in, MORE_WIDTH_BITS) : 0;
    if (width == 0 || width > 32) {
        return width == 0 ? 0 : UINT32_MAX;
    }
    return 1U << (width - 1) | take_bits(in, width - 1);
}

static uint32_t take_fixed(BitReader *in) {
    const uint32_t whole = take_number(in) * FIXED_ONE;
    if (!take_bits(in, 1)) {
        return whole;
    }
    const uint32_t hundredths = take_bits(in, HUNDREDTHS_BITS);
    return whole + (hundredths == ODD_FRACTION ? take_bits(in, FRACTION_BITS)
                                               : (uint32_t)from_hundredths(hundredths));
}

// Ranges only widen, so a value beyond one is a later release's.
static bool refuse(const BitReader *in, const Field *field) {
    return error_add(error_of(in->error, ERROR_NEWER),
                     "its '%s' is beyond what this release allows", field->key);
}

static bool set_number(const BitReader *in, const Field *field, uint32_t value, void *record) {
    if (!field_accepts(field, (int32_t)value, NULL, NULL)) {
        return refuse(in, field);
    }
    field_set(field, record, (int32_t)value);
    return true;
}

static bool take_text(BitReader *in, const Field *field, char *text) {
    const uint32_t length = take_number(in);
    if (length >= (uint32_t)field->max) {
        return refuse(in, field);
    }
    for (uint32_t i = 0; i < length; i++) {
        text[i] = (char)take_bits(in, 8);
    }
    text[length] = '\0';
    return true;
}

static bool take_members(BitReader *in, const Field *schema, uint32_t count, void *record);

static bool take_list(BitReader *in, const Field *field, void *record) {
    const uint32_t members = take_number(in);
    bool ok = set_number(in, field, take_number(in), record);
    for (int i = 0; ok && i < field_get(field, record); i++) {
        void *item = field_address(field, record, i);
        if (i == 0) {
            schema_reset(field->fields, item);
        } else {
            memcpy(item, field_address(field, record, i - 1), field->stride);
        }
        ok = take_members(in, field->fields, members, item);
    }
    return ok;
}

static bool take_field(BitReader *in, const Field *field, void *record) {
    switch (field->type) {
    case FIELD_BOOL:
        return set_number(in, field, !field_get(field, record), record);
    case FIELD_FIXED:
        return set_number(in, field, take_fixed(in), record);
    case FIELD_COLOUR:
        return set_number(in, field, take_bits(in, 32), record);
    case FIELD_TEXT:
        return take_text(in, field, field_address(field, record, 0));
    case FIELD_RECORD:
        return take_members(in, field->fields, take_number(in), field_address(field, record, 0));
    case FIELD_LIST:
        return take_list(in, field, record);
    default:
        return set_number(in, field, take_number(in), record);
    }
}

// `count` is how many fields the writer's schema had. Those that this one lacks matter only if
// used.
static bool take_members(BitReader *in, const Field *schema, uint32_t count, void *record) {
    const uint32_t known = count_fields(schema);
    bool ok = count <= MOST_FIELDS ||
              error_add(error_of(in->error, ERROR_DAMAGED), "it has too many keys");
    for (uint32_t i = 0; ok && i < count; i++) {
        if (take_bits(in, 1)) {
            ok = i < known ? take_field(in, &schema[i], record)
                           : error_add(error_of(in->error, ERROR_NEWER),
                                       "it uses something that this release lacks");
        }
    }
    return ok;
}

bool delta_read(Bytes bytes, const Field *schema, void *record, Error *error) {
    BitReader in = {.bytes = bytes, .error = error};
    return take_members(&in, schema, take_number(&in), record) &&
           ((in.count + 7) / 8 == bytes.size ||
            error_add(error_of(error, ERROR_DAMAGED), "its values do not end where it does"));
}
