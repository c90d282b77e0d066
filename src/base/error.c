#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

Error *error_of(Error *error, ErrorKind kind) {
    if (!error->text[0]) {
        error->kind = kind;
    }
    return error;
}

bool error_add(Error *error, const char *format, ...) {
    size_t used = strlen(error->text);
    if (used > 0 && used + 1 < sizeof error->text) {
        error->text[used++] = '\n';
    }
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->text + used, sizeof error->text - used, format, arguments);
    va_end(arguments);
    return false;
}

bool error_at(Error *error, const char *file, int line, const char *format, ...) {
    char cause[sizeof error->text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return error_add(error, "%s:%d: %s", file, line, cause);
}

ErrorSummary error_summarise(const Error *error, const char *folder) {
    ErrorSummary summary = {.kind = error->kind};
    const char *text = error->text;
    if (strncmp(text, folder, strlen(folder)) == 0) {
        text += strlen(folder);
        if (*text == '/') {
            text++;
        }
    }
    size_t length = strcspn(text, "\n");
    while (length >= sizeof summary.text || (length > 0 && (text[length] & 0xc0) == 0x80)) {
        length--;
    }
    memcpy(summary.text, text, length);
    return summary;
}
