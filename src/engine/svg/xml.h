// The XML that an SVG is written in, as a tree whose elements know their lines. SVG's own names
// have no prefix, whatever the file gave them, and XLink's link is always "xlink:href".
#pragma once

#include "base/memory.h"

enum { XML_MAX_DEPTH = 128 };

typedef struct XmlAttribute {
    const char *name, *value;
} XmlAttribute;

typedef struct XmlElement {
    const char *name;
    const char *text; // A style sheet's own; a letter for a <text> that is not blank; or "".
    int line;
    const XmlAttribute *attributes;
    int attribute_count;
    struct XmlElement *parent, *first, *last, *next;
} XmlElement;

typedef struct Xml {
    Blob source;          // The form of xml_flat.h, which has the names and values.
    XmlElement *elements; // In the file's order, so the root is the first.
    XmlAttribute *attributes;
    int count;
    const XmlElement **named; // Those with an id, in order of it.
    int named_count;
} Xml;

// The text is XML, or what xml_flatten made of it. Whether or not it succeeds, end with xml_close.
bool xml_open(Xml *xml, Bytes text, const char *file, Error *error);
void xml_close(Xml *xml);

// NULL if it has no such attribute.
const char *xml_attribute(const XmlElement *element, const char *name);
// The first element with the id that is `length` bytes long; NULL if there is none.
const XmlElement *xml_find(const Xml *xml, const char *id, size_t length);
