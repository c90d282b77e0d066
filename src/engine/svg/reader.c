#include "engine/svg/reader.h"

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

const XmlElement *svg_linked(const SvgReader *reader, const XmlElement *element) {
    const char *link = xml_attribute(element, "href");
    for (int i = 0; !link && i < element->attribute_count; i++) {
        const char *name = strchr(element->attributes[i].name, ':'); // XLink's may have any prefix.
        if (name && strcmp(name, ":href") == 0) {
            link = element->attributes[i].value;
        }
    }
    return link && link[0] == '#' ? xml_find(&reader->xml, link + 1, strlen(link + 1)) : NULL;
}

bool svg_is(const XmlElement *element, const char *name) {
    return strcmp(element->name, name) == 0;
}
