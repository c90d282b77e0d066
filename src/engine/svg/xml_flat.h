// XML once expat has parsed it: a plain list of where each element begins and ends. The site's pack
// holds pictures in this form.
//
// After the signature, each item is an XmlItem and then what that says, in the forms of bytes.h.
#pragma once

#include "base/memory.h"

#define XML_FLAT_SIGNATURE "\1XML"

typedef enum XmlItem {
    XML_ITEM_START,     // The line, and the name.
    XML_ITEM_ATTRIBUTE, // The name, and the value.
    XML_ITEM_END,       // What XmlElement.text holds.
} XmlItem;

// `data` is NULL on error.
Blob xml_flatten(Bytes text, const char *file, Error *error);
