// A path is first cut into straight pieces. For a fill, those are the edges. For a stroke they go
// through the dashes to the pen, which traces a rail on either side, with joins and caps.
#include "engine/vector/outline.h"

enum { MOST_PIECES = 256 };
static const float TOLERANCE = 0.08F; // Pixels by which a straight piece may miss its curve.

// A place on the path, and the direction of length 1 in which the path runs there.
typedef struct Heading {
    Point at, along;
} Heading;

typedef struct Tracer {
    EdgeSink *sink;
    const Mark *mark;
    Matrix to_pixels;
    float tolerance; // In the path's units, as are all the lengths and points below.
    float radius;    // Half the pen's width.
    Point start, at; // Where the subpath began, and where it has got to.

    const float *dashes;
    int dash;        // The index of the current dash or gap. Even ones are drawn.
    float dash_left; // How much of it remains.

    bool has_moved;      // The current line has a length, and so `first` and `last` are set.
    Heading first, last; // The two ends of the current line.
    Point rails[2];      // Where its left and right rails have got to.
    float last_length;   // The length of its latest piece.
} Tracer;

static Point moved(Point from, Point by, float times) {
    return (Point){from.x + by.x * times, from.y + by.y * times};
}

static Point leftward(Point along) {
    return (Point){along.y, -along.x};
}

static void add_edge(Tracer *tracer, Point from, Point to) {
    tracer->sink->add(tracer->sink, matrix_apply(&tracer->to_pixels, from),
                      matrix_apply(&tracer->to_pixels, to));
}

// The right rail's edges point backward, so that the two rails and the caps make one loop.
static void extend_rail(Tracer *tracer, int side, Point to) {
    if (side == 0) {
        add_edge(tracer, tracer->rails[side], to);
    } else {
        add_edge(tracer, to, tracer->rails[side]);
    }
    tracer->rails[side] = to;
}

// Swings a rail round `centre` by `angle`, in radians, to just short of its end.
static void swing_rail(Tracer *tracer, int side, Point centre, float angle) {
    const float pieces = clamp(
        ceilf(fabsf(angle) * sqrtf(tracer->radius / (8 * tracer->tolerance))), 1, MOST_PIECES);
    const Point turn = {cosf(angle / pieces), sinf(angle / pieces)};
    for (int i = 1; i < (int)pieces; i++) {
        const Point arm = moved(tracer->rails[side], centre, -1);
        extend_rail(tracer, side, moved(moved(centre, arm, turn.x), leftward(arm), -turn.y));
    }
}

static Point rail_point(const Tracer *tracer, int side, Heading heading) {
    return moved(heading.at, leftward(heading.along), side == 0 ? tracer->radius : -tracer->radius);
}

// Takes both rails round the corner at the end of the line, into a piece of that length.
static void add_join(Tracer *tracer, Point along, float length, Join join) {
    const Heading before = tracer->last;
    const Heading after = {.at = before.at, .along = along};
    const float sine = before.along.x * along.y - before.along.y * along.x;
    const float cosine = before.along.x * along.x + before.along.y * along.y;
    const float setback = tracer->radius * fabsf(sine) / (1 + cosine); // To where the rails cross.
    const float limit = tracer->mark->pen.miter_limit;
    for (int side = 0; side < 2; side++) {
        const Point corner = rail_point(tracer, side, before);
        const bool is_outer = (sine > 0) == (side == 0);
        const bool is_slight = cosine > 0 && setback * fabsf(sine) < 2 * tracer->tolerance;
        if (is_outer && (is_slight || (join == JOIN_MITER && (1 + cosine) * limit * limit >= 2))) {
            extend_rail(tracer, side, moved(corner, before.along, setback));
            continue;
        }
        if (!is_outer && 2 * setback <= fminf(length, tracer->last_length) && cosine > -0.99F) {
            extend_rail(tracer, side, moved(corner, before.along, -setback));
            continue;
        }
        extend_rail(tracer, side, corner);
        if (!is_outer) { // By way of the middle, so that a tight bend leaves no hole.
            extend_rail(tracer, side, before.at);
        } else if (join == JOIN_ROUND) {
            swing_rail(tracer, side, before.at,
                       atan2f(fabsf(sine), cosine) * (side == 0 ? 1.0F : -1.0F));
        }
        extend_rail(tracer, side, rail_point(tracer, side, after));
    }
}

static void add_piece(Tracer *tracer, Heading from, float length, Join join) {
    if (tracer->has_moved) {
        add_join(tracer, from.along, length, join);
    } else {
        tracer->first = from;
        tracer->rails[0] = rail_point(tracer, 0, from);
        tracer->rails[1] = rail_point(tracer, 1, from);
    }
    tracer->has_moved = true;
    tracer->last = (Heading){.at = moved(from.at, from.along, length), .along = from.along};
    tracer->last_length = length;
}

// Goes from the left rail to the right one, round the front of `end`.
static void add_cap(Tracer *tracer, Heading end) {
    const Point right = rail_point(tracer, 1, end);
    tracer->rails[0] = rail_point(tracer, 0, end);
    if (tracer->mark->pen.cap == CAP_ROUND) {
        swing_rail(tracer, 0, end.at, TURN / 2);
    } else if (tracer->mark->pen.cap == CAP_SQUARE) {
        extend_rail(tracer, 0, moved(tracer->rails[0], end.along, tracer->radius));
        extend_rail(tracer, 0, moved(right, end.along, tracer->radius));
    }
    extend_rail(tracer, 0, right);
}

static void end_line(Tracer *tracer, bool is_loop) {
    if (!tracer->has_moved) {
        return;
    }
    const Heading first = tracer->first;
    if (is_loop) {
        add_join(tracer, first.along, 0, tracer->mark->pen.join);
    }
    for (int side = 0; side < 2; side++) {
        extend_rail(tracer, side, rail_point(tracer, side, is_loop ? first : tracer->last));
    }
    if (!is_loop) {
        add_cap(tracer, tracer->last);
        add_cap(tracer, (Heading){.at = first.at, .along = {-first.along.x, -first.along.y}});
    }
    tracer->has_moved = false;
}

static void next_dash(Tracer *tracer) {
    tracer->dash = (tracer->dash + 1) % tracer->mark->pen.dashes.count;
    tracer->dash_left = tracer->dashes[tracer->dash];
}

static void line_to(Tracer *tracer, Point to, Join join) {
    const Point from = tracer->at;
    if (tracer->mark->kind == MARK_FILL) {
        add_edge(tracer, from, tracer->at = to);
        return;
    }
    const Point span = moved(to, from, -1);
    const float length = point_length(span);
    if (length < tracer->tolerance / 64) {
        return;
    }
    const Point along = {span.x / length, span.y / length};
    tracer->at = to;
    for (float done = 0; done < length && !tracer->sink->is_full;) {
        const float part = fminf(tracer->dash_left, length - done);
        if (tracer->dash % 2 == 0) {
            add_piece(tracer, (Heading){.at = moved(from, along, done), .along = along}, part,
                      join);
        }
        if (part < tracer->dash_left) {
            tracer->dash_left -= part;
            break;
        }
        done += part;
        end_line(tracer, false);
        next_dash(tracer);
    }
}

static void curve_to(Tracer *tracer, const Step *curve) {
    const Point from = curve[-1].to;
    const float bend =
        fmaxf(point_length(moved(moved(from, curve[0].to, -2), curve[1].to, 1)),
              point_length(moved(moved(curve[0].to, curve[1].to, -2), curve[2].to, 1)));
    const float pieces = clamp(ceilf(sqrtf(0.75F * bend / tracer->tolerance)), 1, MOST_PIECES);
    if (tracer->mark->kind == MARK_STROKE) {
        // A sliver at each end gives caps and joins the curve's own direction.
        const float sliver = 0.05F / pieces;
        line_to(tracer, curve_at(from, curve, sliver), tracer->mark->pen.join);
        const Join join =
            tracer->at.x == from.x && tracer->at.y == from.y ? tracer->mark->pen.join : JOIN_ROUND;
        for (int i = 1; i <= (int)pieces; i++) {
            line_to(tracer, curve_at(from, curve, fminf((float)i / pieces, 1 - sliver)),
                    i == 1 ? join : JOIN_ROUND);
        }
    } else {
        for (int i = 1; i < (int)pieces; i++) {
            line_to(tracer, curve_at(from, curve, (float)i / pieces), JOIN_ROUND);
        }
    }
    line_to(tracer, curve[2].to, JOIN_ROUND);
}

static void start_dashes(Tracer *tracer) {
    const Pen *pen = &tracer->mark->pen;
    if (!tracer->dashes) {
        tracer->dash = 0;
        tracer->dash_left = INFINITY;
        return;
    }
    float period = 0;
    for (int i = 0; i < pen->dashes.count; i++) {
        period += tracer->dashes[i];
    }
    tracer->dash = 0;
    tracer->dash_left = period > 0 ? tracer->dashes[0] : INFINITY;
    float skipped = period > 0 ? pen->dash_offset - period * floorf(pen->dash_offset / period) : 0;
    for (int i = 0; i < pen->dashes.count && skipped > 0 && skipped >= tracer->dash_left; i++) {
        skipped -= tracer->dash_left;
        next_dash(tracer);
    }
    tracer->dash_left -= clamp(skipped, 0, tracer->dash_left);
}

// Returns the step after the subpath.
static const Step *trace_subpath(Tracer *tracer, const Step *first, const Step *end) {
    const Pen *pen = &tracer->mark->pen;
    const Step *step = first + 1;
    tracer->start = tracer->at = first->to;
    start_dashes(tracer);
    for (; step < end && step->verb != VERB_MOVE && !tracer->sink->is_full; step++) {
        if (step->verb == VERB_CURVE) {
            curve_to(tracer, step);
            step += 2;
        } else {
            line_to(tracer, step->to, pen->join);
        }
    }
    if (tracer->mark->kind == MARK_FILL) {
        line_to(tracer, tracer->start, pen->join);
    } else if (pen->dashes.count > 0) {
        const bool ends_meet = step[-1].verb == VERB_CLOSE && tracer->has_moved &&
                               tracer->first.at.x == tracer->start.x &&
                               tracer->first.at.y == tracer->start.y;
        end_line(tracer, ends_meet);
    } else if (tracer->has_moved) {
        end_line(tracer, step[-1].verb == VERB_CLOSE);
    } else if (step > first + 1) { // A line of no length is a dot, made of its two caps.
        add_piece(tracer, (Heading){.at = tracer->start, .along = {1, 0}}, 0, pen->join);
        end_line(tracer, false);
    }
    return step;
}

void outline_trace(const Drawing *drawing, const Mark *mark, Matrix view, EdgeSink *sink) {
    Tracer tracer = {.sink = sink,
                     .mark = mark,
                     .to_pixels = matrix_times(view, mark->place),
                     .radius = mark->pen.width / 2};
    tracer.tolerance = TOLERANCE / matrix_stretch(&tracer.to_pixels);
    if (mark->pen.dashes.count > 0) {
        tracer.dashes = drawing->dashes + mark->pen.dashes.first;
    }
    const Step *end = drawing->steps + mark->steps.first + mark->steps.count;
    for (const Step *step = end - mark->steps.count; step < end && !sink->is_full;) {
        step = trace_subpath(&tracer, step, end);
    }
}
