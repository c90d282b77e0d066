// Why something failed, in words for the person who has to mend it.
// The caller owns the Error, and starts it zeroed.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

// The text of an error is in English. Its kind lets a notice say the same in any language.
typedef enum ErrorKind {
    ERROR_OTHER,
    ERROR_UNREADABLE,
    ERROR_FOREIGN, // The file is not of the sort that was wanted.
    ERROR_DAMAGED,
    ERROR_NEWER, // The file needs a later release.
    ERROR_TOO_LARGE,
    ERROR_MISMATCH, // A replay does not play to its result.
    ERROR_SYNTAX,
    ERROR_UNKNOWN_KEY,
    ERROR_BAD_VALUE,
    ERROR_UNDRAWABLE,  // A picture or a text asks for something that cannot be drawn.
    ERROR_OTHER_LEVEL, // A ghost is of another level, or of none.
    ERROR_OTHER_TUNING,
    ERROR_KINDS,
} ErrorKind;

typedef struct Error {
    char text[768];
    ErrorKind kind; // The kind of the first line of `text`.
} Error;

// An error's first line, short enough for a notice.
typedef struct ErrorSummary {
    char text[160]; // "" when there is none.
    ErrorKind kind;
} ErrorSummary;

// Gives the kind of the line about to be added: error_add(error_of(error, ERROR_DAMAGED), ...).
Error *error_of(Error *error, ErrorKind kind);

// Adds a line. These return false, so that a function can end with `return error_add(...)`.
bool error_add(Error *error, const char *format, ...) PRINTF_LIKE(2);

// Adds a line that starts with "file:line: ".
bool error_at(Error *error, const char *file, int line, const char *format, ...) PRINTF_LIKE(4);

// Returns the first line without a leading `folder`. A long line is cut between two characters.
ErrorSummary error_summarise(const Error *error, const char *folder);
