#include "support/levels.h"

#include "app/registry.h"
#include "support/check.h"

#include <SDL3/SDL.h>

static int32_t any_value(const Field *field, Rng *rng, Filling filling) {
    if (field->type == FIELD_CHOICE) {
        return rng_below(rng, names_count(field->choices));
    }
    if (field->type == FIELD_COLOUR) {
        return (int32_t)(rng_next(rng) | 0xff);
    }
    if (field->type == FIELD_LIST && filling != FILL_SOME) {
        return filling == FILL_ALL ? int_clamp(2, field->min, field->max) : field->max;
    }
    const int64_t value =
        field->min + (int64_t)(rng_next(rng) % ((int64_t)field->max - field->min + 1));
    const int64_t rounded = (value * 100 / FIXED_ONE * FIXED_ONE + 50) / 100;
    return field->type == FIELD_FIXED && filling == FILL_FULLEST
               ? int_max(field->min, (int32_t)rounded)
               : (int32_t)value;
}

void levels_fill(const Field *schema, void *record, Rng *rng, Filling filling) {
    for (const Field *field = schema; field->key; field++) {
        if (filling == FILL_SOME && rng_below(rng, 2)) {
            continue;
        }
        if (field->type == FIELD_TEXT) {
            char *text = field_address(field, record, 0);
            const int letters =
                filling == FILL_FULLEST ? (field->max - 1) / 4 : 1 + rng_below(rng, 8);
            memset(text, 0, (size_t)field->max);
            for (int i = 0; i < letters; i++) {
                SDL_strlcat(text, rng_below(rng, 2) ? "Ñ" : "Z", (size_t)field->max);
            }
        } else if (field_is_number(field)) {
            field_set(field, record, any_value(field, rng, filling));
        }
        for (int i = 0; i < field_item_count(field, record); i++) {
            if (field->type == FIELD_LIST) {
                schema_reset(field->fields, field_address(field, record, i));
            }
            levels_fill(field->fields, field_address(field, record, i), rng, filling);
        }
    }
}

Blob levels_link(const Resources *resources, const char *yaml) {
    CustomLevel level = {0};
    Error error = {0};
    custom_level_read(&level, resources, registry_games,
                      (LevelSource){.bytes = text_bytes(yaml), .name = "level.yaml"}, &error);
    assert_string_equal(error.text, "");
    const Blob link = custom_level_link(&level, resources, &error);
    custom_level_close(&level);
    return link;
}
