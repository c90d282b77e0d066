#include "engine/audio/notation.h"

#include <SDL3/SDL_stdinc.h>
#include <math.h>

enum {
    MAX_NESTING = 6,
    MAX_LETTERS = 200000,
    MAX_STEPS = 16384,
    MAX_NUMBER = 256,
    DRUM_PITCH = 60
};

// A place in one line of notes.
typedef struct Cursor {
    const YamlNode *line;
    const char *token, *at;
    int transpose, depth;
} Cursor;

static bool ends_token(char c) {
    return c == '\0' || SDL_isspace(c);
}

static bool refuse(const Notation *notation, const Cursor *cursor, const char *cause) {
    int length = 0;
    while (length < 24 && !ends_token(cursor->token[length])) {
        length++;
    }
    return error_at(notation->error, notation->file, cursor->line->line, "'%.*s' at step %d: %s",
                    length, cursor->token, notation->steps, cause);
}

static bool accept(Cursor *cursor, char c) {
    const bool found = *cursor->at == c;
    if (found) {
        cursor->at++;
    }
    return found;
}

// Reads "<mark>N" if it comes next. A number out of range is left unread, and so refused later.
static int number_after(Cursor *cursor, char mark, int lowest, int absent) {
    if (*cursor->at != mark) {
        return absent;
    }
    char *end;
    const long number = SDL_strtol(cursor->at + 1, &end, 10);
    if (end == cursor->at + 1 || number < lowest || number > MAX_NUMBER) {
        return absent;
    }
    cursor->at = end;
    return (int)number;
}

static bool read_pitch(Cursor *cursor, int *pitch) {
    static const int semitones[] = {9, 11, 0, 2, 4, 5, 7}; // A to G
    const int letter = SDL_toupper(*cursor->at);
    if (letter == 'X') {
        cursor->at++;
        *pitch = DRUM_PITCH;
        return true;
    }
    if (letter < 'A' || letter > 'G') {
        return false;
    }
    cursor->at++;
    *pitch = semitones[letter - 'A'] + accept(cursor, '#');
    *pitch -= accept(cursor, 'b');
    if (!SDL_isdigit(*cursor->at)) {
        return false;
    }
    *pitch += 12 * (*cursor->at++ - '0' + 1);
    return true;
}

static bool read_line(Notation *notation, const YamlNode *line, int transpose, int depth);

static bool read_pattern(Notation *notation, Cursor *cursor) {
    char name[32] = "";
    for (size_t i = 0; i + 1 < sizeof name && (SDL_isalnum(*cursor->at) || *cursor->at == '_');) {
        name[i++] = *cursor->at++;
    }
    const YamlNode *pattern = notation->patterns ? document_find(notation->patterns, name) : NULL;
    if (!pattern) {
        return refuse(notation, cursor, "there is no such pattern");
    }
    if (cursor->depth == MAX_NESTING) {
        return refuse(notation, cursor, "patterns are nested more than 6 deep");
    }
    const int transpose = cursor->transpose + number_after(cursor, '^', -MAX_NUMBER, 0);
    return read_line(notation, pattern, transpose, cursor->depth + 1);
}

static const float LOUDEST = 2; // Accents on ties multiply, so the velocity needs a limit.

// Reads a note, a chord, a rest or a tie.
static bool read_step(Notation *notation, Cursor *cursor) {
    const bool tie = accept(cursor, '-');
    if (!tie) {
        notation->tied_from = notation->count;
    }
    for (bool more = !tie && !accept(cursor, '.'); more; more = accept(cursor, '+')) {
        int pitch;
        if (!read_pitch(cursor, &pitch)) {
            return refuse(notation, cursor, "expected a note such as C4, F#3 or Bb2");
        }
        if (notation->count == SOUND_MAX_NOTES) {
            return refuse(notation, cursor, "too many notes");
        }
        notation->notes[notation->count++] =
            (StepNote){.start = notation->steps, .pitch = pitch + cursor->transpose, .velocity = 1};
    }
    float velocity = accept(cursor, '!') ? 1.35F : 1.0F;
    if (accept(cursor, '?')) {
        velocity *= 0.55F;
    }
    const int length = number_after(cursor, ':', 1, notation->default_length);
    for (int i = notation->tied_from; i < notation->count; i++) {
        notation->notes[i].length += length;
        notation->notes[i].velocity = fminf(LOUDEST, notation->notes[i].velocity * velocity);
    }
    notation->steps += length;
    return true;
}

static bool read_token(Notation *notation, Cursor *cursor) {
    if (notation->steps > MAX_STEPS) {
        return refuse(notation, cursor, "the track is longer than 16,384 steps");
    }
    cursor->at = cursor->token;
    if (accept(cursor, '|')) {
        return notation->steps % notation->bar == 0 ||
               refuse(notation, cursor, "the bar before it is not whole");
    }
    return accept(cursor, '$') ? read_pattern(notation, cursor) : read_step(notation, cursor);
}

static bool read_line(Notation *notation, const YamlNode *line, int transpose, int depth) {
    if (line->kind != YAML_TEXT) {
        return error_at(notation->error, notation->file, line->line, "notes must be text");
    }
    notation->letters_read += SDL_strlen(line->text) + 10; // An empty pattern is work too.
    if (notation->letters_read > MAX_LETTERS) {
        return error_at(notation->error, notation->file, line->line,
                        "written out, the track has more than 200,000 characters");
    }
    Cursor cursor = {.line = line, .at = line->text, .transpose = transpose, .depth = depth};
    while (*cursor.at) {
        if (SDL_isspace(*cursor.at)) {
            cursor.at++;
            continue;
        }
        cursor.token = cursor.at;
        if (!read_token(notation, &cursor)) {
            return false;
        }
        for (int again = number_after(&cursor, '*', 1, 1) - 1; again > 0; again--) {
            Cursor repeat = cursor;
            if (!read_token(notation, &repeat)) {
                return false;
            }
        }
        if (!ends_token(*cursor.at)) {
            return refuse(notation, &cursor, "cannot read the end of it");
        }
    }
    return true;
}

bool notation_read(Notation *notation, const YamlNode *line) {
    notation->steps = notation->count = notation->tied_from = 0;
    notation->letters_read = 0;
    return read_line(notation, line, 0, 0);
}
