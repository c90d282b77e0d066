// Vector art, ready to paint at any size: a list of marks, with nothing left to look up or inherit.
// svg/svg.h makes one, and painter.h paints it.
#pragma once

#include "engine/vector/matrix.h"
#include "engine/video/colour.h"

#include <stddef.h>

enum { DRAWING_MAX_DASHES = 16, DRAWING_MAX_LAYERS = 12 };

// A curve is three steps in a row: its two control points, and then its end.
typedef enum Verb { VERB_MOVE, VERB_LINE, VERB_CURVE, VERB_CLOSE } Verb;

typedef struct Step {
    Verb verb;
    Point to;
} Step;

// A run of the items in one of a drawing's arrays.
typedef struct Slice {
    int first, count;
} Slice;

typedef struct Stop {
    float offset; // From 0 to 1.
    Colour colour;
} Stop;

typedef enum PaintKind { PAINT_COLOUR, PAINT_LINEAR, PAINT_RADIAL } PaintKind;
typedef enum Spread { SPREAD_PAD, SPREAD_REFLECT, SPREAD_REPEAT } Spread;

typedef struct Paint {
    PaintKind kind;
    Colour colour;
    // From the drawing's units to the gradient's. There a linear one runs from x = 0 to x = 1, and
    // a radial one from its focus to the circle of radius 1 round the origin.
    Matrix to_gradient;
    Point focus;
    Spread spread;
    Slice stops;
} Paint;

typedef enum Cap { CAP_BUTT, CAP_ROUND, CAP_SQUARE } Cap;
typedef enum Join { JOIN_MITER, JOIN_ROUND, JOIN_BEVEL } Join;

// Its lengths are in the path's own units.
typedef struct Pen {
    float width, miter_limit, dash_offset;
    Cap cap;
    Join join;
    Slice dashes; // An even number of lengths, on and off by turns.
} Pen;

typedef enum MarkKind {
    MARK_FILL,
    MARK_STROKE,
    MARK_LAYER, // The marks up to one of the next three go on a clear sheet of their own.
    MARK_MERGE, // Lays that sheet on the one beneath, with an opacity.
    MARK_CUT,   // Erases the sheet beneath wherever that sheet is clear.
    MARK_MASK,  // The same, and wherever it is dark too.
} MarkKind;

typedef struct Mark {
    MarkKind kind;
    Rect bounds;   // In the drawing's units.
    float opacity; // From 0 to 1.
    // The rest is for a fill or a stroke.
    Slice steps;
    Matrix place; // From the path's units to the drawing's.
    bool even_odd;
    Pen pen;
    Paint paint;
} Mark;

typedef struct Drawing {
    float width, height;
    Mark *marks;
    Step *steps;
    Stop *stops;
    float *dashes;
    int mark_count, step_count, stop_count, dash_count;
} Drawing;

void drawing_free(Drawing *drawing);
// Gives back the spare room in its arrays. Nothing may be added to it after this.
void drawing_trim(Drawing *drawing);
size_t drawing_bytes(const Drawing *drawing);

// The tight box round those steps, in their own units.
Rect drawing_path_bounds(const Drawing *drawing, Slice steps);

// The point that far along a curve, from 0 to 1. `curve` is its three steps.
Point curve_at(Point from, const Step *curve, float along);
