#include "engine/svg/sheets.h"

#include <SDL3/SDL_stdinc.h>
#include <string.h>

#define BLANKS " \t\r\n"

static void blank_comments(char *text) {
    for (char *start; (start = strstr(text, "/*"));) {
        char *end = strstr(start + 2, "*/");
        text = end ? end + 2 : start + strlen(start);
        memset(start, ' ', (size_t)(text - start));
    }
}

static void add_rule(SvgReader *reader, const XmlElement *sheet, char *selector,
                     const char *declarations) {
    selector += strspn(selector, BLANKS);
    const bool has_sign = *selector == '.' || *selector == '#';
    char *end = selector + has_sign;
    while (SDL_isalnum((unsigned char)*end) || *end == '-' || *end == '_') {
        end++;
    }
    if (!svg_is_at_end(end)) {
        svg_refuse(reader, sheet, "the arcade cannot follow the style rule '%.40s'", selector);
    }
    *end = '\0';
    reader->rules = memory_make_room(reader->rules, reader->rule_count, sizeof(CssRule));
    reader->rules[reader->rule_count++] = (CssRule){.kind = (char)(has_sign ? *selector : ' '),
                                                    .name = selector + has_sign,
                                                    .declarations = declarations};
}

static void read_sheet(SvgReader *reader, const XmlElement *sheet, char *text) {
    blank_comments(text);
    for (char *body; (body = strchr(text, '{'));) {
        char *end = body + strcspn(body, "}");
        char *after = *end ? end + 1 : end;
        char *rest = NULL;
        *body++ = *end = '\0';
        for (char *selector = SDL_strtok_r(text, ",", &rest); selector;
             selector = SDL_strtok_r(NULL, ",", &rest)) {
            add_rule(reader, sheet, selector, body);
        }
        text = after;
    }
    if (!svg_is_at_end(text)) {
        svg_refuse(reader, sheet, "the arcade cannot follow the style rule '%.40s'", text);
    }
}

void svg_read_sheets(SvgReader *reader) {
    char *room = NULL;
    for (const XmlElement *element = reader->xml.elements;
         element < reader->xml.elements + reader->xml.count; element++) {
        if (svg_is(element, "style")) {
            if (!room) { // All the sheets together are shorter than the file.
                room = reader->sheets = memory_new(reader->xml.source.size, 1);
            }
            const size_t size = strlen(element->text) + 1;
            read_sheet(reader, element, memcpy(room, element->text, size));
            room += size;
        }
    }
}

static bool has_word(const char *words, const char *word) {
    while (words && *(words += strspn(words, BLANKS))) {
        const size_t length = strcspn(words, BLANKS);
        if (strncmp(words, word, length) == 0 && !word[length]) {
            return true;
        }
        words += length;
    }
    return false;
}

void svg_match_rules(SvgReader *reader, const XmlElement *element,
                     void (*apply)(void *user, const char *declarations), void *user) {
    for (int pass = 0; pass < 3 && reader->rule_count > 0; pass++) {
        const char *const names[] = {element->name, xml_attribute(element, "class"),
                                     xml_attribute(element, "id")};
        const size_t length = names[pass] ? strlen(names[pass]) : 0;
        for (int i = 0; i < reader->rule_count && length && reader->effort < SVG_MOST_EFFORT; i++) {
            const CssRule *rule = &reader->rules[i];
            reader->effort += 1 + length / 16;
            if (rule->kind == " .#"[pass] && has_word(names[pass], rule->name)) {
                reader->effort += 4 * strlen(rule->declarations);
                apply(user, rule->declarations);
            }
        }
    }
}
