#include "engine/svg/gradients.h"

#include "sim/tick.h"

enum { LONGEST_CHAIN = 8 };

// A gradient, and those that it takes what it lacks from.
typedef struct Chain {
    SvgReader *reader;
    const XmlElement *links[LONGEST_CHAIN];
    int count;
} Chain;

static bool is_gradient(const XmlElement *element) {
    return element && (svg_is(element, "linearGradient") || svg_is(element, "radialGradient"));
}

// The first link that has the attribute or, if none has, the last.
static const XmlElement *holder_of(const Chain *chain, const char *name) {
    int i = 0;
    while (i + 1 < chain->count && !xml_attribute(chain->links[i], name)) {
        i++;
    }
    return chain->links[i];
}

static const char *text_of(const Chain *chain, const char *name) {
    const char *text = xml_attribute(holder_of(chain, name), name);
    return text ? text : "";
}

static float length_of(const Chain *chain, const char *name, float whole, float otherwise) {
    return svg_length(chain->reader, holder_of(chain, name), name, whole, otherwise);
}

static void add_stop(Drawing *drawing, Stop stop) {
    drawing->stops = memory_make_room(drawing->stops, drawing->stop_count, sizeof(Stop));
    drawing->stops[drawing->stop_count++] = stop;
}

// The two halves of sRGB's curve, between a channel from 0 to 1 and the light that it gives.
static float light_of(float channel) {
    return channel <= 0.04045F ? channel / 12.92F : powf((channel + 0.055F) / 1.055F, 2.4F);
}

static float channel_of(float light) {
    return light <= 0.0031308F ? light * 12.92F : 1.055F * powf(light, 1 / 2.4F) - 0.055F;
}

// The painter mixes channels, so a mix of light is traced by stops between the last one and `to`.
// They crowd toward the ends, where the curve is steep.
static void add_stops_of_light(Drawing *drawing, Stop to) {
    enum { PIECES = 16 };
    const Stop from = drawing->stops[drawing->stop_count - 1];
    for (int i = 1; i < PIECES; i++) {
        const float even = (float)i / PIECES;
        const float along = even * even * (3 - 2 * even);
        Stop stop = {.offset = from.offset + (to.offset - from.offset) * along};
        for (int shift = 0; shift < 32; shift += 8) {
            const float a = (float)(from.colour >> shift & 0xff) / 255;
            const float b = (float)(to.colour >> shift & 0xff) / 255;
            const float mixed = shift == 0
                                    ? a + (b - a) * along // It is the opacity.
                                    : channel_of(light_of(a) + (light_of(b) - light_of(a)) * along);
            stop.colour |= (Colour)(255 * mixed + 0.5F) << shift;
        }
        add_stop(drawing, stop);
    }
}

static void add_stops(SvgReader *reader, const XmlElement *gradient) {
    Drawing *drawing = reader->drawing;
    const Style inherited = svg_style_in_place(reader, gradient);
    const int first = drawing->stop_count;
    float offset = 0;
    for (const XmlElement *stop = gradient->first; stop; stop = stop->next) {
        reader->effort += 16;
        if (svg_is(stop, "stop")) {
            const Style style = svg_style(reader, stop, &inherited);
            svg_accept_style(reader, stop, &style);
            offset = clamp(svg_length(reader, stop, "offset", 1, 0), offset, 1);
            const Stop next = {.offset = offset,
                               .colour = colour_alpha(svg_ink_colour(&style, style.stop_colour),
                                                      style.stop_opacity)};
            if (inherited.mixes_light && drawing->stop_count > first) {
                reader->effort += 2048;
                add_stops_of_light(drawing, next);
            }
            add_stop(drawing, next);
        }
    }
}

// These return the transform from the gradient's units to those of its coordinates.
static Matrix read_linear(const Chain *chain, Point whole) {
    const Point from = {length_of(chain, "x1", whole.x, 0), length_of(chain, "y1", whole.y, 0)};
    const Point span = {length_of(chain, "x2", whole.x, whole.x) - from.x,
                        length_of(chain, "y2", whole.y, 0) - from.y};
    return (Matrix){.a = span.x, .b = span.y, .c = -span.y, .d = span.x, .e = from.x, .f = from.y};
}

static Matrix read_radial(const Chain *chain, Point whole, Point *focus) {
    const float diagonal = point_length(whole) / sqrtf(2);
    const float radius = length_of(chain, "r", diagonal, diagonal / 2);
    const Point centre = {length_of(chain, "cx", whole.x, whole.x / 2),
                          length_of(chain, "cy", whole.y, whole.y / 2)};
    *focus = (Point){(length_of(chain, "fx", whole.x, centre.x) - centre.x) / radius,
                     (length_of(chain, "fy", whole.y, centre.y) - centre.y) / radius};
    const float off_centre = point_length(*focus);
    if (radius > 0 && (off_centre > 1.01F || length_of(chain, "fr", diagonal, 0) != 0)) {
        svg_refuse(chain->reader, chain->links[0],
                   "the arcade cannot draw a gradient whose focus is a ring, or is outside it");
    }
    if (off_centre > 0.999F) {
        *focus = (Point){focus->x * 0.999F / off_centre, focus->y * 0.999F / off_centre};
    }
    return (Matrix){.a = radius, .d = radius, .e = centre.x, .f = centre.y};
}

static bool read_gradient(const Chain *chain, Mark *mark) {
    SvgReader *reader = chain->reader;
    Drawing *drawing = reader->drawing;
    Paint *paint = &mark->paint;
    paint->stops.first = drawing->stop_count;
    for (int i = 0; i < chain->count && drawing->stop_count == paint->stops.first; i++) {
        add_stops(reader, chain->links[i]);
    }
    paint->stops.count = drawing->stop_count - paint->stops.first;
    paint->spread =
        (Spread)int_max(0, svg_word_index(text_of(chain, "spreadMethod"), "pad reflect repeat "));

    const bool follows_shape =
        svg_word_index(text_of(chain, "gradientUnits"), "userSpaceOnUse ") < 0;
    const Rect box = follows_shape ? drawing_path_bounds(drawing, mark->steps) : (Rect){0, 0, 1, 1};
    const Point whole = follows_shape ? (Point){1, 1} : reader->viewport;
    const bool is_linear = svg_is(chain->links[0], "linearGradient");
    const Matrix own =
        is_linear ? read_linear(chain, whole) : read_radial(chain, whole, &paint->focus);
    Matrix transform;
    if (!svg_read_transform(text_of(chain, "gradientTransform"), &transform)) {
        svg_refuse(reader, chain->links[0], "the arcade cannot read this gradientTransform");
    }
    if (paint->stops.count == 0 || box.w == 0 || box.h == 0) {
        return false;
    }
    const Matrix place =
        matrix_times(mark->place, (Matrix){.a = box.w, .d = box.h, .e = box.x, .f = box.y});
    // A gradient of no size is its last colour.
    paint->colour = drawing->stops[drawing->stop_count - 1].colour;
    if (matrix_invert(matrix_times(place, matrix_times(transform, own)), &paint->to_gradient)) {
        paint->kind = is_linear ? PAINT_LINEAR : PAINT_RADIAL;
    }
    return true;
}

bool svg_read_paint(SvgReader *reader, const Style *style, Ink ink, Mark *mark) {
    mark->paint = (Paint){.colour = svg_ink_colour(style, ink)};
    if (!ink.server) {
        return (mark->paint.colour & 0xff) != 0;
    }
    Chain chain = {.reader = reader};
    for (const XmlElement *link = ink.server; is_gradient(link) && chain.count < LONGEST_CHAIN;
         link = svg_linked(reader, link)) {
        chain.links[chain.count++] = link;
    }
    if (chain.count == 0) {
        return svg_refuse(reader, ink.server, "the arcade cannot paint with a <%.40s>",
                          ink.server->name);
    }
    return read_gradient(&chain, mark);
}
