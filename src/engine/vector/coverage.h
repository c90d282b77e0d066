// Works out how much of each pixel lies inside a set of edges.
//
// Each edge adds, to the cells that it crosses, the change that it makes to the area covered on its
// right. A running sum along a row is then the coverage, and where cells are zero it is constant.
#pragma once

#include "engine/vector/outline.h"

#include <SDL3/SDL_rect.h>

enum { COVERAGE_MAX_SIDE = 4096, COVERAGE_MAX_PIXELS = 64 * 1024 };

// Pixels in a row that are all covered alike.
typedef struct Span {
    int x, y, length;
    uint32_t cover; // From 1 to 255.
} Span;

// It must start zeroed, and coverage_sweep leaves it so.
typedef struct Coverage {
    EdgeSink sink;
    SDL_Rect box; // The pixels that are wanted.
    struct {
        int16_t from, to; // The cells that have been touched; none if `to` is 0.
    } rows[COVERAGE_MAX_SIDE];
    float cells[COVERAGE_MAX_PIXELS + 2 * COVERAGE_MAX_SIDE];
} Coverage;

// After this, trace edges into coverage->sink.
void coverage_begin(Coverage *coverage, SDL_Rect box);
void coverage_sweep(Coverage *coverage, bool even_odd, void (*take)(void *user, Span span),
                    void *user);
