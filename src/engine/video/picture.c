#include "engine/video/picture.h"

#include "sim/tick.h"

#include <SDL3/SDL_stdinc.h>
#include <nanosvg.h>

static const struct {
    const char *markup, *name;
} unsupported[] = {
    {.markup = "<use", .name = "use"},
    {.markup = "<mask", .name = "mask"},
    {.markup = "<clipPath", .name = "clipPath"},
    {.markup = "<text", .name = "text"},
    {.markup = "<image", .name = "image"},
    {.markup = "<pattern", .name = "pattern"},
    {.markup = "<filter", .name = "filters"},
    {.markup = "<style", .name = "style sheets"},
    {.markup = " class=", .name = "CSS classes"},
    {.markup = "spreadMethod", .name = "spread modes"},
};

static int line_at(const char *text, const char *at) {
    int line = 1;
    for (; text < at; text++) {
        if (*text == '\n') {
            line++;
        }
    }
    return line;
}

// NanoSVG reads y2="1" as one pixel where SVG means the whole box, and paints a flat colour.
static bool gradient_is_readable(const char *tag) {
    static const char *const coordinates[] = {
        " x1=", " y1=", " x2=", " y2=", " cx=", " cy=", " r="};
    const char *end = SDL_strchr(tag, '>');
    const size_t length = end ? (size_t)(end - tag) : 0;
    if (SDL_strnstr(tag, "userSpaceOnUse", length)) {
        return true;
    }
    for (int i = 0; i < COUNT_OF(coordinates); i++) {
        const char *attribute = SDL_strnstr(tag, coordinates[i], length);
        char *unit;
        if (attribute && SDL_strtod(attribute + SDL_strlen(coordinates[i]) + 1, &unit) != 0 &&
            *unit != '%') {
            return false;
        }
    }
    return true;
}

static bool check_svg(const char *text, const char *file, Error *error) {
    for (int i = 0; i < COUNT_OF(unsupported); i++) {
        const char *at = SDL_strstr(text, unsupported[i].markup);
        if (at) {
            return error_at(error, file, line_at(text, at), "the SVG renderer has no %s",
                            unsupported[i].name);
        }
    }
    for (const char *tag = text; (tag = SDL_strstr(tag + 1, "Gradient "));) {
        if (!gradient_is_readable(tag)) {
            return error_at(error, file, line_at(text, tag),
                            "gradient coordinates must be percentages, or userSpaceOnUse");
        }
    }
    return true;
}

// NanoSVG's work grows with the length of what it draws, whether or not that shows.
static const char *excess_in(const NSVGimage *image) {
    const float side = fmaxf(image->width, image->height);
    if (!(fminf(image->width, image->height) >= 1 && side <= PICTURE_MAX_SIDE)) {
        return "its viewBox must be 1 to 4096 units a side";
    }
    for (const NSVGshape *shape = image->shapes; shape; shape = shape->next) {
        float dashes = 0;
        for (int i = 0; i < shape->strokeDashCount; i++) {
            dashes += shape->strokeDashArray[i];
        }
        for (int i = 0; i < COUNT_OF(shape->bounds); i++) {
            if (!(fabsf(shape->bounds[i]) + shape->strokeWidth <= 16 * side)) {
                return "a shape reaches more than 16 times its size away";
            }
        }
        if (shape->strokeDashCount > 0 && !(dashes >= side / 1000)) {
            return "its dashes are finer than a thousandth of its size";
        }
    }
    return NULL;
}

Picture *picture_from_svg(Bytes text, const char *file, Error *error) {
    Blob copy = blob_copy(text); // NanoSVG cuts up the text that it parses.
    char *source = (char *)copy.data;
    NSVGimage *image = NULL;
    if (text.size > PICTURE_MAX_SVG_BYTES) {
        error_add(error, "%s: larger than 512 KiB", file);
    } else if (!SDL_strstr(source, "<svg")) {
        error_at(error, file, 1, "not an SVG file");
    } else if (!SDL_strstr(source, "</svg")) {
        error_at(error, file, line_at(source, source + SDL_strlen(source)),
                 "it ends before its </svg>");
    } else if (check_svg(source, file, error)) {
        image = nsvgParse(source, "px", 96);
    }
    blob_free(&copy);
    if (!image) {
        return NULL;
    }
    const char *excess = excess_in(image);
    if (excess) {
        error_at(error, file, 1, "%s", excess);
        nsvgDelete(image);
        return NULL;
    }
    Picture *picture = NEW(Picture);
    *picture =
        (Picture){.width = image->width, .height = image->height, .zoom = 1, .vector = image};
    return picture;
}

void picture_free(Picture *picture) {
    if (picture) {
        nsvgDelete(picture->vector);
        free(picture->pixels);
        free(picture->frames);
        free(picture);
    }
}
