#include "engine/svg/xml_flat.h"

#include <expat.h>
#include <string.h>

// expat puts a namespace and this sign before a name.
#define SEPARATOR '|'
#define IN_SVG "http://www.w3.org/2000/svg|"
#define XLINK_HREF "http://www.w3.org/1999/xlink|href"

// Entities can make a file longer, but only by so much.
enum { MOST_GROWTH = 4, SPARE_BYTES = 64 * 1024 };

typedef struct Flattener {
    XML_Parser parser;
    Writer flat;
    int lines_skipped, depth;
    bool is_in_sheet, is_finished;
    bool has_words; // Since the latest <text> began.
    Blob sheet;
} Flattener;

static int line_of(const Flattener *flattener) {
    return flattener->lines_skipped + (int)XML_GetCurrentLineNumber64(flattener->parser);
}

// A name of another namespace has the separator, and so matches nothing.
static const char *element_name(const char *name) {
    if (strncmp(name, IN_SVG, strlen(IN_SVG)) == 0) {
        return name + strlen(IN_SVG);
    }
    return strchr(name, SEPARATOR) ? strrchr(name, SEPARATOR) : name;
}

static void XMLCALL start(void *user, const char *name, const char **attributes) {
    Flattener *flattener = user;
    Writer *flat = &flattener->flat;
    write_unsigned(flat, XML_ITEM_START);
    write_unsigned(flat, (uint32_t)line_of(flattener));
    write_text(flat, element_name(name));
    for (; *attributes; attributes += 2) {
        const bool is_link = strcmp(attributes[0], XLINK_HREF) == 0;
        if (is_link || !strchr(attributes[0], SEPARATOR)) {
            write_unsigned(flat, XML_ITEM_ATTRIBUTE);
            write_text(flat, is_link ? "xlink:href" : attributes[0]);
            write_text(flat, attributes[1]);
        }
    }
    flattener->depth++;
    flattener->has_words &= strcmp(element_name(name), "text") != 0;
    flattener->is_in_sheet = strcmp(element_name(name), "style") == 0;
}

static void XMLCALL take_text(void *user, const char *text, int size) {
    Flattener *flattener = user;
    for (int i = 0; i < size && !flattener->has_words; i++) {
        flattener->has_words = (uint8_t)text[i] > ' ';
    }
    if (flattener->is_in_sheet) {
        blob_append(&flattener->sheet,
                    (Bytes){.data = (const uint8_t *)text, .size = (size_t)size});
    }
}

static void XMLCALL end(void *user, const char *name) {
    Flattener *flattener = user;
    const char *words = flattener->has_words && strcmp(element_name(name), "text") == 0 ? "a" : "";
    write_unsigned(&flattener->flat, XML_ITEM_END);
    write_text(&flattener->flat,
               flattener->sheet.data ? (const char *)flattener->sheet.data : words);
    blob_free(&flattener->sheet);
    flattener->is_in_sheet = false;
    flattener->is_finished = --flattener->depth == 0;
    if (flattener->is_finished || flattener->flat.failed) { // What follows the root is not read.
        XML_StopParser(flattener->parser, false);
    }
}

static void refuse(const Flattener *flattener, const char *file, Error *error) {
    const enum XML_Error code = XML_GetErrorCode(flattener->parser);
    if (flattener->flat.failed || code == XML_ERROR_AMPLIFICATION_LIMIT_BREACH) {
        error_at(error_of(error, ERROR_TOO_LARGE), file, line_of(flattener),
                 "it is too long, once its entities are written out");
    } else if (flattener->depth > 0 && code == XML_ERROR_NO_ELEMENTS) {
        error_at(error_of(error, ERROR_DAMAGED), file, line_of(flattener),
                 "it ends before its </svg>");
    } else {
        error_at(error_of(error, ERROR_SYNTAX), file, line_of(flattener),
                 "not an SVG file: its XML is malformed here (%s)", XML_ErrorString(code));
    }
}

// Only ASCII matters to what is drawn, and files often misname their encoding. So all but those
// with a byte order mark are read as Latin-1, in which no byte is wrong.
LOADED_LATER Blob xml_flatten(Bytes text, const char *file, Error *error) {
    const size_t room = MOST_GROWTH * text.size + SPARE_BYTES;
    Flattener flattener = {.parser = XML_ParserCreateNS("ISO-8859-1", SEPARATOR),
                           .flat = {.data = memory_resize(NULL, room, 1), .capacity = room}};
    for (; text.size > 0 && text.data[0] && strchr(" \t\r\n", text.data[0]); text.size--) {
        flattener.lines_skipped += *text.data++ == '\n';
    }
    write_raw(&flattener.flat, XML_FLAT_SIGNATURE, strlen(XML_FLAT_SIGNATURE));
    XML_SetUserData(flattener.parser, &flattener);
    XML_SetElementHandler(flattener.parser, start, end);
    XML_SetCharacterDataHandler(flattener.parser, take_text);
    XML_SetBillionLaughsAttackProtectionActivationThreshold(flattener.parser, room);
    XML_SetBillionLaughsAttackProtectionMaximumAmplification(flattener.parser, MOST_GROWTH);
    XML_Parse(flattener.parser, (const char *)text.data, (int)text.size, true);
    Blob flat = {0};
    if (flattener.is_finished && !flattener.flat.failed) {
        flat = blob_copy((Bytes){.data = flattener.flat.data, .size = flattener.flat.size});
    } else {
        refuse(&flattener, file, error);
    }
    XML_ParserFree(flattener.parser);
    free(flattener.flat.data);
    blob_free(&flattener.sheet);
    return flat;
}
