// Points, rectangles and coordinate spaces for drawing and layout. Rules never see these.
#pragma once

#include "sim/fixed.h"

#include <math.h>
#include <stdbool.h>

#define TURN 6.2831853F

typedef struct Point {
    float x, y;
} Point;

typedef struct Rect {
    float x, y, w, h;
} Rect;

// A coordinate system inside another: its (0, 0) is at (x, y) there, and its unit is `scale` long.
typedef struct Space {
    float x, y, scale;
    float w, h; // Its size, in its own units.
} Space;

static inline float fixed_to_float(Fixed value) {
    return (float)value / FIXED_ONE;
}

static inline float clamp(float value, float low, float high) {
    const float capped = value < high ? value : high; // The library's fminf is a call.
    return capped > low ? capped : low;
}

static inline float mix(float from, float to, float amount) {
    return from + (to - from) * amount;
}

// Blends a position from the rules between its values on two successive ticks.
static inline float mix_fixed(Fixed before, Fixed now, float blend) {
    return mix(fixed_to_float(before), fixed_to_float(now), blend);
}

static inline float point_length(Point vector) {
    return sqrtf(vector.x * vector.x + vector.y * vector.y);
}

static inline Rect rect_around(float x, float y, float w, float h) {
    return (Rect){x - w / 2, y - h / 2, w, h};
}

static inline Point rect_centre(Rect rect) {
    return (Point){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

static inline Rect rect_grown(Rect rect, float by) {
    return (Rect){rect.x - by, rect.y - by, rect.w + 2 * by, rect.h + 2 * by};
}

static inline Rect rect_union(Rect a, Rect b) {
    const Point corner = {fminf(a.x, b.x), fminf(a.y, b.y)};
    return (Rect){corner.x, corner.y, fmaxf(a.x + a.w, b.x + b.w) - corner.x,
                  fmaxf(a.y + a.h, b.y + b.h) - corner.y};
}

// Each edge goes to the nearest whole number.
static inline Rect rect_rounded(Rect rect) {
    const Point corner = {roundf(rect.x), roundf(rect.y)};
    return (Rect){corner.x, corner.y, roundf(rect.x + rect.w) - corner.x,
                  roundf(rect.y + rect.h) - corner.y};
}

static inline bool rects_overlap(Rect a, Rect b) {
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

static inline bool rect_contains(Rect rect, Point point) {
    return point.x >= rect.x && point.y >= rect.y && point.x < rect.x + rect.w &&
           point.y < rect.y + rect.h;
}

// How far the point is outside the rectangle; 0 if it is inside.
static inline float rect_distance(Rect rect, Point point) {
    return point_length((Point){point.x - clamp(point.x, rect.x, rect.x + rect.w),
                                point.y - clamp(point.y, rect.y, rect.y + rect.h)});
}

// The largest w by h space that fits in the area, centred.
static inline Space space_fit(Rect area, float w, float h) {
    const float scale = fminf(area.w / w, area.h / h);
    return (Space){.x = area.x + (area.w - w * scale) / 2,
                   .y = area.y + (area.h - h * scale) / 2,
                   .scale = scale,
                   .w = w,
                   .h = h};
}

// The same for a pixel canvas, centred on whole pixels. With `is_whole`, it is magnified a whole
// number of times, unless that would waste much of the area.
static inline Space space_fit_pixels(Rect area, float w, float h, float density, bool is_whole) {
    Space space = space_fit(area, w, h);
    const float zoom = space.scale * density + 0.001F;
    if (is_whole && zoom >= 2 && floorf(zoom) >= 0.74F * zoom) {
        space.scale = floorf(zoom) / density;
    }
    space.x = roundf((area.x + (area.w - w * space.scale) / 2) * density) / density;
    space.y = roundf((area.y + (area.h - h * space.scale) / 2) * density) / density;
    return space;
}

// A space that covers the whole area, in units `scale` long.
static inline Space space_zoom(Rect area, float scale) {
    return (Space){
        .x = area.x, .y = area.y, .scale = scale, .w = area.w / scale, .h = area.h / scale};
}

static inline Point space_point_in(Space space, Point outer) {
    return (Point){(outer.x - space.x) / space.scale, (outer.y - space.y) / space.scale};
}

static inline Rect space_rect_in(Space space, Rect outer) {
    const Point corner = space_point_in(space, (Point){outer.x, outer.y});
    return (Rect){corner.x, corner.y, outer.w / space.scale, outer.h / space.scale};
}

static inline Rect space_rect_out(Space space, Rect inner) {
    return (Rect){space.x + inner.x * space.scale, space.y + inner.y * space.scale,
                  inner.w * space.scale, inner.h * space.scale};
}

static inline Rect space_bounds(Space space) {
    return (Rect){0, 0, space.w, space.h};
}

// Turns it clockwise about the origin or, if the count is negative, the other way.
static inline Point point_turned(Point point, int quarter_turns) {
    for (int i = 0; i < (quarter_turns % 4 + 4) % 4; i++) {
        point = (Point){-point.y, point.x};
    }
    return point;
}
