#include "engine/phrase.h"

#include <SDL3/SDL_stdinc.h>

Phrase phrase(const char *format, ...) {
    Phrase result;
    va_list arguments;
    va_start(arguments, format);
    SDL_vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}

Phrase phrase_with(const char *text, const char *placeholder, const char *value) {
    const char *at = SDL_strstr(text, placeholder);
    return at ? phrase("%.*s%s%s", (int)(at - text), text, value, at + SDL_strlen(placeholder))
              : phrase("%s", text);
}
