#include "engine/svg/shapes.h"

#include <string.h>

typedef struct PathBuilder {
    Drawing *drawing;
    Point start, at; // Where the subpath began, and where it has got to.
    Point control;   // The latest curve's last control point.
    char previous;   // The latest command, in lower case.
} PathBuilder;

static void add_step(PathBuilder *path, Verb verb, Point to) {
    Drawing *drawing = path->drawing;
    drawing->steps = memory_make_room(drawing->steps, drawing->step_count, sizeof(Step));
    drawing->steps[drawing->step_count++] = (Step){.verb = verb, .to = to};
    path->at = to;
    if (verb == VERB_MOVE) {
        path->start = to;
    }
}

static void add_curve(PathBuilder *path, Point first, Point second, Point to) {
    add_step(path, VERB_CURVE, first);
    add_step(path, VERB_CURVE, path->control = second);
    add_step(path, VERB_CURVE, to);
}

static Point between(Point from, Point to, float share) {
    return (Point){mix(from.x, to.x, share), mix(from.y, to.y, share)};
}

// Adds an arc of the circle of radius 1, put in place by `ellipse`. Its angles are in radians.
static void add_sweep(PathBuilder *path, Matrix ellipse, float angle, float sweep) {
    const int parts = (int)clamp(ceilf(fabsf(sweep) * 4 / TURN - 0.01F), 1, 4);
    const float step = sweep / (float)parts;
    const float arm = 4 * sinf(step / 4) / cosf(step / 4) / 3;
    for (int i = 0; i < parts; i++) {
        const Point a = {cosf(angle + step * (float)i), sinf(angle + step * (float)i)};
        const Point b = {cosf(angle + step * (float)(i + 1)), sinf(angle + step * (float)(i + 1))};
        add_curve(path, matrix_apply(&ellipse, (Point){a.x - arm * a.y, a.y + arm * a.x}),
                  matrix_apply(&ellipse, (Point){b.x + arm * b.y, b.y - arm * b.x}),
                  matrix_apply(&ellipse, b));
    }
}

// `v` is the arc's two radii, its tilt in degrees, and its two flags.
static void add_arc(PathBuilder *path, const float v[5], Point to) {
    const Point tilt = {cosf(v[2] * TURN / 360), sinf(v[2] * TURN / 360)};
    Matrix ellipse = {.a = fabsf(v[0]) * tilt.x,
                      .b = fabsf(v[0]) * tilt.y,
                      .c = -fabsf(v[1]) * tilt.y,
                      .d = fabsf(v[1]) * tilt.x};
    Matrix to_circle;
    const bool is_round = matrix_invert(ellipse, &to_circle);
    // Half the chord, where the ellipse is a circle of radius 1.
    Point half =
        matrix_apply(&to_circle, (Point){(to.x - path->at.x) / 2, (to.y - path->at.y) / 2});
    const float reach = point_length(half);
    if (!is_round || !(reach > 0 && reach < 1e12F)) {
        add_step(path, VERB_LINE, to);
        return;
    }
    const float growth = fmaxf(1, reach); // Radii that are too short grow until they do.
    half = (Point){half.x / growth, half.y / growth};
    const float side = v[3] == v[4] ? -1 : 1;
    const float rise = sqrtf(fmaxf(0, 1 - reach * reach));
    const Point centre = {-half.y * side * rise / reach, half.x * side * rise / reach};
    const Point middle = between(path->at, to, 0.5F);
    ellipse.e = middle.x;
    ellipse.f = middle.y;
    ellipse =
        matrix_times(ellipse, (Matrix){.a = growth, .d = growth, .e = centre.x, .f = centre.y});
    const float small = 2 * atan2f(reach / growth, rise);
    add_sweep(path, ellipse, atan2f(-half.y - centre.y, -half.x - centre.x),
              (v[3] != 0 ? TURN - small : small) * (v[4] != 0 ? 1.0F : -1.0F));
    path->at = path->drawing->steps[path->drawing->step_count - 1].to = to;
}

// Returns false if the text does not have them all. An arc's flags need nothing between them.
static bool take_arguments(const char **text, char command, float v[7]) {
    static const char commands[] = "hvmltsqca";
    static const int counts[] = {1, 1, 2, 2, 2, 4, 4, 6, 7};
    const char *known = strchr(commands, command);
    for (int i = 0; known && i < counts[known - commands]; i++) {
        if (command != 'a' || (i != 3 && i != 4)) {
            known = svg_take_number(text, &v[i]) ? known : NULL;
        } else if (svg_take_word(text, "1")) {
            v[i] = 1;
        } else if (!svg_take_word(text, "0")) {
            return false;
        }
    }
    return known != NULL;
}

static void obey(PathBuilder *path, char command, bool is_relative, const float v[7]) {
    const Point at = path->at;
    const Point origin = is_relative ? at : (Point){0, 0};
    const Point p[] = {{origin.x + v[0], origin.y + v[1]},
                       {origin.x + v[2], origin.y + v[3]},
                       {origin.x + v[4], origin.y + v[5]}};
    const bool is_smooth = strchr(command == 's' ? "cs" : "qt", path->previous) != NULL;
    const Point mirrored = is_smooth ? between(path->control, at, 2) : at;
    if (path->previous == 'z' && command != 'm') {
        add_step(path, VERB_MOVE, at);
    }
    if (command == 'm' || command == 'l') {
        add_step(path, command == 'm' ? VERB_MOVE : VERB_LINE, p[0]);
    } else if (command == 'h' || command == 'v') {
        add_step(path, VERB_LINE,
                 command == 'h' ? (Point){p[0].x, at.y} : (Point){at.x, origin.y + v[0]});
    } else if (command == 'c') {
        add_curve(path, p[0], p[1], p[2]);
    } else if (command == 's') {
        add_curve(path, mirrored, p[0], p[1]);
    } else if (command == 'a') {
        add_arc(path, v, (Point){origin.x + v[5], origin.y + v[6]});
    } else {
        const Point control = command == 'q' ? p[0] : mirrored;
        const Point to = p[command == 'q'];
        add_curve(path, between(at, control, 2.0F / 3), between(to, control, 2.0F / 3), to);
        path->control = control;
    }
}

// As in a browser, a path is drawn as far as its first mistake. `letter` is the command to assume
// until the text gives one.
static void add_path_data(PathBuilder *path, const char *text, char letter) {
    while (text && svg_take_word(&text, "") && *text) {
        if (*text >= 'A') {
            letter = *text++;
        } else if (path->previous == 'z') {
            return;
        }
        const char command = (char)(letter | 0x20);
        float v[7] = {0};
        if (!path->previous && command != 'm') {
            return;
        }
        if (command == 'z') {
            add_step(path, VERB_CLOSE, path->start);
        } else if (take_arguments(&text, command, v)) {
            obey(path, command, letter == command, v);
        } else {
            return;
        }
        path->previous = command;
        if (command == 'm') {
            letter = letter == 'm' ? 'l' : 'L';
        }
    }
}

// An ellipse is a rectangle that is all corner, except that it starts on its right.
static void add_rounded(PathBuilder *path, Rect rect, Point radius, bool is_ellipse) {
    const bool is_rounded = radius.x > 0 && radius.y > 0;
    const Point r = is_rounded ? radius : (Point){0, 0};
    if (!(rect.w > 0 && rect.h > 0)) {
        return;
    }
    add_step(path, VERB_MOVE,
             is_ellipse ? (Point){rect.x + rect.w, rect.y + r.y} : (Point){rect.x + r.x, rect.y});
    for (int i = 0; i < 4; i++) {
        static const Point starts[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
        const int quarter = is_ellipse ? i : (i + 3) % 4; // Clockwise from the bottom right.
        const Matrix corner = {.a = r.x,
                               .d = r.y,
                               .e = quarter % 3 == 0 ? rect.x + rect.w - r.x : rect.x + r.x,
                               .f = quarter < 2 ? rect.y + rect.h - r.y : rect.y + r.y};
        if (!is_ellipse) {
            add_step(path, VERB_LINE, matrix_apply(&corner, starts[quarter]));
        }
        if (is_rounded) {
            add_sweep(path, corner, (float)quarter * TURN / 4, TURN / 4);
        }
    }
    add_step(path, VERB_CLOSE, path->start);
}

static Point read_point(SvgReader *reader, const XmlElement *element, const char *x, const char *y,
                        float otherwise) {
    return (Point){svg_length(reader, element, x, reader->viewport.x, otherwise),
                   svg_length(reader, element, y, reader->viewport.y, otherwise)};
}

// A radius that is not given is the same as the other.
static Point read_radii(SvgReader *reader, const XmlElement *element) {
    if (svg_is(element, "circle")) {
        const float radius = svg_length(reader, element, "r", svg_diagonal(reader), 0);
        return (Point){radius, radius};
    }
    const Point given = read_point(reader, element, "rx", "ry", -1);
    return (Point){given.x < 0 ? given.y : given.x, given.y < 0 ? given.x : given.y};
}

Slice svg_read_shape(SvgReader *reader, const XmlElement *element, Point css_size) {
    const int first = reader->drawing->step_count;
    PathBuilder path = {.drawing = reader->drawing};
    if (svg_is(element, "path")) {
        add_path_data(&path, xml_attribute(element, "d"), ' ');
    } else if (svg_is(element, "polyline") || svg_is(element, "polygon")) {
        add_path_data(&path, xml_attribute(element, "points"), 'M');
        if (path.previous && svg_is(element, "polygon")) {
            add_step(&path, VERB_CLOSE, path.start);
        }
    } else if (svg_is(element, "line")) {
        add_step(&path, VERB_MOVE, read_point(reader, element, "x1", "y1", 0));
        add_step(&path, VERB_LINE, read_point(reader, element, "x2", "y2", 0));
    } else if (svg_is(element, "rect")) {
        const Point corner = read_point(reader, element, "x", "y", 0);
        const Point given = read_point(reader, element, "width", "height", 0);
        const Point size = {isnan(css_size.x) ? given.x : css_size.x,
                            isnan(css_size.y) ? given.y : css_size.y};
        const Point radii = read_radii(reader, element);
        add_rounded(&path, (Rect){corner.x, corner.y, size.x, size.y},
                    (Point){fminf(radii.x, size.x / 2), fminf(radii.y, size.y / 2)}, false);
    } else if (svg_is(element, "circle") || svg_is(element, "ellipse")) {
        const Point centre = read_point(reader, element, "cx", "cy", 0);
        const Point radii = read_radii(reader, element);
        add_rounded(&path, rect_around(centre.x, centre.y, 2 * radii.x, 2 * radii.y), radii, true);
    }
    return (Slice){.first = first, .count = reader->drawing->step_count - first};
}

Slice svg_add_rectangle(Drawing *drawing, Rect rect) {
    const int first = drawing->step_count;
    add_rounded(&(PathBuilder){.drawing = drawing}, rect, (Point){0, 0}, false);
    return (Slice){.first = first, .count = drawing->step_count - first};
}
