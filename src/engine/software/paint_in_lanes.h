// The body of paint_box, for whichever width of vector has been included first.
#pragma once

#include "engine/software/blend.h"
#include "engine/software/sampler.h"
#include "engine/video/pixel.h"

enum { PIXELS_A_CACHE_LINE = 16 };

static inline Rows rows_at(const Texture *texture, int x, int y) {
    return (Rows){.first = texture_at(texture, x, y), .pitch = texture->pitch};
}

// The rows are short and far apart, so the processor would not guess them, and would wait for each.
static inline void fetch_ahead(Rows rows, SDL_Rect box) {
    for (int y = 0; y < box.h; y++, rows.first += rows.pitch) {
        for (int x = 0; x < box.w + PIXELS_A_CACHE_LINE - 1; x += PIXELS_A_CACHE_LINE) {
            __builtin_prefetch(rows.first + SDL_min(x, box.w - 1));
        }
    }
}

static inline void paint_sampled(const Texture *target, const Placement *placement, Brush brush,
                                 SDL_Rect box) {
    uint32_t row[LONGEST_ROW + 2 * AT_ONCE];
    const Texture *texture = placement->stamp.texture;
    SDL_Rect source = placement_source(placement, box);
    if (texture->software->is_banded) { // Only its first column is read.
        source = (SDL_Rect){0, source.y, 1, source.h};
    }
    if (source.w > 0 && source.w * source.h <= 4 * box.w * box.h) {
        fetch_ahead(rows_at(texture, source.x, source.y), source);
    }
    const bool has_twin_rows = !placement->stamp.smooth && placement->stamp.angle == 0;
    for (int y = box.y; y < box.y + box.h;) {
        const int64_t source_y = axis_at(&placement->v, box.x, y) >> 16;
        int twins = 1;
        while (has_twin_rows && y + twins < box.y + box.h &&
               axis_at(&placement->v, box.x, y + twins) >> 16 == source_y) {
            twins++;
        }
        int from = box.x;
        int to = box.x + box.w;
        placement_span(placement, y, &from, &to);
        if (brush.blend == BLEND_REPLACE && to - from < box.w) { // Nothing was drawn beneath it.
            fill_row(0, box.w, row);
            blend_rows(brush, (Rows){.first = row}, rows_at(target, box.x, y), box.w, twins);
        }
        if (from < to) {
            sample_row(placement, from, y, to - from, row);
            blend_rows(brush, (Rows){.first = row}, rows_at(target, from, y), to - from, twins);
        }
        y += twins;
    }
}

static inline void paint_fill(const Texture *target, Brush brush, SDL_Rect box) {
    uint32_t row[LONGEST_ROW];
    fill_row(brush.tint, box.w, row);
    blend_rows((Brush){.blend = brush.blend}, (Rows){.first = row}, rows_at(target, box.x, box.y),
               box.w, box.h);
}

static inline void paint_in_lanes(const Texture *target, const Placement *placement,
                                  const SDL_Rect *box) {
    const Stamp *stamp = &placement->stamp;
    const bool replaces = (!stamp->texture || stamp->texture->opaque) && stamp->angle == 0 &&
                          (stamp->tint & 0xff) == 0xff && !stamp->additive;
    const Blend blending = stamp->additive ? BLEND_ADD : BLEND_OVER;
    const Brush brush = {.blend = replaces ? BLEND_REPLACE : blending,
                         .is_tinted = stamp->tint != WHITE,
                         .tint = pixel_of(stamp->tint)};
    if (replaces) { // It is the first to touch these pixels on this frame.
        fetch_ahead(rows_at(target, box->x, box->y), *box);
    }
    if (stamp->texture && placement->is_copy) {
        const Rows source =
            rows_at(stamp->texture, (int)(axis_at(&placement->u, box->x, box->y) >> 16),
                    (int)(axis_at(&placement->v, box->x, box->y) >> 16));
        fetch_ahead(source, *box);
        blend_rows(brush, source, rows_at(target, box->x, box->y), box->w, box->h);
        return;
    }
    for (int done = 0; done < box->w; done += LONGEST_ROW) {
        const SDL_Rect part = {box->x + done, box->y, SDL_min(box->w - done, LONGEST_ROW), box->h};
        if (stamp->texture) {
            paint_sampled(target, placement, brush, part);
        } else {
            paint_fill(target, brush, part);
        }
    }
}
