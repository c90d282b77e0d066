// Builds one flat JSON object on one line. A zeroed Json is ready.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct Json {
    char text[4096]; // It holds a complete object after every call.
} Json;

void json_number(Json *json, const char *key, int64_t value);
void json_bool(Json *json, const char *key, bool value);

// A NULL value is written as null. Bytes that are not UTF-8 become U+FFFD.
void json_text(Json *json, const char *key, const char *value);

// An array of those names whose bits are set. They must need no escaping.
void json_names(Json *json, const char *key, const char *const *names, int32_t bits);
