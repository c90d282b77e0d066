#include "engine/svg/style.h"

#include "engine/svg/sheets.h"
#include "sim/tick.h"

#include <SDL3/SDL_stdinc.h>
#include <string.h>

// The properties that are read, in the order of their names below.
typedef enum Property {
    FILL,
    STROKE,
    COLOR,
    STOP_COLOR,
    OPACITY,
    FILL_OPACITY,
    STROKE_OPACITY,
    STOP_OPACITY,
    STROKE_WIDTH,
    STROKE_MITERLIMIT,
    STROKE_DASHOFFSET,
    STROKE_DASHARRAY,
    STROKE_LINECAP,
    STROKE_LINEJOIN,
    FILL_RULE,
    CLIP_RULE,
    PAINT_ORDER,
    DISPLAY,
    VISIBILITY,
    OVERFLOW_RULE,
    COLOR_INTERPOLATION,
    MASK_TYPE,
    WIDTH,
    HEIGHT,
    MASK,
    CLIP_PATH,
} Property;

static const char READ[] =
    "fill stroke color stop-color opacity fill-opacity stroke-opacity stop-opacity stroke-width "
    "stroke-miterlimit stroke-dashoffset stroke-dasharray stroke-linecap stroke-linejoin fill-rule "
    "clip-rule paint-order display visibility overflow color-interpolation mask-type width height "
    "mask clip-path ";

#define KEPT_IN(member) offsetof(Style, member), sizeof(((Style *)0)->member)
// Where each is kept, in the same order.
static const struct {
    size_t offset, size;
} PLACES[] = {
    {KEPT_IN(fill)},
    {KEPT_IN(stroke)},
    {KEPT_IN(colour)},
    {KEPT_IN(stop_colour)},
    {KEPT_IN(opacity)},
    {KEPT_IN(fill_opacity)},
    {KEPT_IN(stroke_opacity)},
    {KEPT_IN(stop_opacity)},
    {KEPT_IN(pen.width)},
    {KEPT_IN(pen.miter_limit)},
    {KEPT_IN(pen.dash_offset)},
    {KEPT_IN(dashes)},
    {KEPT_IN(pen.cap)},
    {KEPT_IN(pen.join)},
    {KEPT_IN(even_odd)},
    {KEPT_IN(clip_even_odd)},
    {KEPT_IN(strokes_first)},
    {KEPT_IN(is_left_out)},
    {KEPT_IN(is_invisible)},
    {KEPT_IN(overflows)},
    {KEPT_IN(mixes_light)},
    {KEPT_IN(masks_by_alpha)},
    {KEPT_IN(size.x)},
    {KEPT_IN(size.y)},
    {offsetof(Style, mask), sizeof(void *)},
    {offsetof(Style, clip), sizeof(void *)},
};

// These are accepted only with a value that does nothing.
static const char EFFECTS[] =
    "filter marker marker-start marker-mid marker-end mix-blend-mode vector-effect clip "
    "transform-origin transform-box background background-color ";
static const char NO_EFFECT[] = "none normal auto transparent ";

// These change nothing in a picture without text, images or filters. Each is the start of a name.
static const char *const HARMLESS[] = {
    "font",
    "text-",
    "line-",
    "letter-",
    "word-",
    "white-space",
    "writing-mode",
    "direction",
    "unicode-",
    "baseline-",
    "dominant-",
    "alignment-",
    "glyph-",
    "kerning",
    "block-",
    "inline-size",
    "shape-",
    "image-",
    "color-rendering",
    "color-profile",
    "color-scheme",
    "color-interpolation-filters",
    "flood-",
    "lighting-",
    "enable-background",
    "isolation",
    "solid-",
    "cursor",
    "pointer-events",
    "-inkscape-",
    "inkscape-",
    "--",
    "vertical-align",
};

// Reads "url(#id)". The element is NULL if the file has none of that id.
static bool take_reference(const SvgReader *reader, const char **text, const XmlElement **element) {
    const char *at = *text;
    if (!svg_take_word(&at, "url(")) {
        return false;
    }
    at += strspn(at, " ");
    const char closer[] = {(char)(*at == '"' || *at == '\'' ? *at++ : ' '), '\0'};
    const size_t length = strcspn(at, closer[0] == ' ' ? " )" : closer);
    const char *end = strchr(at + length, ')');
    if (*at != '#' || !end) {
        return false;
    }
    *element = svg_find(reader, at + 1, length - 1);
    *text = end + 1;
    return true;
}

static bool read_ink(const SvgReader *reader, const char *text, Ink *ink) {
    *ink = (Ink){0};
    if (take_reference(reader, &text, &ink->server) && svg_is_at_end(text)) {
        return true;
    }
    ink->is_current = svg_take_word(&text, "currentColor");
    return (ink->is_current || svg_take_word(&text, "none") ||
            svg_take_colour(&text, &ink->colour)) &&
           svg_is_at_end(text);
}

static bool read_length(const char *text, float whole, float *length) {
    return svg_take_length(&text, whole, length) && svg_is_at_end(text);
}

static bool read_share(const char *text, float *share) {
    const bool ok = read_length(text, 1, share);
    *share = clamp(*share, 0, 1);
    return ok;
}

// An odd number of lengths is gone through twice.
static bool read_dashes(const SvgReader *reader, const char *text, Style *style) {
    int count = 0;
    float period = 0;
    svg_take_word(&text, "none");
    for (; count < DRAWING_MAX_DASHES &&
           svg_take_length(&text, svg_diagonal(reader), &style->dashes[count]);
         count++) {
        period += style->dashes[count] < 0 ? -INFINITY : style->dashes[count];
    }
    if (count % 2 == 1 && 2 * count <= DRAWING_MAX_DASHES) {
        memcpy(style->dashes + count, style->dashes, sizeof(float) * (size_t)count);
        count *= 2;
    }
    style->pen.dashes.count = period > 0 ? count : 0;
    return svg_is_at_end(text) && count % 2 == 0;
}

static bool read_choice(const char *text, const char *words, bool *is_not_first) {
    *is_not_first = svg_word_index(text, words) > 0;
    return svg_word_index(text, words) >= 0;
}

static bool read_side(const char *text, float whole, float *side) {
    *side = NAN;
    return svg_word_index(text, "auto ") == 0 || read_length(text, whole, side);
}

static bool read_link(const SvgReader *reader, const char *text, const XmlElement **element) {
    *element = NULL;
    return svg_take_word(&text, "none") || take_reference(reader, &text, element);
}

static bool read_property(const SvgReader *reader, Property property, const char *text,
                          Style *style) {
    Ink *const inks[] = {&style->fill, &style->stroke, &style->colour, &style->stop_colour};
    float *const shares[] = {&style->opacity, &style->fill_opacity, &style->stroke_opacity,
                             &style->stop_opacity};
    float *const lengths[] = {&style->pen.width, &style->pen.miter_limit, &style->pen.dash_offset};
    if (property <= STOP_COLOR) {
        return (property == COLOR && svg_word_index(text, "currentColor ") == 0) ||
               read_ink(reader, text, inks[property - FILL]);
    }
    if (property <= STOP_OPACITY) {
        return read_share(text, shares[property - OPACITY]);
    }
    if (property <= STROKE_DASHOFFSET) {
        return read_length(text, svg_diagonal(reader), lengths[property - STROKE_WIDTH]);
    }
    const int cap = svg_word_index(text, "butt round square ");
    const int join = svg_word_index(text, "miter round bevel ");
    const char *stroke = strstr(text, "stroke");
    const char *fill = strstr(text, "fill");
    switch (property) {
    case STROKE_DASHARRAY:
        return read_dashes(reader, text, style);
    case STROKE_LINECAP:
        style->pen.cap = (Cap)int_max(0, cap);
        return cap >= 0;
    case STROKE_LINEJOIN:
        style->pen.join = (Join)int_max(0, join);
        return join >= 0;
    case FILL_RULE:
        return read_choice(text, "nonzero evenodd ", &style->even_odd);
    case CLIP_RULE:
        return read_choice(text, "nonzero evenodd ", &style->clip_even_odd);
    case PAINT_ORDER:
        style->strokes_first = stroke && (!fill || stroke < fill);
        return true;
    case DISPLAY:
        style->is_left_out = svg_word_index(text, "none ") == 0;
        return true;
    case VISIBILITY:
        return read_choice(text, "visible hidden collapse ", &style->is_invisible);
    case OVERFLOW_RULE:
        style->overflows = svg_word_index(text, "visible auto ") >= 0;
        return true;
    case COLOR_INTERPOLATION:
        style->mixes_light = svg_word_index(text, "linearRGB ") == 0;
        return svg_word_index(text, "auto sRGB linearRGB ") >= 0;
    case MASK_TYPE:
        return read_choice(text, "luminance alpha ", &style->masks_by_alpha);
    case WIDTH:
        return read_side(text, reader->viewport.x, &style->size.x);
    case HEIGHT:
        return read_side(text, reader->viewport.y, &style->size.y);
    default:
        return read_link(reader, text, property == MASK ? &style->mask : &style->clip);
    }
}

static void inherit(Property property, const Style *parent, Style *style) {
    memcpy((char *)style + PLACES[property].offset, (const char *)parent + PLACES[property].offset,
           PLACES[property].size);
    if (property == STROKE_DASHARRAY) {
        style->pen.dashes = parent->pen.dashes;
    }
}

static bool is_harmless(const char *name) {
    for (int i = 0; i < COUNT_OF(HARMLESS); i++) {
        if (svg_take_word(&name, HARMLESS[i])) {
            return true;
        }
    }
    return false;
}

typedef struct Cascade {
    const SvgReader *reader;
    const XmlElement *element;
    const Style *parent;
    Style *style;
    uint32_t declared; // A bit for each property that has been given.
} Cascade;

static bool is_passed_over(const Cascade *cascade, int property, const char *value,
                           bool is_attribute) {
    if (svg_word_index(value, " null undefined ") >=
        0) { // Some editors write these for what is not set.
        return true;
    }
    if (property == WIDTH || property == HEIGHT) { // CSS sizes only a rectangle.
        return is_attribute || !svg_is(cascade->element, "rect");
    }
    // Figma gives the same colour in sRGB first.
    return property >= 0 && (cascade->declared >> property & 1) &&
           strstr(value, "color(display-p3");
}

// A browser ignores an attribute that SVG does not define, but CSS goes on gaining properties.
static void declare(Cascade *cascade, const char *name, const char *value, bool is_attribute) {
    const int property = svg_word_index(name, READ);
    Style *style = cascade->style;
    bool ok;
    if (property < 0 && svg_word_index(name, EFFECTS) < 0) {
        ok = is_attribute || is_harmless(name);
    } else if (svg_word_index(value, "inherit ") == 0) {
        ok = true;
        if (property >= 0) {
            inherit((Property)property, cascade->parent, style);
        }
    } else if (is_passed_over(cascade, property, value, is_attribute)) {
        ok = true;
    } else if (property < 0) {
        ok = svg_word_index(value, NO_EFFECT) >= 0;
    } else {
        ok = read_property(cascade->reader, (Property)property, value, style);
        cascade->declared |= 1U << property;
    }
    if (!ok && !style->refused.text[0]) {
        style->refused = phrase("%.40s: %.60s", name + strspn(name, " \t\r\n"), value);
    }
}

static void declare_all(void *cascade, const char *text) {
    char *copy = memory_copy_text(text);
    char *rest = NULL;
    for (char *name = SDL_strtok_r(copy, ";", &rest); name; name = SDL_strtok_r(NULL, ";", &rest)) {
        char *colon = strchr(name, ':');
        if (colon) {
            *colon = '\0';
            declare(cascade, name, colon + 1, false);
        }
    }
    free(copy);
}

Style svg_style(SvgReader *reader, const XmlElement *element, const Style *parent) {
    static const Style initial = {.fill.colour = BLACK,
                                  .colour.colour = BLACK,
                                  .fill_opacity = 1,
                                  .stroke_opacity = 1,
                                  .pen = {.width = 1, .miter_limit = 4},
                                  .opacity = 1,
                                  .stop_opacity = 1,
                                  .stop_colour.colour = BLACK,
                                  .size = {NAN, NAN}};
    parent = parent ? parent : &initial;
    Style style = *parent;
    style.opacity = style.stop_opacity = 1;
    style.stop_colour = (Ink){.colour = BLACK};
    style.is_left_out = style.overflows = style.masks_by_alpha = false;
    style.clip = style.mask = NULL;
    style.size = initial.size;
    style.refused.text[0] = '\0';
    Cascade cascade = {.reader = reader, .element = element, .parent = parent, .style = &style};
    reader->effort += 64;
    for (int i = 0; i < element->attribute_count; i++) {
        const XmlAttribute *attribute = &element->attributes[i];
        reader->effort += 16 + strlen(attribute->value);
        declare(&cascade, attribute->name, attribute->value, true);
    }
    svg_match_rules(reader, element, declare_all, &cascade);
    if (xml_attribute(element, "style")) {
        declare_all(&cascade, xml_attribute(element, "style"));
    }
    return style;
}

Style svg_style_in_place(SvgReader *reader, const XmlElement *element) {
    if (!element->parent) {
        return svg_style(reader, element, NULL);
    }
    const Style parent = svg_style_in_place(reader, element->parent);
    return svg_style(reader, element, &parent);
}

bool svg_accept_style(SvgReader *reader, const XmlElement *element, const Style *style) {
    return !style->refused.text[0] ||
           svg_refuse(reader, element, "the arcade cannot draw '%s'", style->refused.text);
}

Colour svg_ink_colour(const Style *style, Ink ink) {
    return ink.is_current ? style->colour.colour : ink.colour;
}
