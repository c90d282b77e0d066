// How an element looks, from what it inherits, its attributes, the style sheets and its `style`.
// This holds the list of the properties that are drawn right or that change nothing.
#pragma once

#include "base/phrase.h"
#include "engine/svg/reader.h"

// A fill's or a stroke's value.
typedef struct Ink {
    const XmlElement *server; // What its url() names, if anything.
    bool is_current;          // It is whatever `color` is.
    Colour colour;            // 0 for none.
} Ink;

typedef struct Style {
    Ink fill, stroke, colour;
    float fill_opacity, stroke_opacity;
    bool even_odd, clip_even_odd, is_invisible, strokes_first;
    bool mixes_light; // Its gradients are mixed in linear light.
    Pen pen;
    float dashes[DRAWING_MAX_DASHES]; // pen.dashes.count of them.

    // These are not inherited.
    float opacity, stop_opacity;
    Ink stop_colour;
    bool is_left_out, overflows, masks_by_alpha;
    const XmlElement *clip, *mask;
    Point size;     // The width and height that CSS gives it, each NAN if it gives none.
    Phrase refused; // The first declaration that cannot be drawn; empty if there is none.
} Style;

// `parent` is NULL for the root.
Style svg_style(SvgReader *reader, const XmlElement *element, const Style *parent);
// The style that an element has where it stands in the file, whatever refers to it.
Style svg_style_in_place(SvgReader *reader, const XmlElement *element);
// Refuses the element if its style cannot be drawn.
bool svg_accept_style(SvgReader *reader, const XmlElement *element, const Style *style);

Colour svg_ink_colour(const Style *style, Ink ink);
