#include "engine/svg/reader.h"

#include <SDL3/SDL_stdinc.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool svg_refuse(SvgReader *reader, const XmlElement *element, const char *format, ...) {
    if (reader->failed) {
        return false;
    }
    char cause[200];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    reader->failed = true;
    return error_at(error_of(reader->error, ERROR_UNDRAWABLE), reader->file, element->line,
                    "%s. The site's workshop (workshop.html) can turn any SVG into a PNG", cause);
}

float svg_length(SvgReader *reader, const XmlElement *element, const char *name, float whole,
                 float otherwise) {
    const char *value = xml_attribute(element, name);
    const char *rest = value;
    float length = otherwise;
    if (value && svg_word_index(value, " auto null ") < 0 &&
        !(svg_take_length(&rest, whole, &length) && svg_is_at_end(rest))) {
        svg_refuse(reader, element, "the arcade cannot draw %s=\"%.40s\"", name, value);
    }
    return length;
}

float svg_diagonal(const SvgReader *reader) {
    return point_length(reader->viewport) / sqrtf(2);
}

const XmlElement *svg_find(const SvgReader *reader, const char *id, size_t length) {
    char plain[256];
    size_t size = 0;
    for (size_t i = 0; i < length && size < sizeof plain; i++) {
        const bool is_escaped =
            id[i] == '%' && i + 2 < length && SDL_isxdigit(id[i + 1]) && SDL_isxdigit(id[i + 2]);
        plain[size++] =
            (char)(is_escaped ? strtol((char[]){id[i + 1], id[i + 2], '\0'}, NULL, 16) : id[i]);
        i += is_escaped ? 2 : 0;
    }
    const XmlElement *element = xml_find(&reader->xml, id, length);
    return element || memchr(plain, 0, size) ? element : xml_find(&reader->xml, plain, size);
}

const XmlElement *svg_linked(const SvgReader *reader, const XmlElement *element) {
    const char *link = xml_attribute(element, "href");
    link = link ? link : xml_attribute(element, "xlink:href");
    return link && link[0] == '#' ? svg_find(reader, link + 1, strlen(link + 1)) : NULL;
}

bool svg_is(const XmlElement *element, const char *name) {
    return strcmp(element->name, name) == 0;
}
