// Paints a drawing into pixels. Once a Painter exists, painting allocates nothing.
#pragma once

#include "engine/vector/coverage.h"
#include "engine/video/pixel.h"

typedef struct Painter Painter;

// Release it with free().
Painter *painter_create(void);

// Overwrites `pixels`, whose rows follow each other with no gap. `view` goes from the drawing's
// units to those pixels. `width` is at most COVERAGE_MAX_SIDE.
void painter_paint(Painter *painter, const Drawing *drawing, Matrix view, Pixel *pixels, int width,
                   int height);

// About how many nanoseconds it would take a desktop to paint all of it at that scale. This is
// counted and not timed, so it is the same everywhere. The count stops soon after passing `most`.
int64_t painter_cost(const Drawing *drawing, float scale, int64_t most);
