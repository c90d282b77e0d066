// Why something failed, in words for the person who has to mend it.
// The caller owns the Error, and starts it zeroed.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

typedef struct Error {
    char text[768];
} Error;

// Adds a line. These return false, so that a function can end with `return error_add(...)`.
bool error_add(Error *error, const char *format, ...) PRINTF_LIKE(2);

// Adds a line that starts with "file:line: ".
bool error_at(Error *error, const char *file, int line, const char *format, ...) PRINTF_LIKE(4);

// The first line, less a leading `folder`, cut to size between characters.
void error_summarise(const Error *error, const char *folder, char *out, size_t size);
