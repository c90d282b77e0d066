#include "engine/svg/xml.h"

#include "sim/tick.h"

#include <string.h>

#define BLANKS " \t\r\n"

typedef struct Parser {
    Xml *xml;
    char *at;
    int line, depth;
    XmlElement *open;
    XmlAttribute *next_attribute;
} Parser;

static void move_to(Parser *parser, const char *place) {
    for (; parser->at < place; parser->at++) {
        if (*parser->at == '\n') {
            parser->line++;
        }
    }
}

static bool take(Parser *parser, const char *text) {
    const bool is_there = strncmp(parser->at, text, strlen(text)) == 0;
    move_to(parser, parser->at + (is_there ? strlen(text) : 0));
    return is_there;
}

static void skip_blanks(Parser *parser) {
    move_to(parser, parser->at + strspn(parser->at, BLANKS));
}

// Moves past the closer, and returns what came before it as a string; NULL if there is no closer.
static char *take_until(Parser *parser, const char *closer) {
    char *start = parser->at;
    char *end = strstr(start, closer);
    if (!end) {
        return NULL;
    }
    move_to(parser, end + strlen(closer));
    *end = '\0';
    return start;
}

// Moves the name back over the '<' or blank before it, to make room for its terminator.
static const char *take_name(Parser *parser) {
    const size_t length = strcspn(parser->at, BLANKS "=/><");
    char *name = memmove(parser->at - 1, parser->at, length);
    name[length] = '\0';
    parser->at += length;
    return name;
}

// Only ASCII matters to what is drawn, so any other reference is left as it is.
static void resolve_references(char *text) {
    static const char *const names[] = {"&quot;", "&apos;", "&amp;", "&lt;", "&gt;"};
    char *to = text;
    for (char *from = text; *from; from++, to++) {
        char character = *from;
        for (int i = 0; *from == '&' && i < COUNT_OF(names); i++) {
            if (strncmp(from, names[i], strlen(names[i])) == 0) {
                character = "\"'&<>"[i];
                from += strlen(names[i]) - 1;
            }
        }
        if (from[0] == '&' && from[1] == '#') {
            char *end;
            const long code =
                from[2] == 'x' ? strtol(from + 3, &end, 16) : strtol(from + 2, &end, 10);
            if (*end == ';' && code > 0 && code < 128) {
                character = (char)code;
                from = end;
            }
        }
        *to = character;
    }
    *to = '\0';
}

static bool take_attribute(Parser *parser, XmlElement *element) {
    const char *name = take_name(parser);
    skip_blanks(parser);
    if (!name[0] || !take(parser, "=")) {
        return false;
    }
    skip_blanks(parser);
    const char *quote = *parser->at == '\'' ? "'" : "\"";
    char *value = take(parser, quote) ? take_until(parser, quote) : NULL;
    if (value) {
        resolve_references(value);
        *parser->next_attribute++ = (XmlAttribute){.name = name, .value = value};
        element->attribute_count++;
    }
    return value != NULL;
}

static bool open_element(Parser *parser) {
    XmlElement *parent = parser->open;
    XmlElement *element = &parser->xml->elements[parser->xml->count++];
    *element = (XmlElement){
        .text = "", .line = parser->line, .attributes = parser->next_attribute, .parent = parent};
    element->name = take_name(parser);
    if (parent) {
        *(parent->last ? &parent->last->next : &parent->first) = element;
        parent->last = element;
    }
    for (;;) {
        const char *before = parser->at;
        skip_blanks(parser);
        if (take(parser, "/>")) {
            return true;
        }
        if (take(parser, ">")) {
            parser->open = element;
            parser->depth++;
            return true;
        }
        if (parser->at == before || !take_attribute(parser, element)) {
            return false;
        }
    }
}

static bool close_element(Parser *parser) {
    if (!parser->open || strcmp(take_name(parser), parser->open->name) != 0) {
        return false;
    }
    parser->open = parser->open->parent;
    parser->depth--;
    return take_until(parser, ">") != NULL;
}

// Reads whatever follows a '<'.
static bool take_markup(Parser *parser) {
    if (take(parser, "!--")) {
        return take_until(parser, "-->") != NULL;
    }
    if (take(parser, "?")) {
        return take_until(parser, "?>") != NULL;
    }
    if (take(parser, "![CDATA[")) {
        const char *text = take_until(parser, "]]>");
        if (text && parser->open) {
            parser->open->text = text;
        }
        return text != NULL;
    }
    if (take(parser, "!")) { // What a DOCTYPE declares comes round here too, a line at a time.
        move_to(parser, parser->at + strcspn(parser->at, "[>"));
        return true;
    }
    return take(parser, "/") ? close_element(parser) : open_element(parser);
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

static size_t count_of(Bytes text, uint8_t character) {
    size_t count = 0;
    for (size_t i = 0; i < text.size; i++) {
        count += text.data[i] == character;
    }
    return count;
}

bool xml_open(Xml *xml, Bytes text, const char *file, Error *error) {
    *xml = (Xml){.source = blob_copy(text),
                 .elements = memory_new(count_of(text, '<'), sizeof(XmlElement)),
                 .attributes = memory_new(count_of(text, '='), sizeof(XmlAttribute))};
    Parser parser = {
        .xml = xml, .at = (char *)xml->source.data, .line = 1, .next_attribute = xml->attributes};
    while (xml->count == 0 || parser.open) {
        const char *between = take_until(&parser, "<");
        if (!between) {
            move_to(&parser, parser.at + strlen(parser.at));
            return error_at(error_of(error, ERROR_DAMAGED), file, parser.line,
                            xml->count ? "it ends before its </svg>" : "not an SVG file");
        }
        if (parser.open && !parser.open->text[strspn(parser.open->text, BLANKS)] &&
            !parser.open->first && *parser.at == '/') {
            parser.open->text = between;
        }
        if (!take_markup(&parser)) {
            return error_at(error_of(error, ERROR_SYNTAX), file, parser.line,
                            "not an SVG file: its XML is malformed here");
        }
        if (parser.depth > XML_MAX_DEPTH ||
            xml->elements[int_max(0, xml->count - 1)].attribute_count > 256) {
            return error_at(error_of(error, ERROR_TOO_LARGE), file, parser.line,
                            "more than 128 levels of elements, or 256 attributes");
        }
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
