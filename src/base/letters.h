// Text that people have typed, made fit to keep and to draw.
#pragma once

#include "base/phrase.h"

#include <stddef.h>

// Leaves out bytes that are not UTF-8, and what does not fit.
Phrase letters_valid(const char *text);
// The same, and joins each accent to its letter, since some systems keep the two apart.
Phrase letters_composed(const char *text);

// The same again, with at most that many letters, single spaces between words, and nothing that
// cannot be seen. So it is "", or else it shows.
Phrase letters_name(const char *text, int most_letters);
// The same, in place.
void letters_make_name(char *text, size_t size, int most_letters);
