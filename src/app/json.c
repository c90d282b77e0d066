#include "app/json.h"

#include "base/phrase.h"

#include <SDL3/SDL_stdinc.h>

static void add_member(Json *json, const char *key, const char *value) {
    const size_t length = SDL_strlen(json->text);
    const size_t at = length > 0 ? length - 1 : 0; // It overwrites the closing brace.
    SDL_snprintf(json->text + at, sizeof json->text - at, "%c\"%s\":%s}", length > 0 ? ',' : '{',
                 key, value);
}

void json_number(Json *json, const char *key, int64_t value) {
    char digits[24];
    add_member(json, key, SDL_lltoa(value, digits, 10));
}

void json_bool(Json *json, const char *key, bool value) {
    add_member(json, key, value ? "true" : "false");
}

void json_names(Json *json, const char *key, const char *const *names, int32_t bits) {
    Phrase list = {0};
    for (int i = 0; names[i]; i++) {
        if (bits >> i & 1) {
            list = phrase("%s%s\"%s\"", list.text, list.text[0] ? "," : "", names[i]);
        }
    }
    add_member(json, key, phrase("[%s]", list.text).text);
}

void json_text(Json *json, const char *key, const char *value) {
    char quoted[1024] = "\"";
    char *end = quoted + 1;
    while (value && *value && end < quoted + sizeof quoted - 8) {
        const uint32_t character = SDL_StepUTF8(&value, NULL);
        if (character < ' ' || character == '"' || character == '\\') {
            end += SDL_snprintf(end, 7, "\\u%04x", (unsigned)character);
        } else {
            end = SDL_UCS4ToUTF8(character, end);
        }
    }
    SDL_strlcpy(end, "\"", 2);
    add_member(json, key, value ? quoted : "null");
}
