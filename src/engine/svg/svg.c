// Walks the elements that show, and turns them into marks.
#include "engine/svg/svg.h"

#include "engine/svg/gradients.h"
#include "engine/svg/shapes.h"
#include "engine/svg/sheets.h"
#include "sim/tick.h"

#include <string.h>

enum { MOST_MARKS = 60000, MOST_STEPS = 1000000 };

static const char SHAPES[] = "path rect circle ellipse line polyline polygon ";
static const char GROUPS[] = "g a svg switch use ";
// Every element of SVG that shows where it stands is in one of these three lists.
static const char UNDRAWN[] =
    "text image foreignObject animate animateTransform animateMotion set ";

// The box round the shapes inside a masked element, in that element's units.
typedef struct Extent {
    Matrix from_drawing;
    Rect box;
    bool has_any;
    struct Extent *outer; // That of a masked element round this one, or NULL.
} Extent;

// Where in the file the walk has got to.
typedef struct Setting {
    const Style *style;
    Matrix place;     // From the current units to the drawing's.
    bool is_clipping; // Shapes count only for the area that they enclose.
    Extent *extent;   // NULL outside any masked element.
} Setting;

static void walk(SvgReader *reader, const XmlElement *element, Setting setting);

static void add_mark(SvgReader *reader, Mark mark) {
    Drawing *drawing = reader->drawing;
    drawing->marks = memory_make_room(drawing->marks, drawing->mark_count, sizeof(Mark));
    drawing->marks[drawing->mark_count++] = mark;
}

static Mark mark_of(const SvgReader *reader, Slice steps, Matrix place, float reach) {
    return (Mark){.bounds = matrix_box(
                      &place, rect_grown(drawing_path_bounds(reader->drawing, steps), reach)),
                  .opacity = 1,
                  .steps = steps,
                  .place = place,
                  .paint.colour = WHITE};
}

static void add_fill(SvgReader *reader, Slice steps, Setting setting) {
    const Style *style = setting.style;
    Mark mark = mark_of(reader, steps, setting.place, 0);
    mark.even_odd = setting.is_clipping ? style->clip_even_odd : style->even_odd;
    mark.opacity = setting.is_clipping ? 1 : style->fill_opacity;
    if (setting.is_clipping ||
        (mark.opacity > 0 && svg_read_paint(reader, style, style->fill, &mark))) {
        add_mark(reader, mark);
    }
}

static void add_stroke(SvgReader *reader, const XmlElement *element, Slice steps, Setting setting) {
    Drawing *drawing = reader->drawing;
    const Style *style = setting.style;
    const Pen *pen = &style->pen;
    if (setting.is_clipping || pen->width <= 0 || style->stroke_opacity == 0 ||
        (!style->stroke.server && !svg_ink_colour(style, style->stroke))) {
        return;
    }
    const float widths = pen->join == JOIN_MITER ? clamp(pen->miter_limit, 1.5F, 100) : 1.5F;
    Mark mark = mark_of(reader, steps, setting.place, pen->width / 2 * widths);
    mark.kind = MARK_STROKE;
    mark.opacity = style->stroke_opacity;
    mark.pen = *pen;
    mark.pen.dashes.first = drawing->dash_count;
    for (int i = 0; i < pen->dashes.count; i++) {
        drawing->dashes = memory_make_room(drawing->dashes, drawing->dash_count, sizeof(float));
        drawing->dashes[drawing->dash_count++] = style->dashes[i];
    }
    if (pen->dashes.count > 0 && xml_attribute(element, "pathLength")) {
        svg_refuse(reader, element, "the arcade cannot draw dashes with a pathLength");
    }
    if (svg_read_paint(reader, style, style->stroke, &mark)) {
        add_mark(reader, mark);
    }
}

static void extend(const Drawing *drawing, Slice steps, Setting setting) {
    for (Extent *extent = setting.extent; extent && steps.count > 1; extent = extent->outer) {
        const Matrix place = matrix_times(extent->from_drawing, setting.place);
        const Rect box = matrix_box(&place, drawing_path_bounds(drawing, steps));
        extent->box = extent->has_any ? rect_union(extent->box, box) : box;
        extent->has_any = true;
    }
}

static void add_shape(SvgReader *reader, const XmlElement *element, Setting setting) {
    const Slice steps = svg_read_shape(reader, element, setting.style->size);
    extend(reader->drawing, steps, setting);
    if (steps.count < 2 || setting.style->is_invisible ||
        !matrix_invert(setting.place, &(Matrix){0})) {
        return;
    }
    if (setting.style->strokes_first) {
        add_stroke(reader, element, steps, setting);
    }
    add_fill(reader, steps, setting);
    if (!setting.style->strokes_first) {
        add_stroke(reader, element, steps, setting);
    }
}

// Returns the index of the layer's mark.
static int open_layer(SvgReader *reader, const XmlElement *element) {
    if (++reader->layers >= DRAWING_MAX_LAYERS) {
        svg_refuse(reader, element, "it has too many clips, masks and opacities inside each other");
    }
    add_mark(reader, (Mark){.kind = MARK_LAYER});
    return reader->drawing->mark_count - 1;
}

// The box round the marks from `first` on.
static Rect bounds_from(const Drawing *drawing, int first) {
    Rect bounds = first < drawing->mark_count ? drawing->marks[first].bounds : (Rect){0};
    for (int i = first; i < drawing->mark_count; i++) {
        bounds = rect_union(bounds, drawing->marks[i].bounds);
    }
    return bounds;
}

static void close_layer(SvgReader *reader, int layer, float opacity) {
    Drawing *drawing = reader->drawing;
    Mark *marks = drawing->marks + layer;
    const int inside = drawing->mark_count - layer - 1;
    reader->layers--;
    if (inside > 1) {
        marks->bounds = bounds_from(drawing, layer + 1);
        add_mark(reader, (Mark){.kind = MARK_MERGE, .bounds = marks->bounds, .opacity = opacity});
        return;
    }
    drawing->mark_count--; // One mark needs no layer.
    if (inside == 1) {
        marks[0] = marks[1];
        marks[0].opacity *= opacity;
    }
}

// Erases what has been drawn on the layer, wherever the marks that come next do not reach.
static void open_cut(SvgReader *reader, const XmlElement *element, int layer) {
    const Rect bounds = bounds_from(reader->drawing, layer + 1);
    const int cut = open_layer(reader, element);
    reader->drawing->marks[cut].bounds = bounds;
}

static void close_cut(SvgReader *reader, int layer, MarkKind kind) {
    reader->layers--;
    add_mark(reader, (Mark){.kind = kind, .bounds = reader->drawing->marks[layer + 1].bounds});
}

static void cut_to_frame(SvgReader *reader, const XmlElement *element, int layer, Rect frame,
                         Matrix place) {
    open_cut(reader, element, layer);
    add_mark(reader, mark_of(reader, svg_add_rectangle(reader->drawing, frame), place, 0));
    close_cut(reader, layer, MARK_CUT);
}

static Matrix transformed(SvgReader *reader, const XmlElement *element, Matrix place) {
    const char *text = xml_attribute(element, "transform");
    Matrix own;
    if (text && !svg_read_transform(text, &own)) {
        svg_refuse(reader, element, "the arcade cannot read transform=\"%.40s\"", text);
    }
    if (!text || reader->failed) {
        return place;
    }
    // The root is a box on a page, and a page turns a box about its middle.
    const Drawing *drawing = reader->drawing;
    const Point pivot =
        element->parent ? (Point){0, 0} : (Point){drawing->width / 2, drawing->height / 2};
    own.e += pivot.x - own.a * pivot.x - own.c * pivot.y;
    own.f += pivot.y - own.b * pivot.x - own.d * pivot.y;
    return matrix_times(place, own);
}

static void add_clip(SvgReader *reader, const XmlElement *clip, Matrix place, int layer) {
    const Style style = svg_style_in_place(reader, clip);
    const char *units = xml_attribute(clip, "clipPathUnits");
    if (style.clip || (units && strcmp(units, "userSpaceOnUse") != 0)) {
        svg_refuse(reader, clip, "the arcade cannot draw a clip that is clipped or that is scaled");
    }
    const Setting setting = {
        .style = &style, .place = transformed(reader, clip, place), .is_clipping = true};
    open_cut(reader, clip, layer);
    for (const XmlElement *child = clip->first; child; child = child->next) {
        if (!svg_is(child, "g")) { // A browser ignores a group here.
            walk(reader, child, setting);
        }
    }
    close_cut(reader, layer, MARK_CUT);
}

static bool has_value(const XmlElement *element, const char *name, const char *value) {
    return xml_attribute(element, name) && strcmp(xml_attribute(element, name), value) == 0;
}

// `box` is round the shapes that are masked.
static void add_mask(SvgReader *reader, const XmlElement *mask, Rect box, Matrix place, int layer) {
    const Style style = svg_style_in_place(reader, mask);
    if (svg_accept_style(reader, mask, &style) && style.mixes_light && !style.masks_by_alpha) {
        svg_refuse(reader, mask, "the arcade cannot draw a mask in linearRGB");
    }
    const Matrix in_box =
        matrix_times(place, (Matrix){.a = box.w, .d = box.h, .e = box.x, .f = box.y});
    const bool follows_box = !has_value(mask, "maskUnits", "userSpaceOnUse");
    const Point whole = follows_box ? (Point){1, 1} : reader->viewport;
    const Rect frame = {svg_length(reader, mask, "x", whole.x, -0.1F * whole.x),
                        svg_length(reader, mask, "y", whole.y, -0.1F * whole.y),
                        svg_length(reader, mask, "width", whole.x, 1.2F * whole.x),
                        svg_length(reader, mask, "height", whole.y, 1.2F * whole.y)};
    cut_to_frame(reader, mask, layer, frame, follows_box ? in_box : place);
    const Setting setting = {
        .style = &style,
        .place = has_value(mask, "maskContentUnits", "objectBoundingBox") ? in_box : place};
    open_cut(reader, mask, layer);
    for (const XmlElement *child = mask->first; child; child = child->next) {
        walk(reader, child, setting);
    }
    close_cut(reader, layer, style.masks_by_alpha ? MARK_CUT : MARK_MASK);
}

// Empty if it has none.
static Rect read_view_box(const XmlElement *element) {
    const char *text = xml_attribute(element, "viewBox");
    Rect box = {0};
    const bool ok = text && svg_take_number(&text, &box.x) && svg_take_number(&text, &box.y) &&
                    svg_take_number(&text, &box.w) && svg_take_number(&text, &box.h);
    return ok && box.w > 0 && box.h > 0 ? box : (Rect){0};
}

// Returns the transform that shows `box` in `frame`, as the element's preserveAspectRatio asks.
static Matrix fit_view(const XmlElement *element, Rect box, Rect frame) {
    const char *given = xml_attribute(element, "preserveAspectRatio");
    const char *rule = given ? given : "";
    Point scale = {frame.w / box.w, frame.h / box.h};
    if (!strstr(rule, "none")) {
        scale.x = scale.y =
            strstr(rule, "slice") ? fmaxf(scale.x, scale.y) : fminf(scale.x, scale.y);
    }
    const float across = (float)(1 + !!strstr(rule, "xMax") - !!strstr(rule, "xMin")) / 2;
    const float down = (float)(1 + !!strstr(rule, "YMax") - !!strstr(rule, "YMin")) / 2;
    return (Matrix){.a = scale.x,
                    .d = scale.y,
                    .e = frame.x + (frame.w - box.w * scale.x) * across - box.x * scale.x,
                    .f = frame.y + (frame.h - box.h * scale.y) * down - box.y * scale.y};
}

static void walk_children(SvgReader *reader, const XmlElement *element, Setting setting) {
    for (const XmlElement *child = element->first; child; child = child->next) {
        // A switch shows its first child that asks for nothing. Illustrator writes one.
        if (svg_is(element, "switch") && xml_attribute(child, "requiredExtensions")) {
            continue;
        }
        walk(reader, child, setting);
        if (svg_is(element, "switch") && (svg_word_index(child->name, SHAPES) >= 0 ||
                                          svg_word_index(child->name, GROUPS) >= 0)) {
            break;
        }
    }
}

// Draws the children of an <svg> or a <symbol> in a frame.
static void walk_view(SvgReader *reader, const XmlElement *element, Rect frame, Setting setting) {
    const Point outer = reader->viewport;
    const Rect given = read_view_box(element);
    const Rect box = given.w > 0 ? given : (Rect){0, 0, frame.w, frame.h};
    const bool is_clipped = element->parent && !setting.style->overflows;
    if (!(frame.w > 0 && frame.h > 0)) {
        return;
    }
    const int layer = is_clipped ? open_layer(reader, element) : 0;
    Setting inner = setting;
    inner.place = matrix_times(setting.place, fit_view(element, box, frame));
    reader->viewport = (Point){box.w, box.h};
    walk_children(reader, element, inner);
    reader->viewport = outer;
    if (is_clipped && reader->drawing->mark_count > layer + 1) {
        cut_to_frame(reader, element, layer, frame, setting.place);
    }
    if (is_clipped) {
        close_layer(reader, layer, 1);
    }
}

static Rect read_frame(SvgReader *reader, const XmlElement *element) {
    const Point whole = reader->viewport;
    return (Rect){svg_length(reader, element, "x", whole.x, 0),
                  svg_length(reader, element, "y", whole.y, 0),
                  svg_length(reader, element, "width", whole.x, whole.x),
                  svg_length(reader, element, "height", whole.y, whole.y)};
}

static void add_use(SvgReader *reader, const XmlElement *element, Setting setting) {
    const XmlElement *used = svg_linked(reader, element);
    const Rect frame = read_frame(reader, element);
    if (used && svg_is(used, "symbol")) {
        const Style style = svg_style(reader, used, setting.style);
        if (svg_accept_style(reader, used, &style) &&
            (style.clip || style.mask || style.opacity < 1)) {
            svg_refuse(reader, used,
                       "the arcade cannot draw a symbol with a clip, a mask or an opacity");
        }
        setting.style = &style;
        walk_view(reader, used, (Rect){0, 0, frame.w, frame.h}, setting);
    } else if (used && svg_is(used, "svg")) {
        svg_refuse(reader, element, "the arcade cannot <use> a whole <svg>");
    } else if (used) {
        walk(reader, used, setting);
    }
}

static void add_contents(SvgReader *reader, const XmlElement *element, Setting setting) {
    if (svg_is(element, "use")) {
        add_use(reader, element, setting);
    } else if (svg_is(element, "svg")) {
        const Rect whole = {0, 0, reader->drawing->width, reader->drawing->height};
        walk_view(reader, element, element->parent ? read_frame(reader, element) : whole, setting);
    } else {
        add_shape(reader, element, setting);
        const bool is_shape = svg_word_index(element->name, SHAPES) >= 0;
        for (const XmlElement *child = element->first; is_shape && child; child = child->next) {
            if (svg_word_index(child->name, UNDRAWN) >= 0) { // It may be animated.
                walk(reader, child, setting);
            }
        }
        if (!is_shape) {
            walk_children(reader, element, setting);
        }
    }
}

static bool is_within_limits(SvgReader *reader, const XmlElement *element) {
    reader->effort += 16;
    return (reader->depth < XML_MAX_DEPTH && reader->effort < SVG_MOST_EFFORT &&
            reader->drawing->mark_count < MOST_MARKS && reader->drawing->step_count < MOST_STEPS) ||
           svg_refuse(reader, element, "it is too intricate, once its links are followed");
}

static void walk(SvgReader *reader, const XmlElement *element, Setting setting) {
    const bool is_drawn =
        svg_word_index(element->name, SHAPES) >= 0 || svg_word_index(element->name, GROUPS) >= 0;
    if (reader->failed || !is_within_limits(reader, element) ||
        (!is_drawn && svg_word_index(element->name, UNDRAWN) < 0)) {
        return;
    }
    const Style style = svg_style(reader, element, setting.style);
    const float opacity = setting.is_clipping ? 1 : style.opacity;
    const bool is_blank = svg_is(element, "text") && !element->text[0];
    if (style.is_left_out || opacity == 0 || is_blank ||
        !svg_accept_style(reader, element, &style)) {
        return;
    }
    if (!is_drawn || xml_attribute(element, "systemLanguage")) {
        svg_refuse(reader, element, "the arcade cannot draw this <%s>", element->name);
        return;
    }
    setting.style = &style;
    setting.place = transformed(reader, element, setting.place);
    if (svg_is(element, "use")) {
        const Rect frame = read_frame(reader, element);
        setting.place =
            matrix_times(setting.place, (Matrix){.a = 1, .d = 1, .e = frame.x, .f = frame.y});
    }
    const bool is_clipped = style.clip && svg_is(style.clip, "clipPath");
    Extent extent = {.outer = setting.extent};
    const bool is_masked = style.mask && svg_is(style.mask, "mask") && !setting.is_clipping &&
                           matrix_invert(setting.place, &extent.from_drawing);
    const int layer = is_clipped || is_masked || opacity < 1 ? open_layer(reader, element) : -1;
    setting.extent = is_masked ? &extent : setting.extent;
    reader->depth++;
    add_contents(reader, element, setting);
    if (is_clipped && reader->drawing->mark_count > layer + 1) {
        add_clip(reader, style.clip, setting.place, layer);
    }
    if (is_masked && reader->drawing->mark_count > layer + 1) {
        add_mask(reader, style.mask, extent.box, setting.place, layer);
    }
    reader->depth--;
    if (layer >= 0) {
        close_layer(reader, layer, opacity);
    }
}

// A side of the whole picture; 0 if it depends on where the picture is shown.
static float read_side(const XmlElement *root, const char *name) {
    const char *text = xml_attribute(root, name);
    float side = 0;
    return text && svg_take_length(&text, 0, &side) && svg_is_at_end(text) ? side : 0;
}

// Makes a picture that gives no size as large as its shapes.
static void fit_to_marks(Drawing *drawing) {
    const Rect bounds = bounds_from(drawing, 0);
    drawing->width = bounds.x + bounds.w + fmaxf(0, bounds.x);
    drawing->height = bounds.y + bounds.h + fmaxf(0, bounds.y);
}

static void read_root(SvgReader *reader, const XmlElement *root) {
    Drawing *drawing = reader->drawing;
    const Rect box = read_view_box(root);
    Point size = {read_side(root, "width"), read_side(root, "height")};
    if (box.w > 0 && size.x <= 0) {
        size.x = size.y > 0 ? size.y * box.w / box.h : box.w;
    }
    if (box.w > 0 && size.y <= 0) {
        size.y = size.x * box.h / box.w;
    }
    const bool is_sized = size.x > 0 && size.y > 0;
    drawing->width = is_sized ? size.x : 300; // A browser's own choice.
    drawing->height = is_sized ? size.y : 150;
    reader->viewport = (Point){drawing->width, drawing->height};
    svg_read_sheets(reader);
    walk(reader, root, (Setting){.place = MATRIX_IDENTITY});
    if (!is_sized) {
        fit_to_marks(drawing);
    }
    if (!(fminf(drawing->width, drawing->height) >= 0.001F &&
          fmaxf(drawing->width, drawing->height) <= 1e6F)) {
        svg_refuse(reader, root, "its size must be from a thousandth to a million units a side");
    }
}

Drawing *svg_read(Bytes text, const char *file, Error *error) {
    if (text.size > SVG_MAX_BYTES) {
        error_add(error_of(error, ERROR_TOO_LARGE), "%s: larger than 512 KiB", file);
        return NULL;
    }
    SvgReader reader = {.file = file, .error = error, .drawing = NEW(Drawing)};
    if (!xml_open(&reader.xml, text, file, error)) {
        reader.failed = true;
    } else if (svg_is(reader.xml.elements, "svg")) {
        read_root(&reader, reader.xml.elements);
    } else {
        svg_refuse(&reader, reader.xml.elements, "not an SVG file that begins with <svg>");
    }
    xml_close(&reader.xml);
    free(reader.sheets);
    free(reader.rules);
    if (reader.failed) {
        drawing_free(reader.drawing);
        return NULL;
    }
    drawing_trim(reader.drawing);
    return reader.drawing;
}
