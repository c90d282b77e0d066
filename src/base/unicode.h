// What Unicode's tables know. unicode.c asks utf8proc. Its tables are too large for a page to
// fetch, so unicode_web.c asks the browser.
#pragma once

#include "base/phrase.h"

#include <stdint.h>

// web/host.js numbers these alike.
typedef enum UnicodeClass {
    UNICODE_VISIBLE,
    UNICODE_MARK,   // It is set on the letter before it.
    UNICODE_SPACE,  // It is a blank of any width, or a line break.
    UNICODE_UNSEEN, // It is a control, a joiner, a filler or a mark that turns text round.
} UnicodeClass;

UnicodeClass unicode_class(uint32_t character);
uint32_t unicode_capital(uint32_t character);
// Normal form C, of valid UTF-8. It is cut short between two characters if it does not fit.
Phrase unicode_composed(const char *text);
