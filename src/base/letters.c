#include "base/letters.h"

#include "base/unicode.h"

#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

enum { LONGEST_CHARACTER = 4, REPLACEMENT = 0xfffd, LAST_NON_CHARACTER = 0xffff };

// Steps over a character and returns it or, where the bytes are not UTF-8, over one of them.
static uint32_t step(const char **text) {
    int32_t character;
    const utf8proc_ssize_t size = utf8proc_iterate(
        (const uint8_t *)*text, (utf8proc_ssize_t)strnlen(*text, LONGEST_CHARACTER), &character);
    *text += size > 0 ? size : 1;
    return size > 0 ? (uint32_t)character : REPLACEMENT;
}

// False if there is no room.
static bool append(Phrase *to, uint32_t character) {
    char spelt[LONGEST_CHARACTER + 1] = "";
    const size_t size = (size_t)utf8proc_encode_char((int32_t)character, (uint8_t *)spelt);
    const size_t used = strlen(to->text);
    if (used + size < sizeof to->text) {
        memcpy(to->text + used, spelt, size + 1);
    }
    return used + size < sizeof to->text;
}

Phrase letters_valid(const char *text) {
    Phrase valid = {0};
    for (bool has_room = true; *text && has_room;) {
        const uint32_t character = step(&text);
        if (character < REPLACEMENT || character > LAST_NON_CHARACTER) {
            has_room = append(&valid, character);
        }
    }
    return valid;
}

Phrase letters_composed(const char *text) {
    return unicode_composed(letters_valid(text).text);
}

// Persian needs the joiners, and an emoji its selector, so these three count as marks. Unicode
// calls the blank braille cell visible, though there is nothing to see.
static UnicodeClass class_in_name(uint32_t character) {
    enum { NON_JOINER = 0x200c, JOINER = 0x200d, EMOJI_SELECTOR = 0xfe0f, BLANK_BRAILLE = 0x2800 };
    if (character == BLANK_BRAILLE) {
        return UNICODE_UNSEEN;
    }
    const bool is_kept =
        character == NON_JOINER || character == JOINER || character == EMOJI_SELECTOR;
    return is_kept ? UNICODE_MARK : unicode_class(character);
}

static Phrase without_unseen(const char *text) {
    Phrase seen = {0};
    while (*text) {
        const uint32_t character = step(&text);
        if (class_in_name(character) != UNICODE_UNSEEN) {
            append(&seen, character);
        }
    }
    return seen;
}

Phrase letters_name(const char *text, int most_letters) {
    const Phrase whole = unicode_composed(without_unseen(letters_valid(text).text).text);
    Phrase name = {0};
    int count = 0;
    bool owes_space = false;
    for (const char *at = whole.text; *at;) {
        const uint32_t character = step(&at);
        const UnicodeClass class = class_in_name(character);
        const bool starts_word = count == 0 || owes_space;
        if (class == UNICODE_SPACE) {
            owes_space = count > 0;
        } else if (class == UNICODE_VISIBLE || !starts_word) {
            if ((count += 1 + owes_space) > most_letters) {
                break;
            }
            if (owes_space) {
                append(&name, ' ');
            }
            append(&name, character);
            owes_space = false;
        }
    }
    return name;
}

void letters_make_name(char *text, size_t size, int most_letters) {
    snprintf(text, size, "%s", letters_name(text, most_letters).text);
}
