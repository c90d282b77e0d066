#include "engine/svg/xml.h"

#include "engine/svg/xml_flat.h"

#include <string.h>

enum { MOST_ATTRIBUTES = 256 };

typedef struct Item {
    XmlItem kind;
    int line;
    const char *name, *text;
} Item;

// False at the end.
static bool read_item(Reader *flat, Item *item) {
    *item = (Item){.kind = (XmlItem)read_unsigned(flat)};
    item->line = item->kind == XML_ITEM_START ? (int)(read_unsigned(flat) & INT32_MAX) : 0;
    item->name = item->kind == XML_ITEM_END ? "" : read_text(flat);
    item->text = item->kind == XML_ITEM_START ? "" : read_text(flat);
    return !flat->failed;
}

static void make_room(Xml *xml, Reader flat) {
    size_t elements = 0;
    size_t attributes = 0;
    for (Item item; read_item(&flat, &item);) {
        elements += item.kind == XML_ITEM_START;
        attributes += item.kind == XML_ITEM_ATTRIBUTE;
    }
    xml->elements = memory_new(elements, sizeof(XmlElement));
    xml->attributes = memory_new(attributes, sizeof(XmlAttribute));
}

static XmlElement *add_element(Xml *xml, XmlElement *parent, Item item,
                               const XmlAttribute *attributes) {
    XmlElement *element = &xml->elements[xml->count++];
    *element = (XmlElement){.name = item.name,
                            .text = "",
                            .line = item.line,
                            .attributes = attributes,
                            .parent = parent};
    if (parent) {
        *(parent->last ? &parent->last->next : &parent->first) = element;
        parent->last = element;
    }
    return element;
}

static bool build_tree(Xml *xml, Reader flat, const char *file, Error *error) {
    XmlAttribute *attribute = xml->attributes;
    XmlElement *open = NULL;
    int depth = 0;
    for (Item item; read_item(&flat, &item) && (open || item.kind == XML_ITEM_START);) {
        if (item.kind == XML_ITEM_START) {
            open = add_element(xml, open, item, attribute);
            depth++;
        } else if (item.kind == XML_ITEM_ATTRIBUTE && !open->first) {
            *attribute++ = (XmlAttribute){.name = item.name, .value = item.text};
            open->attribute_count++;
        } else {
            open->text = item.text;
            open = open->parent;
            depth--;
        }
        if (!open) {
            return true;
        }
        if (depth > XML_MAX_DEPTH || open->attribute_count > MOST_ATTRIBUTES) {
            return error_at(error_of(error, ERROR_TOO_LARGE), file, open->line,
                            "more than 128 levels of elements, or 256 attributes");
        }
    }
    return error_at(error_of(error, ERROR_DAMAGED), file, 1, "not an SVG file");
}

static int compare_ids(const void *a, const void *b) {
    const XmlElement *first = *(const XmlElement *const *)a;
    const XmlElement *second = *(const XmlElement *const *)b;
    const int order = strcmp(xml_attribute(first, "id"), xml_attribute(second, "id"));
    return order ? order : (int)(first - second);
}

static void index_ids(Xml *xml) {
    xml->named = memory_new((size_t)xml->count, sizeof(void *));
    for (int i = 0; i < xml->count; i++) {
        if (xml_attribute(&xml->elements[i], "id")) {
            xml->named[xml->named_count++] = &xml->elements[i];
        }
    }
    qsort((void *)xml->named, (size_t)xml->named_count, sizeof(void *), compare_ids);
}

bool xml_open(Xml *xml, Bytes text, const char *file, Error *error) {
    const size_t signature = strlen(XML_FLAT_SIGNATURE);
    const bool is_flat =
        text.size >= signature && memcmp(text.data, XML_FLAT_SIGNATURE, signature) == 0;
    *xml = (Xml){.source = is_flat ? blob_copy(text) : xml_flatten(text, file, error)};
    if (!xml->source.data) {
        return false;
    }
    Reader flat = {.rest = blob_bytes(xml->source)};
    read_raw(&flat, signature);
    make_room(xml, flat);
    if (!build_tree(xml, flat, file, error)) {
        return false;
    }
    index_ids(xml);
    return true;
}

void xml_close(Xml *xml) {
    blob_free(&xml->source);
    free(xml->elements);
    free(xml->attributes);
    free((void *)xml->named);
}

const char *xml_attribute(const XmlElement *element, const char *name) {
    for (int i = 0; i < element->attribute_count; i++) {
        if (strcmp(element->attributes[i].name, name) == 0) {
            return element->attributes[i].value;
        }
    }
    return NULL;
}

const XmlElement *xml_find(const Xml *xml, const char *id, size_t length) {
    int low = 0;
    for (int high = xml->named_count; low < high;) {
        const int middle = (low + high) / 2;
        if (strncmp(xml_attribute(xml->named[middle], "id"), id, length) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    const char *found = low < xml->named_count ? xml_attribute(xml->named[low], "id") : "";
    return length > 0 && strncmp(found, id, length) == 0 && !found[length] ? xml->named[low] : NULL;
}
