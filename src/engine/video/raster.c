#include "engine/video/raster.h"

#include "engine/vector/painter.h"

#include <SDL3/SDL_timer.h>

enum {
    MAX_RASTERS = 320,
    MAX_SIDE = 4096,          // What every GPU that we target can hold.
    SMALL_PIXELS = 96 * 1024, // The largest picture that is drawn as soon as it is asked for.
    STRIP_PIXELS = 32 * 1024, // How much is drawn between two looks at the clock.
    SETTLE_MILLISECONDS = 150,
    LARGE_KEPT_FRAMES = 240,
    RECENT_SLOTS = 512,
};

struct Rasters {
    Compositor *compositor;
    Allowance *allowance;
    Painter *painter;
    uint32_t frame;
    uint64_t settled_at; // When the window's size counts as still, in SDL's milliseconds.
    Raster list[MAX_RASTERS];
    Raster *recent[RECENT_SLOTS]; // By a hash of the request. Each may be out of date.
    uint32_t
        strip[3 * STRIP_PIXELS + 4 * (MAX_SIDE + 2)]; // With room for a border, however thin it is.
};

Rasters *rasters_create(Compositor *compositor, Allowance *allowance) {
    Rasters *rasters = NEW(Rasters);
    rasters->compositor = compositor;
    rasters->allowance = allowance;
    rasters->painter = painter_create();
    return rasters;
}

static void drop(Rasters *rasters, Raster *raster) {
    texture_retire(rasters->compositor, raster->texture);
    *raster = (Raster){0};
}

void rasters_destroy(Rasters *rasters) {
    if (rasters) {
        for (int i = 0; i < MAX_RASTERS; i++) {
            drop(rasters, &rasters->list[i]);
        }
        free(rasters->painter);
        free(rasters);
    }
}

void rasters_drop_shared(Rasters *rasters) {
    for (Raster *raster = rasters->list; raster < rasters->list + MAX_RASTERS; raster++) {
        if (raster->texture && raster->texture->origin.x > 0) {
            drop(rasters, raster);
        }
    }
}

void rasters_note_resize(Rasters *rasters) {
    rasters->settled_at = SDL_GetTicks() + SETTLE_MILLISECONDS;
}

static bool is_finished(const Raster *raster) {
    return raster->rows_done == raster->request.crop.h;
}

static bool is_small(const RasterRequest *request) {
    return request->picture->frames || request->crop.w * request->crop.h <= SMALL_PIXELS;
}

static void draw_strip(Rasters *rasters, Raster *raster) {
    const RasterRequest *request = &raster->request;
    const SDL_Rect crop = request->crop;
    const int rows = SDL_min(STRIP_PIXELS / crop.w, crop.h - raster->rows_done);
    const int count = crop.w * rows;
    picture_paint(request->picture, rasters->painter, request->scale,
                  (SDL_Rect){crop.x, crop.y + raster->rows_done, crop.w, rows}, rasters->strip);
    uint8_t *channels = (uint8_t *)rasters->strip;
    const Pixel tint = pixel_of(~request->shade);
    for (int i = 0; i < 4 * count && request->shade; i++) {
        channels[i] = (uint8_t)((channels[i] * ((const uint8_t *)&tint)[i % 4] + 127) / 255);
    }
    Pixel all = UINT32_MAX;
    for (int i = 0; i < count; i++) {
        all &= rasters->strip[i];
    }
    for (int i = 0; i < count && request->silhouette; i++) {
        rasters->strip[i] = (rasters->strip[i] >> 24) * 0x01010101U;
    }
    raster->texture->opaque =
        all >> 24 == 0xff && (raster->rows_done == 0 || raster->texture->opaque);
    texture_write_rows(rasters->compositor, raster->texture, raster->rows_done, rows,
                       rasters->strip);
    raster->rows_done += rows;
}

static Raster *begin(Rasters *rasters, RasterRequest request) {
    Raster *oldest = &rasters->list[0];
    for (Raster *raster = oldest; raster < rasters->list + MAX_RASTERS && oldest->texture;
         raster++) {
        if (!raster->texture || raster->last_used < oldest->last_used) {
            oldest = raster;
        }
    }
    drop(rasters, oldest);
    Texture *texture = texture_create(rasters->compositor, request.crop.w, request.crop.h,
                                      request.picture->frames ? TEXTURE_SHARP : TEXTURE_SMOOTH);
    if (!texture) {
        return NULL;
    }
    *oldest = (Raster){.request = request, .texture = texture, .last_used = rasters->frame};
    return oldest;
}

static SDL_Rect whole(const Picture *picture, float scale) {
    return (SDL_Rect){0, 0, (int)fmaxf(1, ceilf(picture->width * scale - 0.01F)),
                      (int)fmaxf(1, ceilf(picture->height * scale - 0.01F))};
}

static RasterRequest normalised(RasterRequest request) {
    const Picture *picture = request.picture;
    if (picture->frames || (!picture->vector && request.scale * picture->zoom >= 1)) {
        const SDL_Point size = picture_strip_size(picture);
        request.scale = 1 / picture->zoom;
        request.crop = (SDL_Rect){0, 0, size.x, size.y};
        return request;
    }
    const SDL_Rect crop =
        SDL_RectEmpty(&request.crop) ? whole(picture, request.scale) : request.crop;
    const float shrink = fminf(1, (float)MAX_SIDE / (float)SDL_max(crop.w, crop.h));
    request.scale *= shrink;
    request.crop = (SDL_Rect){(int)((float)crop.x * shrink), (int)((float)crop.y * shrink),
                              SDL_max(1, (int)((float)crop.w * shrink)),
                              SDL_max(1, (int)((float)crop.h * shrink))};
    return request;
}

static bool is_whole(const RasterRequest *request) {
    const SDL_Rect all = whole(request->picture, request->scale);
    return SDL_RectsEqual(&request->crop, &all);
}

static bool answers(const Raster *raster, const RasterRequest *request) {
    const RasterRequest *has = &raster->request;
    return has->picture == request->picture && has->silhouette == request->silhouette &&
           has->shade == request->shade && SDL_RectsEqual(&has->crop, &request->crop) &&
           fabsf(has->scale - request->scale) < request->scale / 500;
}

// `raster` is one that was put off part of the way through, or NULL.
static Raster *make_now(Rasters *rasters, RasterRequest request, Raster *raster) {
    while (!raster || !is_finished(raster)) {
        if (!allowance_has(rasters->allowance, 0)) {
            return NULL;
        }
        raster = raster ? raster : begin(rasters, request);
        if (!raster) {
            return NULL;
        }
        draw_strip(rasters, raster);
    }
    return raster;
}

static Raster *search(Rasters *rasters, RasterRequest request) {
    Raster *exact = NULL;
    Raster *stand_in = NULL;
    for (Raster *raster = rasters->list; raster < rasters->list + MAX_RASTERS; raster++) {
        const RasterRequest *has = &raster->request;
        if (has->picture != request.picture || has->silhouette != request.silhouette ||
            has->shade != request.shade) {
            continue;
        }
        if (answers(raster, &request)) {
            exact = raster;
            exact->last_used = rasters->frame;
            if (is_finished(exact)) {
                return exact;
            }
        } else if (is_finished(raster) && is_whole(has) &&
                   (!stand_in || has->scale > stand_in->request.scale)) {
            stand_in = raster;
        }
    }
    const bool settled = SDL_GetTicks() >= rasters->settled_at;
    if (is_small(&request) && (settled || !stand_in)) {
        return make_now(rasters, request, exact);
    }
    if (stand_in) {
        stand_in->last_used = rasters->frame;
    }
    if (!exact && settled) {
        begin(rasters, request);
    }
    if (stand_in) {
        return stand_in;
    }
    if (rasters->allowance->is_unseen) {
        rasters->allowance->has_put_off = true;
        return NULL;
    }
    request.scale = sqrtf(0.5F * SMALL_PIXELS / (request.picture->width * request.picture->height));
    request.crop = whole(request.picture, request.scale);
    return make_now(rasters, request, NULL);
}

const Raster *rasters_get(Rasters *rasters, RasterRequest request) {
    request = normalised(request);
    const Hash hash = hash_stir((uintptr_t)request.picture ^ (uint64_t)(request.scale * 512) << 48,
                                2 * (uint64_t)request.crop.w + request.silhouette);
    Raster **recent = &rasters->recent[hash % RECENT_SLOTS];
    if (!*recent || !answers(*recent, &request) || !is_finished(*recent)) {
        *recent = search(rasters, request);
    } else {
        (*recent)->last_used = rasters->frame;
    }
    return *recent;
}

static bool is_large(const Raster *raster) {
    return raster->texture && !is_small(&raster->request);
}

static bool has_unfinished_large(const Rasters *rasters) {
    for (const Raster *raster = rasters->list; raster < rasters->list + MAX_RASTERS; raster++) {
        if (!is_finished(raster) && is_large(raster)) {
            return true;
        }
    }
    return false;
}

bool rasters_paint_large(Rasters *rasters, int milliseconds) {
    if (!has_unfinished_large(rasters)) {
        return false;
    }
    const uint64_t until = SDL_GetTicks() + (uint64_t)milliseconds;
    for (Raster *raster = rasters->list; raster < rasters->list + MAX_RASTERS; raster++) {
        while (!is_finished(raster) && is_large(raster) && SDL_GetTicks() < until) {
            draw_strip(rasters, raster);
        }
    }
    return true;
}

bool rasters_work(Rasters *rasters, int milliseconds) {
    for (Raster *raster = rasters->list; raster < rasters->list + MAX_RASTERS; raster++) {
        const uint32_t unused_for = rasters->frame - raster->last_used;
        if (is_large(raster) && unused_for > (is_finished(raster) ? LARGE_KEPT_FRAMES : 0)) {
            drop(rasters, raster);
        }
    }
    rasters->frame++;
    return rasters_paint_large(rasters, milliseconds) && has_unfinished_large(rasters);
}
