// The body of paint_box, for whichever width of vector has been included first.
#pragma once

#include "engine/software/blend.h"
#include "engine/software/sampler.h"
#include "engine/software/span.h"
#include "engine/video/pixel.h"

enum { PIXELS_A_CACHE_LINE = 16 };

static inline Rows rows_at(const Texture *texture, int x, int y) {
    return (Rows){.first = texture_at(texture, x, y), .pitch = texture->pitch};
}

// The rows are short and far apart, so the processor would not guess them, and would wait for each.
static inline void fetch_ahead(Rows rows, SDL_Rect box) {
    for (int x = 0; x < box.w + PIXELS_A_CACHE_LINE - 1; x += PIXELS_A_CACHE_LINE) {
        const uint32_t *column = rows.first + SDL_min(x, box.w - 1);
        for (int y = 0; y < box.h; y++) {
            __builtin_prefetch(column + y * rows.pitch);
        }
    }
}

static inline Pixel band_at(const Texture *texture, int32_t v, bool is_smooth) {
    v -= is_smooth ? HALF : 0;
    const Pixel *band = texture_at(texture, 0, v >> 16);
    return is_smooth ? pixel_mix(band[0], band[texture->pitch], (uint32_t)v >> 8 & 0xff) : band[0];
}

// A sky is one colour across, and hides what is under it, so each row is a plain fill.
static inline void paint_bands(const Texture *target, const Placement *placement, SDL_Rect box) {
    Rows rows = rows_at(target, box.x, box.y);
    for (int y = box.y; y < box.y + box.h; y++, rows.first += rows.pitch) {
        const Axis *v = &placement->v;
        const int64_t at = SDL_clamp(axis_at(v, 0, y), v->low, v->high - 1);
        const Pixels band =
            (Pixels){0} + band_at(placement->stamp.texture, (int32_t)at, placement->stamp.smooth);
        for (int x = 0; x < box.w - AT_ONCE; x += AT_ONCE) {
            pixels_put(rows.first + x, band);
        }
        if (box.w < AT_ONCE) {
            few_pixels_put(rows.first, box.w, band);
        } else {
            pixels_put(rows.first + box.w - AT_ONCE, band);
        }
    }
}

static inline void paint_sampled(const Texture *target, const Placement *placement, Brush brush,
                                 SDL_Rect box) {
    uint32_t row[LONGEST_ROW + 2 * AT_ONCE];
    const Texture *texture = placement->stamp.texture;
    const SDL_Rect source = placement_source(placement, box);
    if (source.w > 0 && source.w * source.h <= 4 * box.w * box.h) {
        fetch_ahead(rows_at(texture, source.x, source.y), source);
    }
    const Sampler sampler = sampler_for(placement);
    const bool has_twin_rows = sampler == SAMPLE_SHARP && placement->stamp.angle == 0;
    const Axis across = placement->u;
    const Axis down = placement->v;
    int64_t u = axis_at(&across, box.x, box.y);
    int64_t v = axis_at(&down, box.x, box.y);
    Rows to = rows_at(target, box.x, box.y);
    for (int left = box.h; left > 0;) {
        int twins = 1;
        while (has_twin_rows && twins < left && (v + twins * down.down) >> 16 == v >> 16) {
            twins++;
        }
        const RowSpan span = span_within(span_within((RowSpan){0, box.w}, &across, u), &down, v);
        const int count = span.to - span.from;
        if (brush.blend == BLEND_REPLACE && count < box.w) { // Nothing was drawn beneath it.
            fill_row(0, box.w, row);
            blend_rows(brush, (Rows){.first = row}, to, box.w, twins);
        }
        if (count > 0) {
            const Walk walk = {.pixels = texture->pixels,
                               .pitch = texture->pitch,
                               .u = (int32_t)(u + span.from * across.across),
                               .v = (int32_t)(v + span.from * down.across),
                               .du = count > 1 ? (int32_t)across.across : 0,
                               .dv = count > 1 ? (int32_t)down.across : 0};
            sample_row(sampler, walk, count, row);
            blend_rows(brush, (Rows){.first = row}, (Rows){to.first + span.from, to.pitch}, count,
                       twins);
        }
        left -= twins;
        u += twins * across.down;
        v += twins * down.down;
        to.first += twins * to.pitch;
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
    if (replaces && !brush.is_tinted && stamp->texture && stamp->texture->software->is_banded) {
        paint_bands(target, placement, *box);
        return;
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
