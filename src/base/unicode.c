#include "base/unicode.h"

#include "base/letters.h"

#include <stdlib.h>
#include <utf8proc.h>

UnicodeClass unicode_class(uint32_t character) {
    const utf8proc_property_t *property = utf8proc_get_property((int32_t)character);
    switch (property->category) {
    case UTF8PROC_CATEGORY_ZS:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP:
        return UNICODE_SPACE;
    case UTF8PROC_CATEGORY_CC:
    case UTF8PROC_CATEGORY_CF:
        return UNICODE_UNSEEN;
    case UTF8PROC_CATEGORY_MN:
    case UTF8PROC_CATEGORY_MC:
    case UTF8PROC_CATEGORY_ME:
        return property->ignorable ? UNICODE_UNSEEN : UNICODE_MARK;
    default:
        return property->ignorable ? UNICODE_UNSEEN : UNICODE_VISIBLE;
    }
}

uint32_t unicode_capital(uint32_t character) {
    enum { SHARP_S = 0xdf }; // utf8proc gives it a capital that no font here has.
    return character == SHARP_S ? character : (uint32_t)utf8proc_toupper((int32_t)character);
}

Phrase unicode_composed(const char *text) {
    char *composed = (char *)utf8proc_NFC((const uint8_t *)text);
    const Phrase result = letters_valid(composed ? composed : text);
    free(composed);
    return result;
}
