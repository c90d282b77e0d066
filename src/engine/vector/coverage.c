#include "engine/vector/coverage.h"

static float *row_cells(Coverage *coverage, int y) {
    return coverage->cells + (ptrdiff_t)y * (coverage->box.w + 2);
}

// Adds the part of an edge that lies in one row. `height` is negative if the edge runs upward.
static void add_to_row(Coverage *coverage, int y, float left, float right, float height) {
    const float width = (float)coverage->box.w;
    const float per_pixel = height / SDL_max(right - left, 1e-6F);
    float *cells = row_cells(coverage, y);
    // What lies left of the box covers all of the row, and what lies right of it covers none.
    float x = SDL_clamp(left, 0, width);
    const float end = SDL_clamp(right, 0, width);
    int cell = (int)x;
    if (coverage->rows[y].to == 0 || cell < coverage->rows[y].from) {
        coverage->rows[y].from = (int16_t)cell;
    }
    coverage->rows[y].to = (int16_t)SDL_max(coverage->rows[y].to, (int)end + 2);
    if (end - x < 1e-4F) {
        cells[cell] += height * ((float)cell + 1 - x);
        cells[cell + 1] += height * (x - (float)cell);
        return;
    }
    cells[cell] += (x - left) * per_pixel;
    for (; x < end; cell++) {
        const float next = SDL_min((float)cell + 1, end);
        const float part = (next - x) * per_pixel;
        const float middle = (x + next) / 2 - (float)cell;
        cells[cell] += part * (1 - middle);
        cells[cell + 1] += part * middle;
        x = next;
    }
}

static void add_edge(EdgeSink *sink, Point from, Point to) {
    Coverage *coverage = (Coverage *)sink;
    const SDL_Rect box = coverage->box;
    const bool is_downward = from.y < to.y;
    const Point top = is_downward ? from : to;
    const Point bottom = is_downward ? to : from;
    const float last = SDL_min(bottom.y - (float)box.y, (float)box.h);
    float y = SDL_max(top.y - (float)box.y, 0);
    const float slope = (bottom.x - top.x) / (bottom.y - top.y);
    if (!(y < last) || !isfinite(slope)) {
        return;
    }
    float x = top.x - (float)box.x + (y + (float)box.y - top.y) * slope;
    for (int row = (int)y; y < last; row++) {
        const float next_y = SDL_min((float)row + 1, last);
        const float next_x = x + (next_y - y) * slope;
        add_to_row(coverage, row, SDL_min(x, next_x), SDL_max(x, next_x),
                   is_downward ? next_y - y : y - next_y);
        x = next_x;
        y = next_y;
    }
}

void coverage_begin(Coverage *coverage, SDL_Rect box) {
    coverage->sink = (EdgeSink){.add = add_edge};
    coverage->box = box;
}

static uint32_t cover_of(float winding, bool even_odd) {
    const float size = fabsf(winding);
    const uint32_t cover = size < 1e6F ? (uint32_t)(size * 255 + 0.5F) : 255;
    if (even_odd) {
        return cover / 255 % 2 ? 255 - cover % 255 : cover % 255;
    }
    return SDL_min(cover, 255);
}

void coverage_sweep(Coverage *coverage, bool even_odd, void (*take)(void *user, Span span),
                    void *user) {
    const SDL_Rect box = coverage->box;
    for (int y = 0; y < box.h; y++) {
        float *cells = row_cells(coverage, y);
        const int to = coverage->rows[y].to;
        const int end = SDL_min(to, box.w);
        float winding = 0;
        for (int x = coverage->rows[y].from; x < end;) {
            const int first = x;
            winding += cells[x];
            cells[x++] = 0;
            while (x < end && cells[x] == 0) {
                x++;
            }
            const uint32_t cover = cover_of(winding, even_odd);
            if (cover > 0) {
                take(user,
                     (Span){
                         .x = box.x + first, .y = box.y + y, .length = x - first, .cover = cover});
            }
        }
        for (int x = end; x < to; x++) {
            cells[x] = 0;
        }
        coverage->rows[y].to = 0;
    }
}
