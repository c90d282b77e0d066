#include "base/phrase.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

Phrase phrase(const char *format, ...) {
    Phrase result;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}

Phrase phrase_with(const char *text, const char *placeholder, const char *value) {
    const char *at = strstr(text, placeholder);
    return at ? phrase("%.*s%s%s", (int)(at - text), text, value, at + strlen(placeholder))
              : phrase("%s", text);
}
