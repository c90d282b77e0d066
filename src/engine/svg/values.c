#include "engine/svg/values.h"

#include "sim/tick.h"

#include <SDL3/SDL_stdinc.h>
#include <string.h>

static const char *after_blanks(const char *text) {
    while (*text == ' ' || *text == ',' || (*text >= '\t' && *text <= '\r')) {
        text++;
    }
    return text;
}

bool svg_is_at_end(const char *text) {
    return !*after_blanks(text);
}

bool svg_take_word(const char **text, const char *word) {
    const char *at = after_blanks(*text);
    for (; *word; word++, at++) {
        if (SDL_tolower((unsigned char)*at) != SDL_tolower((unsigned char)*word)) {
            return false;
        }
    }
    *text = at;
    return true;
}

int svg_word_index(const char *text, const char *words) {
    text = after_blanks(text);
    for (int index = 0; *words; index++) {
        size_t same = 0;
        while (words[same] != ' ' && (words[same] | 0x20) == (text[same] | 0x20) && text[same]) {
            same++;
        }
        if (words[same] == ' ' && svg_is_at_end(text + same)) {
            return index;
        }
        words = strchr(words + same, ' ') + 1;
    }
    return -1;
}

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

// The C library's reader follows the locale, and SDL's has no exponents.
bool svg_take_number(const char **text, float *number) {
    const char *at = after_blanks(*text);
    const double sign = *at == '-' ? -1 : 1;
    at += *at == '-' || *at == '+';
    if (!is_digit(at[*at == '.'])) {
        return false;
    }
    double value = 0;
    double unit = 1;
    for (; is_digit(*at); at++) {
        value = value * 10 + (*at - '0');
    }
    if (*at == '.') {
        for (at++; is_digit(*at); at++) {
            value += (*at - '0') * (unit /= 10);
        }
    }
    if ((*at | 0x20) == 'e' && is_digit(at[1 + (at[1] == '-' || at[1] == '+')])) {
        char *end;
        const long exponent = SDL_strtol(at + 1 + (at[1] == '+'), &end, 10);
        for (long i = SDL_clamp(exponent, -60, 60); i != 0; i += exponent < 0 ? 1 : -1) {
            value *= exponent < 0 ? 0.1 : 10;
        }
        at = end;
    }
    if (!(value < 1e12)) {
        return false;
    }
    *number = (float)(sign * value);
    *text = at;
    return true;
}

bool svg_take_length(const char **text, float whole, float *length) {
    static const char units[][3] = {"px", "pt", "pc", "mm", "cm", "in", "%"};
    const float sizes[] = {1, 96.0F / 72, 16, 96 / 25.4F, 96 / 2.54F, 96, whole / 100};
    if (!svg_take_number(text, length)) {
        return false;
    }
    for (int i = 0; i < COUNT_OF(units) && **text > ' '; i++) {
        if (svg_take_word(text, units[i])) {
            *length *= sizes[i];
            break;
        }
    }
    return true;
}

static bool take_transform(const char **text, Matrix *matrix) {
    static const char names[][10] = {"matrix", "translate", "scale", "rotate", "skewX", "skewY"};
    enum { MATRIX, TRANSLATE, SCALE, ROTATE, SKEW_X, SKEW_Y };
    // A bit for each number of arguments that the transform can have.
    static const uint8_t counts[] = {1 << 6,          1 << 1 | 1 << 2, 1 << 1 | 1 << 2,
                                     1 << 1 | 1 << 3, 1 << 1,          1 << 1};
    int kind = 0;
    while (kind < COUNT_OF(names) && !svg_take_word(text, names[kind])) {
        kind++;
    }
    if (kind == COUNT_OF(names) || !svg_take_word(text, "(")) {
        return false;
    }
    float v[6] = {0};
    int count = 0;
    while (count < COUNT_OF(v) && svg_take_number(text, &v[count])) {
        count++;
    }
    const float sine = sinf(v[0] * TURN / 360);
    const float cosine = cosf(v[0] * TURN / 360);
    const Matrix matrices[] = {
        [MATRIX] = {.a = v[0], .b = v[1], .c = v[2], .d = v[3], .e = v[4], .f = v[5]},
        [TRANSLATE] = {.a = 1, .d = 1, .e = v[0], .f = v[1]},
        [SCALE] = {.a = v[0], .d = v[count > 1]},
        [ROTATE] = {.a = cosine,
                    .b = sine,
                    .c = -sine,
                    .d = cosine,
                    .e = v[1] - v[1] * cosine + v[2] * sine,
                    .f = v[2] - v[1] * sine - v[2] * cosine},
        [SKEW_X] = {.a = 1, .c = sine / cosine, .d = 1},
        [SKEW_Y] = {.a = 1, .b = sine / cosine, .d = 1},
    };
    *matrix = matrices[kind];
    return (counts[kind] >> count & 1) && svg_take_word(text, ")");
}

bool svg_read_transform(const char *text, Matrix *matrix) {
    *matrix = MATRIX_IDENTITY;
    svg_take_word(&text, "none");
    while (!svg_is_at_end(text)) {
        Matrix next;
        if (!take_transform(&text, &next)) {
            return false;
        }
        *matrix = matrix_times(*matrix, next);
    }
    return true;
}
