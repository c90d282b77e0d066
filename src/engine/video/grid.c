// Reads pixel art written as text: one character a pixel, and a line ": label" before each frame.
#include "engine/video/picture.h"

#include <SDL3/SDL_stdinc.h>

enum { MAX_ROWS = 1024 };

typedef struct Lines {
    Bytes rest;
    Bytes line; // The current line, with no surrounding white space.
    int number;
} Lines;

static Lines lines_of(Bytes text) {
    const bool marked = text.size >= 3 && SDL_memcmp(text.data, "\xef\xbb\xbf", 3) == 0;
    return (Lines){.rest = marked ? (Bytes){.data = text.data + 3, .size = text.size - 3} : text};
}

// Moves to the next line that is neither blank nor a comment.
static bool next_line(Lines *lines) {
    while (lines->rest.size > 0) {
        Bytes line = {.data = lines->rest.data};
        while (line.size < lines->rest.size && line.data[line.size++] != '\n') {
        }
        lines->rest = (Bytes){.data = line.data + line.size, .size = lines->rest.size - line.size};
        lines->number++;
        while (line.size > 0 && SDL_isspace(line.data[line.size - 1])) {
            line.size--;
        }
        while (line.size > 0 && SDL_isspace(line.data[0])) {
            line = (Bytes){.data = line.data + 1, .size = line.size - 1};
        }
        if (line.size > 0 && line.data[0] != '#') {
            lines->line = line;
            return true;
        }
    }
    return false;
}

// Each line is a character, a space and "#rrggbb".
static bool read_palette(Bytes text, uint32_t colours[256], Error *error) {
    for (Lines lines = lines_of(text); next_line(&lines);) {
        char digits[7] = "";
        char *end = digits;
        if (lines.line.size >= 9 && lines.line.data[2] == '#') {
            SDL_memcpy(digits, lines.line.data + 3, 6);
            colours[lines.line.data[0]] = (uint32_t)SDL_strtoul(digits, &end, 16) << 8 | 0xff;
        }
        if (end != digits + 6) {
            return error_at(error, "palette.txt", lines.number, "expected a line like 'k #140c1f'");
        }
    }
    return true;
}

static uint32_t label_character(Bytes line) {
    const char *label = (const char *)line.data + 1;
    size_t size = line.size - 1;
    for (; size > 0 && *label == ' '; size--) {
        label++;
    }
    return size == 5 && SDL_memcmp(label, "space", 5) == 0 ? ' ' : SDL_StepUTF8(&label, &size);
}

// Finds each frame's size and place in the strip.
static bool measure(Picture *picture, Bytes text, const char *file, Error *error) {
    Lines lines = lines_of(text);
    bool more = next_line(&lines);
    do {
        const int start = lines.number;
        if (!more || lines.line.data[0] != ':' || picture->frame_count == PICTURE_MAX_FRAMES) {
            return error_at(error, file, start,
                            "expected ': label' before each of 1 to 256 frames");
        }
        PictureFrame *frame = &picture->frames[picture->frame_count++];
        *frame = (PictureFrame){.x = picture->strip_width, .label = label_character(lines.line)};
        int rows = 0;
        for (; (more = next_line(&lines)) && lines.line.data[0] != ':'; rows++) {
            if (rows > 0 && (int)lines.line.size != frame->width) {
                return error_at(error, file, lines.number, "this row has %d pixels, not %d",
                                (int)lines.line.size, frame->width);
            }
            frame->width = (int)lines.line.size;
        }
        picture->strip_width += frame->width;
        if (rows == 0 || rows > MAX_ROWS || picture->strip_width > PICTURE_MAX_SIDE) {
            return error_at(error, file, start,
                            "a frame has 1 to 1,024 rows, and all frames at most 4,096 columns");
        }
        if (picture->frame_count > 1 && rows != (int)picture->height) {
            return error_at(error, file, start, "this frame has %d rows, not %d", rows,
                            (int)picture->height);
        }
        picture->height = (float)rows;
    } while (more);
    picture->width = (float)picture->frames[0].width;
    return true;
}

static bool paint(Picture *picture, Bytes text, const uint32_t colours[256], const char *file,
                  Error *error) {
    picture->grid =
        memory_new(1, sizeof(Grid) + (size_t)picture->strip_width * (size_t)picture->height);
    SDL_memcpy(picture->grid->palette, colours, sizeof picture->grid->palette);
    int frame = 0;
    int row = 0; // The index of the current row's first pixel.
    for (Lines lines = lines_of(text); next_line(&lines);) {
        if (lines.line.data[0] == ':') {
            row = picture->frames[frame++].x;
            continue;
        }
        for (size_t x = 0; x < lines.line.size; x++) {
            const uint8_t key = lines.line.data[x];
            if (!colours[key] && key != '.') {
                return error_at(error, file, lines.number, "column %d is not in the palette",
                                (int)x + 1);
            }
            picture->grid->keys[(size_t)row + x] = key;
        }
        row += picture->strip_width;
    }
    return true;
}

Picture *picture_from_grid(Bytes text, Bytes palette, const char *file, Error *error) {
    uint32_t colours[256] = {0};
    Picture *picture = NEW(Picture);
    picture->zoom = 1;
    picture->frames = memory_new(PICTURE_MAX_FRAMES, sizeof(PictureFrame));
    if (!read_palette(palette, colours, error) || !measure(picture, text, file, error) ||
        !paint(picture, text, colours, file, error)) {
        picture_free(picture);
        return NULL;
    }
    picture->frames =
        memory_resize(picture->frames, (size_t)picture->frame_count, sizeof(PictureFrame));
    return picture;
}
