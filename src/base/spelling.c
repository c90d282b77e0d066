#include "base/spelling.h"

#include <string.h>

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

Blob spelling_of(Bytes bytes) {
    Blob text = {.data = memory_new(bytes.size * 4 / 3 + 3, 1)};
    for (size_t bit = 0; bit < 8 * bytes.size; bit += 6) {
        const size_t at = bit / 8;
        const unsigned pair =
            (unsigned)bytes.data[at] << 8 | (at + 1 < bytes.size ? bytes.data[at + 1] : 0);
        text.data[text.size++] = (uint8_t)digits[pair >> (10 - bit % 8) & 63];
    }
    return text;
}

size_t spelling_length(Bytes text) {
    size_t length = 0;
    while (length < text.size && text.data[length] && strchr(digits, text.data[length])) {
        length++;
    }
    return length;
}

Blob spelling_read(Bytes text) {
    Blob bytes = {.data = memory_new(text.size + 1, 1)};
    unsigned pending = 0;
    unsigned bits = 0;
    for (size_t i = 0; i < text.size; i++) {
        pending = pending << 6 | (unsigned)(strchr(digits, text.data[i]) - digits);
        bits += 6;
        if (bits >= 8) {
            bits -= 8;
            bytes.data[bytes.size++] = (uint8_t)(pending >> bits);
            pending &= (1U << bits) - 1;
        }
    }
    if (pending != 0 || bits == 6) {
        blob_free(&bytes);
    }
    return bytes;
}
