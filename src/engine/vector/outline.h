// Turns a fill or a stroke into the straight edges round the area that it covers. It allocates
// nothing.
#pragma once

#include "engine/vector/drawing.h"

typedef struct EdgeSink {
    void (*add)(struct EdgeSink *sink, Point from, Point to); // In pixels.
    bool is_full; // `add` may set this, and the tracing then soon stops.
} EdgeSink;

// `view` goes from the drawing's units to pixels.
void outline_trace(const Drawing *drawing, const Mark *mark, Matrix view, EdgeSink *sink);
