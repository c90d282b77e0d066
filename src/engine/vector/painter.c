#include "engine/vector/painter.h"

#include "base/memory.h"

enum { RAMP_STEPS = 256 };

typedef struct Sheet {
    Pixel *pixels;
    SDL_Rect box; // The part of the picture that it holds.
} Sheet;

struct Painter {
    Coverage coverage;
    Sheet sheets[DRAWING_MAX_LAYERS + 1], *top;
    // The paint of the mark in hand.
    const Paint *paint;
    Pixel colour, ramp[RAMP_STEPS];
    Matrix to_gradient; // From pixels.
    Pixel layer_pixels[DRAWING_MAX_LAYERS * COVERAGE_MAX_PIXELS];
};

Painter *painter_create(void) {
    // A layer is cleared as it is opened, and memory that is never touched is never paid for.
    return SDL_memset(memory_resize(NULL, 1, sizeof(Painter)), 0, offsetof(Painter, layer_pixels));
}

static Pixel *sheet_at(const Sheet *sheet, int x, int y) {
    return sheet->pixels + (ptrdiff_t)(y - sheet->box.y) * sheet->box.w + (x - sheet->box.x);
}

static void blend_run(Pixel *to, int length, Pixel colour) {
    if (colour >> 24 == 0xff) {
        for (int i = 0; i < length; i++) {
            to[i] = colour;
        }
    } else if (colour) {
        for (int i = 0; i < length; i++) {
            to[i] = pixel_over(colour, to[i]);
        }
    }
}

static void paint_colour(void *user, Span span) {
    const Painter *painter = user;
    blend_run(sheet_at(painter->top, span.x, span.y), span.length,
              pixel_scaled(painter->colour, span.cover));
}

// How far along the gradient a point in its units is. From 0 to 1 is between its ends.
static float gradient_position(const Paint *paint, Point at) {
    if (paint->kind == PAINT_LINEAR) {
        return at.x;
    }
    const Point focus = paint->focus;
    const Point ray = {at.x - focus.x, at.y - focus.y};
    const float room = 1 - focus.x * focus.x - focus.y * focus.y;
    const float toward = ray.x * focus.x + ray.y * focus.y;
    return (toward + sqrtf(toward * toward + room * (ray.x * ray.x + ray.y * ray.y))) / room;
}

static Pixel ramp_at(const Painter *painter, float position) {
    if (painter->paint->spread == SPREAD_REPEAT) {
        position -= floorf(position);
    } else if (painter->paint->spread == SPREAD_REFLECT) {
        position = fabsf(position - 2 * floorf(position / 2 + 0.5F));
    }
    return painter->ramp[position > 0 ? (int)(SDL_min(position, 1) * (RAMP_STEPS - 1) + 0.5F) : 0];
}

static void paint_gradient(void *user, Span span) {
    const Painter *painter = user;
    const Matrix m = painter->to_gradient;
    const Point first = matrix_apply(&m, (Point){(float)span.x + 0.5F, (float)span.y + 0.5F});
    Pixel *to = sheet_at(painter->top, span.x, span.y);
    if (painter->paint->kind == PAINT_LINEAR && m.a == 0) {
        blend_run(to, span.length, pixel_scaled(ramp_at(painter, first.x), span.cover));
        return;
    }
    for (int i = 0; i < span.length; i++) {
        const Point at = {first.x + m.a * (float)i, first.y + m.b * (float)i};
        const Pixel colour = ramp_at(painter, gradient_position(painter->paint, at));
        if (colour) {
            to[i] = pixel_over(pixel_scaled(colour, span.cover), to[i]);
        }
    }
}

static void make_ramp(Painter *painter, const Stop *stop, int count, float opacity) {
    const Stop *last = stop + count - 1;
    const uint32_t alpha = (uint32_t)(opacity * 255 + 0.5F);
    for (int i = 0; i < RAMP_STEPS; i++) {
        const float position = (float)i / (RAMP_STEPS - 1);
        while (stop < last && stop[1].offset < position) {
            stop++;
        }
        Colour colour = stop->colour;
        if (stop < last && position > stop->offset) {
            // The channels of a Colour can be scaled as a Pixel's are.
            const uint32_t next =
                (uint32_t)(256 * (position - stop->offset) / (stop[1].offset - stop->offset));
            colour = pixel_mix(colour, stop[1].colour, next);
        }
        painter->ramp[i] =
            pixel_scaled(pixel_of(i == RAMP_STEPS - 1 ? last->colour : colour), alpha);
    }
}

// The whole pixels of `within` that those bounds touch.
static SDL_Rect box_of(Rect bounds, const Matrix *view, SDL_Rect within) {
    const Rect box = matrix_box(view, bounds);
    const float right = (float)(within.x + within.w);
    const float bottom = (float)(within.y + within.h);
    const int x = (int)clamp(floorf(box.x), (float)within.x, right);
    const int y = (int)clamp(floorf(box.y), (float)within.y, bottom);
    return (SDL_Rect){x, y, (int)clamp(ceilf(box.x + box.w), (float)x, right) - x,
                      (int)clamp(ceilf(box.y + box.h), (float)y, bottom) - y};
}

static void paint_mark(Painter *painter, const Drawing *drawing, const Mark *mark, Matrix view) {
    const SDL_Rect box = box_of(mark->bounds, &view, painter->top->box);
    const Paint *paint = painter->paint = &mark->paint;
    Matrix from_pixels;
    if (SDL_RectEmpty(&box) || !matrix_invert(view, &from_pixels)) {
        return;
    }
    if (paint->kind == PAINT_COLOUR) {
        painter->colour = pixel_of(colour_alpha(paint->colour, mark->opacity));
    } else {
        painter->to_gradient = matrix_times(paint->to_gradient, from_pixels);
        make_ramp(painter, drawing->stops + paint->stops.first, paint->stops.count, mark->opacity);
    }
    coverage_begin(&painter->coverage, box);
    outline_trace(drawing, mark, view, &painter->coverage.sink);
    coverage_sweep(&painter->coverage, mark->even_odd,
                   paint->kind == PAINT_COLOUR ? paint_colour : paint_gradient, painter);
}

static void open_layer(Painter *painter, SDL_Rect box) {
    const Sheet *under = painter->top++;
    Pixel *pixels = under == painter->sheets
                        ? painter->layer_pixels
                        : under->pixels + (ptrdiff_t)under->box.w * under->box.h;
    *painter->top = (Sheet){.pixels = pixels, .box = box};
    SDL_memset(pixels, 0, sizeof(Pixel) * (size_t)box.w * (size_t)box.h);
}

// How much shows through a pixel of a cut or of a mask, from 0 to 255.
static uint32_t let_through(Pixel pixel, MarkKind kind) {
    const uint32_t light =
        54 * (pixel >> 16 & 0xff) + 183 * (pixel >> 8 & 0xff) + 19 * (pixel & 0xff);
    return kind == MARK_MASK ? light >> 8 : pixel >> 24;
}

static void close_layer(Painter *painter, const Mark *mark) {
    const Sheet *layer = painter->top--;
    const uint32_t alpha = (uint32_t)(mark->opacity * 255 + 0.5F);
    for (int y = layer->box.y; y < layer->box.y + layer->box.h; y++) {
        const Pixel *from = sheet_at(layer, layer->box.x, y);
        Pixel *to = sheet_at(painter->top, layer->box.x, y);
        for (int x = 0; x < layer->box.w; x++) {
            to[x] = mark->kind == MARK_MERGE
                        ? pixel_over(pixel_scaled(from[x], alpha), to[x])
                        : pixel_scaled(to[x], let_through(from[x], mark->kind));
        }
    }
}

static int band_rows(int width) {
    return SDL_min(COVERAGE_MAX_PIXELS / width, COVERAGE_MAX_SIDE);
}

void painter_paint(Painter *painter, const Drawing *drawing, Matrix view, Pixel *pixels, int width,
                   int height) {
    SDL_memset(pixels, 0, sizeof(Pixel) * (size_t)width * (size_t)height);
    for (int y = 0; y < height; y += band_rows(width)) {
        painter->top = painter->sheets;
        *painter->top = (Sheet){.pixels = pixels + (ptrdiff_t)y * width,
                                .box = {0, y, width, SDL_min(band_rows(width), height - y)}};
        for (int i = 0; i < drawing->mark_count; i++) {
            const Mark *mark = &drawing->marks[i];
            if (mark->kind == MARK_LAYER) {
                open_layer(painter, box_of(mark->bounds, &view, painter->top->box));
            } else if (mark->kind == MARK_FILL || mark->kind == MARK_STROKE) {
                paint_mark(painter, drawing, mark, view);
            } else {
                close_layer(painter, mark);
            }
        }
    }
}

typedef struct Meter {
    EdgeSink sink;
    float per_edge;    // Nanoseconds. An edge is traced again for each band that its mark touches.
    double cost, most; // Nanoseconds.
} Meter;

static void meter_edge(EdgeSink *sink, Point from, Point to) {
    Meter *meter = (Meter *)sink;
    meter->cost += meter->per_edge + 8 * (fabsf(to.x - from.x) + fabsf(to.y - from.y));
    sink->is_full = !(meter->cost <= meter->most);
}

int64_t painter_cost(const Drawing *drawing, float scale, int64_t most) {
    const Matrix view = {.a = scale, .d = scale};
    const SDL_Rect frame = {0, 0, (int)clamp(drawing->width * scale, 1, COVERAGE_MAX_SIDE),
                            (int)clamp(drawing->height * scale, 1, COVERAGE_MAX_SIDE)};
    Meter meter = {.sink.add = meter_edge, .most = (double)most};
    for (int i = 0; i < drawing->mark_count && meter.cost <= meter.most; i++) {
        const Mark *mark = &drawing->marks[i];
        const SDL_Rect box = box_of(mark->bounds, &view, frame);
        const int bands = 1 + box.h / band_rows(frame.w);
        const bool is_gradient = mark->paint.kind != PAINT_COLOUR;
        meter.cost += is_gradient ? 4.0 * box.w * box.h + 1500.0 * bands : 1.0 * box.w * box.h;
        meter.per_edge = 40 + 20 * (float)bands;
        if (mark->kind == MARK_FILL || mark->kind == MARK_STROKE) {
            outline_trace(drawing, mark, view, &meter.sink);
        }
    }
    return meter.cost <= meter.most ? (int64_t)meter.cost : most + 1;
}
