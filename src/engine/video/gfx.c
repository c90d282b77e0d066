#include "engine/video/frame.h"

#include "engine/software/software.h"
#include "engine/video/glyphs.h"
#include "engine/video/gpu.h"

Gfx *gfx_create(SDL_Renderer *renderer, Assets *assets, Error *error) {
    Error cause = {0};
    Typeface *typeface = typeface_open(assets->resources, &cause);
    if (!typeface) {
        error_add(error, "%s", cause.text);
        return NULL;
    }
    assets_report(assets, &cause);
    Compositor *compositor = (renderer ? &gpu_compositor : &software_compositor)->open(renderer);
    Gfx *gfx = NEW(Gfx);
    *gfx = (Gfx){.compositor = compositor,
                 .assets = assets,
                 .rasters = rasters_create(compositor, &assets->allowance),
                 .typeface = typeface,
                 .glyphs = glyphs_create(compositor, typeface),
                 .now = gfx->stack};
    return gfx;
}

void gfx_destroy(Gfx *gfx) {
    if (gfx) {
        glyphs_clear(gfx->glyphs);
        for (int i = 0; i < GFX_MAX_SHEETS; i++) {
            texture_retire(gfx->compositor, gfx->sheets[i].texture);
        }
        rasters_destroy(gfx->rasters);
        compositor_close(gfx->compositor);
        free(gfx->stamps);
        free(gfx->glyphs);
        typeface_close(gfx->typeface);
        free(gfx);
    }
}

void gfx_begin(Gfx *gfx, SDL_Point size, float density) {
    gfx->canvas_place = (SDL_FRect){0};
    gfx->stamp_count = gfx->sheets_used = 0;
    gfx->now = gfx->stack;
    *gfx->now = (Transform){.scale = density, .alpha = 1, .clip = {0, 0, size.x, size.y}};
}

bool gfx_end(Gfx *gfx, int milliseconds) {
    enum { LEAST_FRAMES_BETWEEN_PURGES = 600 };
    // Room in the atlas comes back only a page at a time, so a full one starts again.
    if (++gfx->frames_since_purge > LEAST_FRAMES_BETWEEN_PURGES && gfx->compositor->atlas_is_full) {
        gfx->compositor->atlas_is_full = false;
        gfx->frames_since_purge = 0;
        rasters_drop_shared(gfx->rasters);
        glyphs_clear(gfx->glyphs);
    }
    const bool is_unfinished =
        rasters_work(gfx->rasters, milliseconds) || gfx->assets->allowance.has_put_off;
    gfx->assets->allowance = (Allowance){0};
    compositor_end_frame(gfx->compositor);
    return is_unfinished;
}

void gfx_push(Gfx *gfx, Space space) {
    SDL_assert_release(gfx->now < gfx->stack + GFX_MAX_DEPTH - 1);
    const Transform outer = *gfx->now++;
    *gfx->now = (Transform){.x = outer.x + space.x * outer.scale,
                            .y = outer.y + space.y * outer.scale,
                            .scale = outer.scale * space.scale,
                            .alpha = outer.alpha,
                            .clip = outer.clip};
}

void gfx_pop(Gfx *gfx) {
    gfx->now--;
}

// Edges are rounded, not sizes, so that neighbours meet with no gap.
static SDL_FRect to_pixels(const Gfx *gfx, Rect rect) {
    const Transform *now = gfx->now;
    const float left = roundf(now->x + rect.x * now->scale);
    const float top = roundf(now->y + rect.y * now->scale);
    return (SDL_FRect){left, top, roundf(now->x + (rect.x + rect.w) * now->scale) - left,
                       roundf(now->y + (rect.y + rect.h) * now->scale) - top};
}

static SDL_Rect visible_part(const Gfx *gfx, SDL_FRect pixels) {
    const SDL_Rect whole = {(int)pixels.x, (int)pixels.y, (int)pixels.w, (int)pixels.h};
    SDL_Rect part;
    return SDL_GetRectIntersection(&whole, &gfx->now->clip, &part) ? part : (SDL_Rect){0};
}

void gfx_clip(Gfx *gfx, Rect rect) {
    gfx->now->clip = visible_part(gfx, to_pixels(gfx, rect));
}

void gfx_fade(Gfx *gfx, float fade) {
    gfx->now->alpha *= 1 - clamp(fade, 0, 1);
}

// Gives the stamp the current fade and clip, and keeps it if it shows.
static void add_stamp(Gfx *gfx, Stamp stamp) {
    stamp.tint = gfx->now->alpha < 1 ? colour_alpha(stamp.tint, gfx->now->alpha) : stamp.tint;
    stamp.clip = gfx->now->clip;
    if (!(stamp.tint & 0xff) || !(stamp.target.w > 0 && stamp.target.h > 0) || stamp.clip.w <= 0) {
        return;
    }
    if (gfx->stamp_count == gfx->stamp_room) {
        gfx->stamp_room = SDL_max(2 * gfx->stamp_room, 4096);
        gfx->stamps = memory_resize(gfx->stamps, (size_t)gfx->stamp_room, sizeof stamp);
    }
    gfx->stamps[gfx->stamp_count++] = stamp;
}

void gfx_fill(Gfx *gfx, Rect rect, Colour colour) {
    add_stamp(gfx, (Stamp){.target = to_pixels(gfx, rect), .tint = colour});
}

static SDL_FRect all_of(const Texture *texture) {
    return (SDL_FRect){0, 0, (float)texture->w, (float)texture->h};
}

void gfx_blit(Gfx *gfx, const Texture *texture, SDL_FRect source, SDL_FRect pixels, Colour tint) {
    if (texture && source.w > 0 && source.h > 0) {
        add_stamp(gfx, (Stamp){.texture = texture,
                               .source = source,
                               .target = pixels,
                               .tint = tint,
                               .smooth = texture->use == TEXTURE_SMOOTH});
    }
}

static void draw_sprite(Gfx *gfx, const Picture *picture, const Sprite *sprite, bool silhouette,
                        Colour tint) {
    const Transform *now = gfx->now;
    const float scale = now->scale * (sprite->width > 0 ? sprite->width / picture->width : 1);
    const Raster *raster =
        rasters_get(gfx->rasters,
                    (RasterRequest){.picture = picture, .scale = scale, .silhouette = silhouette});
    if (!raster) {
        return;
    }
    SDL_FRect source = all_of(raster->texture);
    if (picture->frames) {
        const PictureFrame *frame = &picture->frames[abs(sprite->frame) % picture->frame_count];
        source.x = (float)frame->x;
        source.w = (float)frame->width;
    }
    const float across = scale * (1 + sprite->grow) * (1 + sprite->squash);
    const float down = scale * (1 + sprite->grow) * (1 - sprite->squash);
    const SDL_FPoint pivot = {(picture->width / 2 + sprite->pivot.x) * across,
                              (picture->height / 2 + sprite->pivot.y) * down};
    SDL_FRect target = {
        now->x + sprite->x * now->scale - pivot.x, now->y + sprite->y * now->scale - pivot.y,
        source.w * across / raster->request.scale, source.h * down / raster->request.scale};
    if (picture->frames || (sprite->angle == 0 && sprite->grow == 0 && sprite->squash == 0)) {
        target = (SDL_FRect){floorf(target.x + 0.5F), floorf(target.y + 0.5F), roundf(target.w),
                             roundf(target.h)};
    }
    if (target.w >= 1 && target.h >= 1) {
        add_stamp(gfx, (Stamp){.texture = raster->texture,
                               .source = source,
                               .target = target,
                               .pivot = sprite->angle == 0 ? (SDL_FPoint){0, 0} : pivot,
                               .angle = sprite->angle,
                               .tint = tint,
                               .flip = sprite->flip,
                               .additive = sprite->additive,
                               .smooth = !picture->frames,
                               .is_loose = !picture->frames});
    }
}

void gfx_picture(Gfx *gfx, const Picture *picture, Sprite sprite) {
    if (!picture || sprite.fade >= 1) {
        return;
    }
    const Colour tint = colour_alpha(sprite.tint ? sprite.tint : WHITE, 1 - sprite.fade);
    if (sprite.flash < 1) {
        draw_sprite(gfx, picture, &sprite, false, tint);
    }
    if (sprite.flash > 0) {
        draw_sprite(gfx, picture, &sprite, true, colour_alpha(tint, sprite.flash));
    }
}

bool gfx_has_picture(Gfx *gfx, const char *name) {
    return assets_picture(gfx->assets, name) != NULL;
}

void gfx_sprite(Gfx *gfx, const char *name, Sprite sprite) {
    gfx_picture(gfx, assets_picture(gfx->assets, name), sprite);
}

static void draw_over(Gfx *gfx, const Picture *picture, float scale, Rect rect, Colour tint) {
    const Raster *raster =
        rasters_get(gfx->rasters, (RasterRequest){.picture = picture, .scale = scale});
    if (!raster) {
        return;
    }
    SDL_FRect source = all_of(raster->texture);
    if (picture->is_photograph && rect.w > 0 && rect.h > 0) {
        const float fit = fminf(source.w / rect.w, source.h / rect.h);
        const float width = ceilf(fminf(source.w, rect.w * fit));
        const float height = ceilf(fminf(source.h, rect.h * fit));
        source = (SDL_FRect){floorf((source.w - width) / 2), floorf((source.h - height) / 2), width,
                             height};
    }
    if (picture->vector) { // A raster's height is rounded up, so its last row may be part clear.
        source.h = clamp(floorf(picture->height * raster->request.scale + 0.01F), 1, source.h);
    }
    gfx_blit(gfx, raster->texture, source, to_pixels(gfx, rect), tint);
}

void gfx_stretch(Gfx *gfx, const char *name, Rect rect, Colour tint) {
    const Picture *picture = assets_picture(gfx->assets, name);
    if (picture) {
        draw_over(gfx, picture, picture->vector ? 1 : 1 / picture->zoom, rect, tint);
    }
}

void gfx_tile(Gfx *gfx, const char *name, Rect rect, Colour tint) {
    const Picture *picture = assets_picture(gfx->assets, name);
    if (picture) {
        // A whole number of pixels across, or the last column would be half clear.
        draw_over(gfx, picture, roundf(rect.w * gfx->now->scale) / picture->width, rect, tint);
    }
}

void gfx_backdrop(Gfx *gfx, const char *name, Rect rect, Colour tint) {
    const Picture *picture = assets_picture(gfx->assets, name);
    const SDL_FRect whole = to_pixels(gfx, rect);
    SDL_Rect crop = visible_part(gfx, whole);
    if (!picture || SDL_RectEmpty(&crop)) {
        return;
    }
    crop.x -= (int)whole.x;
    crop.y -= (int)whole.y;
    const float scale = whole.w / picture->width;
    const Raster *raster = rasters_get(
        gfx->rasters,
        (RasterRequest){.picture = picture, .scale = scale, .crop = crop, .shade = ~(tint | 0xff)});
    if (raster) {
        const SDL_Rect has = raster->request.crop;
        const float stretch = scale / raster->request.scale;
        gfx_blit(gfx, raster->texture, all_of(raster->texture),
                 (SDL_FRect){whole.x + (float)has.x * stretch, whole.y + (float)has.y * stretch,
                             (float)has.w * stretch, (float)has.h * stretch},
                 tint | ~0xffU);
    }
}

// Where the slices of one side begin and end. With no middle to stretch, it is all one slice.
static void slice(float start, float length, float corner, bool has_middle, float edges[4]) {
    const float kept = has_middle ? fminf(roundf(corner), floorf(length / 2)) : 0;
    edges[0] = start;
    edges[1] = start + kept;
    edges[2] = start + length - kept;
    edges[3] = start + length;
}

void gfx_panel(Gfx *gfx, const char *name, Rect rect, float grow, Colour tint) {
    const Picture *picture = assets_picture(gfx->assets, name);
    if (!picture) {
        return;
    }
    // A pill is all corner from top to bottom, so it is scaled to its height.
    const bool pill = picture->height <= 2 * picture->corner;
    const float body = 2 * (picture->corner - picture->margin);
    const float zoom = pill ? rect.h / body : fminf(1, fminf(rect.w, rect.h) / body);
    const float scale = gfx->now->scale * zoom;
    const Raster *raster =
        rasters_get(gfx->rasters, (RasterRequest){.picture = picture, .scale = scale});
    if (!raster) {
        return;
    }
    const Point centre = rect_centre(rect);
    rect = rect_grown(rect, picture->margin * zoom);
    const SDL_FRect target =
        to_pixels(gfx, rect_around(centre.x, centre.y, rect.w * (1 + grow), rect.h * (1 + grow)));
    const float has = raster->request.scale;
    float from_x[4];
    float from_y[4];
    float to_x[4];
    float to_y[4];
    slice(0, (float)raster->texture->w, picture->corner * has, true, from_x);
    slice(0, (float)raster->texture->h, picture->corner * has, !pill, from_y);
    slice(target.x, target.w, picture->corner * scale * (1 + grow), true, to_x);
    slice(target.y, target.h, picture->corner * scale * (1 + grow), !pill, to_y);
    for (int i = 0; i < 9; i++) {
        const int x = i % 3;
        const int y = i / 3;
        gfx_blit(
            gfx, raster->texture,
            (SDL_FRect){from_x[x], from_y[y], from_x[x + 1] - from_x[x], from_y[y + 1] - from_y[y]},
            (SDL_FRect){to_x[x], to_y[y], to_x[x + 1] - to_x[x], to_y[y + 1] - to_y[y]}, tint);
    }
}

// Sheets are handed out in the same order on every frame, so each keeps what it showed.
static GfxSheet *take_sheet(Gfx *gfx, int width, int height) {
    GfxSheet *sheet = &gfx->sheets[SDL_min(gfx->sheets_used, GFX_MAX_SHEETS - 1)];
    const Texture *before = sheet->texture;
    gfx->sheets_used++;
    if (texture_keep_target(gfx->compositor, &sheet->texture, (SDL_Point){width, height}) !=
        before) {
        sheet->key = 0;
    }
    sheet->first_stamp = -1;
    return sheet;
}

static void open_sheet(Gfx *gfx, GfxSheet *sheet, int width, int height, Hash key) {
    gfx_push(gfx, (Space){.scale = 1});
    *gfx->now = (Transform){.scale = 1, .alpha = 1, .clip = {0, 0, width, height}};
    sheet->first_stamp = gfx->stamp_count;
    sheet->key = key;
}

static void close_sheet(Gfx *gfx, GfxSheet *sheet) {
    if (sheet->first_stamp < 0) {
        return;
    }
    if (sheet->texture) {
        gfx->compositor->kind->draw(
            gfx->compositor, sheet->texture,
            (Stamps){.list = gfx->stamps ? gfx->stamps + sheet->first_stamp : NULL,
                     .count = gfx->stamp_count - sheet->first_stamp});
    }
    gfx->stamp_count = sheet->first_stamp;
    gfx_pop(gfx);
}

bool gfx_still_begin(Gfx *gfx, int width, int height, Hash key) {
    gfx->still = take_sheet(gfx, width, height);
    gfx->was_unseen = gfx->assets->allowance.is_unseen;
    gfx->assets->allowance.is_unseen = false; // A still is kept, so nothing may be left out of it.
    if (gfx->still->key == (key | 1)) {
        return false;
    }
    open_sheet(gfx, gfx->still, width, height, key | 1);
    return true;
}

void gfx_still_end(Gfx *gfx) {
    const Texture *texture = gfx->still->texture;
    close_sheet(gfx, gfx->still);
    gfx->assets->allowance.is_unseen = gfx->was_unseen;
    if (texture) {
        gfx_blit(gfx, texture, all_of(texture),
                 to_pixels(gfx, (Rect){0, 0, (float)texture->w, (float)texture->h}), WHITE);
    }
}

void gfx_canvas_begin(Gfx *gfx, int width, int height) {
    gfx->canvas = take_sheet(gfx, width, height);
    gfx->canvas_height = height;
    open_sheet(gfx, gfx->canvas, width, height, 0);
}

void gfx_canvas_end(Gfx *gfx, Rect shown_at) {
    const Texture *texture = gfx->canvas->texture;
    close_sheet(gfx, gfx->canvas);
    gfx->canvas_place = to_pixels(gfx, shown_at);
    if (texture) {
        // Uneven pixels show at low magnifications, where a little blur is the lesser harm.
        const float zoom = gfx->canvas_place.w / (float)texture->w;
        add_stamp(gfx, (Stamp){.texture = texture,
                               .source = all_of(texture),
                               .target = gfx->canvas_place,
                               .tint = WHITE,
                               .smooth = zoom < 2.5F && zoom != floorf(zoom)});
    }
}

void gfx_note_resize(Gfx *gfx) {
    rasters_note_resize(gfx->rasters);
}
