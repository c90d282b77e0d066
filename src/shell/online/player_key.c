#include "shell/online/player_key.h"

#include "base/fnv.h"
#include "platform/random.h"

enum { KEY_DIGITS = 32, MOST_FILE_BYTES = 128 };

// It takes the digits alone, whatever an editor has put round them.
static Phrase read_key(const Storage *storage, const char *file) {
    Phrase key = {0};
    Blob text = {0};
    size_t count = 0;
    storage_read(storage, file, MOST_FILE_BYTES, &text, &(Error){0});
    for (size_t i = 0; i < text.size; i++) {
        if (SDL_isxdigit(text.data[i])) {
            key.text[count++] = (char)SDL_tolower(text.data[i]);
        }
    }
    blob_free(&text);
    return count == KEY_DIGITS ? key : (Phrase){0};
}

Phrase player_key(Storage *storage, const char *who) {
    const Phrase file = phrase("keys/%016llx.key", (unsigned long long)hash_text(who));
    const Phrase kept = read_key(storage, file.text);
    if (kept.text[0]) {
        return kept;
    }
    const Phrase line = phrase("%016llx%016llx\n", (unsigned long long)random_bits(),
                               (unsigned long long)random_bits());
    storage_write(storage, file.text,
                  (Bytes){.data = (const uint8_t *)line.text, .size = KEY_DIGITS + 1});
    return read_key(storage, file.text);
}
