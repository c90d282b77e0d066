#include "engine/software/paint.h"

#include "engine/software/blend.h"
#include "engine/software/lanes.h"
#include "engine/software/sampler.h"
#include "engine/video/pixel.h"

enum { BLOCK_WIDTH = 256 };

// Writes the stamp's pixels for that box, tinted.
static void prepare(const Placement *placement, SDL_Rect box, uint32_t *out, int pitch) {
    const Stamp *stamp = &placement->stamp;
    const Pixel tint = pixel_of(stamp->tint);
    const bool has_twin_rows = !stamp->smooth && stamp->angle == 0;
    for (int y = box.y; y < box.y + box.h; y++, out += pitch) {
        const int source_y = (int)(axis_at(&placement->v, box.x, y) >> 16);
        if (placement->is_copy) {
            tint_row(
                texture_at(stamp->texture, (int)(axis_at(&placement->u, box.x, y) >> 16), source_y),
                tint, box.w, out);
        } else if (has_twin_rows && y > box.y &&
                   source_y == axis_at(&placement->v, box.x, y - 1) >> 16) {
            blend_row(BLEND_REPLACE, out - pitch, box.w, out);
        } else {
            sample_row(placement, box.x, y, box.w, out);
            if (stamp->tint != WHITE) {
                tint_row(out, tint, box.w, out);
            }
        }
    }
}

static void blend_box(Blend blend, const uint32_t *from, int pitch, const Texture *target,
                      SDL_Rect box) {
    for (int y = box.y; y < box.y + box.h; y++, from += pitch) {
        blend_row(blend, from, box.w, texture_at(target, box.x, y));
    }
}

void paint_box(const Texture *target, const Placement *placement, const SDL_Rect *box) {
    const Stamp *stamp = &placement->stamp;
    const bool replaces = (!stamp->texture || stamp->texture->opaque) && stamp->angle == 0 &&
                          (stamp->tint & 0xff) == 0xff && !stamp->additive;
    const Blend blending = stamp->additive ? BLEND_ADD : BLEND_OVER;
    const Blend blend = replaces ? BLEND_REPLACE : blending;
    if (!stamp->texture) {
        for (int y = box->y; y < box->y + box->h; y++) {
            blend_fill(blend, pixel_of(stamp->tint), box->w, texture_at(target, box->x, y));
        }
    } else if (placement->is_copy && stamp->tint == WHITE) {
        blend_box(blend,
                  texture_at(stamp->texture, (int)(axis_at(&placement->u, box->x, box->y) >> 16),
                             (int)(axis_at(&placement->v, box->x, box->y) >> 16)),
                  stamp->texture->pitch, target, *box);
    } else if (replaces) {
        prepare(placement, *box, texture_at(target, box->x, box->y), target->pitch);
    } else {
        for (int done = 0; done < box->w; done += BLOCK_WIDTH) {
            const SDL_Rect part = {box->x + done, box->y, SDL_min(box->w - done, BLOCK_WIDTH),
                                   box->h};
            uint32_t block[BLOCK_WIDTH * TILE_HEIGHT];
            prepare(placement, part, block, BLOCK_WIDTH);
            blend_box(blend, block, BLOCK_WIDTH, target, part);
        }
    }
}

static Quad as_bytes(Quad pixels) {
    return (pixels & 0xff00) | (pixels >> 16 & 0xff) | pixels << 16 | 0xff000000;
}

void paint_as_bytes(const uint32_t *pixels, int pitch, const SDL_Rect *part, uint32_t *out) {
    for (int y = part->y; y < part->y + part->h; y++) {
        ptrdiff_t at = (ptrdiff_t)y * pitch + part->x;
        const ptrdiff_t end = at + part->w;
        for (; at + 4 <= end; at += 4) {
            quad_put(out + at, as_bytes(quad_at(pixels + at)));
        }
        for (; at < end; at++) {
            out[at] = as_bytes((Quad){pixels[at]})[0];
        }
    }
}
