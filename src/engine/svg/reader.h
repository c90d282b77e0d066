// What the parts of the SVG reader share. Outside this folder, use svg.h.
#pragma once

#include "engine/svg/values.h"
#include "engine/svg/xml.h"

enum { SVG_MOST_EFFORT = 16 * 1024 * 1024 };

// One selector of a style sheet, and its declarations.
typedef struct CssRule {
    char kind;        // '#' for an id, '.' for a class, and ' ' for an element's name.
    const char *name; // With no sign before it.
    const char *declarations;
} CssRule;

typedef struct SvgReader {
    Xml xml;
    const char *file;
    Error *error;
    bool failed;
    Drawing *drawing;
    Point viewport; // What percentages are of.
    char *sheets;   // The text that the rules point into.
    CssRule *rules;
    int rule_count;
    int depth, layers; // How many elements and layers are open.
    size_t effort;     // Bytes looked at so far, which references can multiply.
} SvgReader;

// Reports the first fault only, with the way round it. It returns false.
bool svg_refuse(SvgReader *reader, const XmlElement *element, const char *format, ...)
    PRINTF_LIKE(3);

// The attribute as a length, in which a percentage is of `whole`. A bad one is refused.
float svg_length(SvgReader *reader, const XmlElement *element, const char *name, float whole,
                 float otherwise);
// What a percentage is of when it is neither across nor down.
float svg_diagonal(const SvgReader *reader);
// The element with the id that is `length` bytes long, in which a space may be "%20"; or NULL.
const XmlElement *svg_find(const SvgReader *reader, const char *id, size_t length);
// The element that this one's href names; NULL if there is none in this file.
const XmlElement *svg_linked(const SvgReader *reader, const XmlElement *element);
bool svg_is(const XmlElement *element, const char *name);
