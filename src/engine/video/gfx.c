#include "engine/video/gfx.h"

#include "engine/video/glyphs.h"
#include "engine/video/software_upscale.h"

Gfx *gfx_create(SDL_Renderer *renderer, Assets *assets, Error *error) {
    Error cause = {0};
    Blob font = resources_copy(assets->resources, RESOURCE_FONT, &cause);
    Glyphs *glyphs = glyphs_create(renderer, blob_bytes(font));
    if (!glyphs) {
        error_add(&cause, "%s: not a TrueType font", RESOURCE_FONT);
        glyphs = glyphs_create(renderer, resources_find(assets->resources, RESOURCE_FONT));
    }
    assets_report(assets, &cause);
    if (!glyphs) {
        blob_free(&font);
        error_add(error, "the pack has no usable %s", RESOURCE_FONT);
        return NULL;
    }
    Gfx *gfx = NEW(Gfx);
    *gfx = (Gfx){.renderer = renderer,
                 .assets = assets,
                 .rasters = rasters_create(renderer),
                 .glyphs = glyphs,
                 .font = font,
                 .now = gfx->stack};
    return gfx;
}

void gfx_destroy(Gfx *gfx) {
    if (gfx) {
        glyphs_clear(gfx->glyphs);
        SDL_DestroyTexture(gfx->canvas);
        SDL_DestroyTexture(gfx->still);
        rasters_destroy(gfx->rasters);
        free(gfx->glyphs);
        blob_free(&gfx->font);
        free(gfx);
    }
}

void gfx_begin(Gfx *gfx, float density) {
    gfx->canvas_place = (SDL_FRect){0};
    gfx->now = gfx->stack;
    *gfx->now = (Transform){.scale = density, .alpha = 1};
    SDL_GetCurrentRenderOutputSize(gfx->renderer, &gfx->now->clip.w, &gfx->now->clip.h);
    SDL_SetRenderClipRect(gfx->renderer, NULL);
    if (!gfx->covered) {
        SDL_SetRenderDrawColor(gfx->renderer, 0, 0, 0, 255);
        SDL_RenderClear(gfx->renderer);
    }
    gfx->covered = false;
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
    const Transform *inner = gfx->now--;
    if (!SDL_RectsEqual(&inner->clip, &gfx->now->clip)) {
        SDL_SetRenderClipRect(gfx->renderer, &gfx->now->clip);
    }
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
    SDL_SetRenderClipRect(gfx->renderer, &gfx->now->clip);
}

void gfx_fade(Gfx *gfx, float fade) {
    gfx->now->alpha *= 1 - clamp(fade, 0, 1);
}

void gfx_fill(Gfx *gfx, Rect rect, Colour colour) {
    colour = colour_alpha(colour, gfx->now->alpha);
    const uint8_t alpha = (uint8_t)colour;
    const SDL_FRect pixels = to_pixels(gfx, rect);
    if (alpha > 0 && pixels.w > 0 && pixels.h > 0) {
        SDL_SetRenderDrawBlendMode(gfx->renderer,
                                   alpha == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
        SDL_SetRenderDrawColor(gfx->renderer, (uint8_t)(colour >> 24), (uint8_t)(colour >> 16),
                               (uint8_t)(colour >> 8), alpha);
        SDL_RenderFillRect(gfx->renderer, &pixels);
    }
}

// Readies a texture to be drawn with that tint. False if it would not show.
static bool prepare(const Gfx *gfx, SDL_Texture *texture, Colour tint, SDL_BlendMode when_solid) {
    tint = colour_alpha(tint, gfx->now->alpha);
    const uint8_t alpha = (uint8_t)tint;
    const bool see_through = when_solid == SDL_BLENDMODE_NONE && alpha < 255;
    SDL_SetTextureBlendMode(texture, see_through ? SDL_BLENDMODE_BLEND : when_solid);
    SDL_SetTextureColorMod(texture, (uint8_t)(tint >> 24), (uint8_t)(tint >> 16),
                           (uint8_t)(tint >> 8));
    SDL_SetTextureAlphaMod(texture, alpha);
    return alpha > 0;
}

// Skipping the blend for an opaque picture matters to the software renderer.
static SDL_BlendMode blend_for(const Raster *raster) {
    return raster->opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND;
}

void gfx_blit(Gfx *gfx, SDL_Texture *texture, SDL_FRect source, SDL_FRect pixels, Colour tint) {
    if (pixels.w > 0 && pixels.h > 0 && prepare(gfx, texture, tint, SDL_BLENDMODE_BLEND)) {
        SDL_RenderTexture(gfx->renderer, texture, &source, &pixels);
    }
}

static void draw_sprite(Gfx *gfx, const Picture *picture, const Sprite *sprite, bool silhouette,
                        Colour tint) {
    const Transform *now = gfx->now;
    const float scale = now->scale * (sprite->width > 0 ? sprite->width / picture->width : 1);
    const Raster *raster =
        rasters_get(gfx->rasters,
                    (RasterRequest){.picture = picture, .scale = scale, .silhouette = silhouette});
    if (!raster || !prepare(gfx, raster->texture, tint,
                            sprite->additive ? SDL_BLENDMODE_ADD : blend_for(raster))) {
        return;
    }
    SDL_FRect source = {0, 0, (float)raster->texture->w, (float)raster->texture->h};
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
        SDL_RenderTextureRotated(gfx->renderer, raster->texture, &source, &target,
                                 sprite->angle * 360, &pivot,
                                 sprite->flip ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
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

void gfx_sprite(Gfx *gfx, const char *name, Sprite sprite) {
    gfx_picture(gfx, assets_picture(gfx->assets, name), sprite);
}

static void draw_over(Gfx *gfx, const Picture *picture, float scale, Rect rect, Colour tint) {
    const Raster *raster =
        rasters_get(gfx->rasters, (RasterRequest){.picture = picture, .scale = scale});
    const SDL_FRect target = to_pixels(gfx, rect);
    if (raster && prepare(gfx, raster->texture, tint, blend_for(raster))) {
        SDL_RenderTexture(gfx->renderer, raster->texture, NULL, &target);
    }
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
        gfx->rasters, (RasterRequest){.picture = picture, .scale = scale, .crop = crop});
    if (raster && prepare(gfx, raster->texture, tint, blend_for(raster))) {
        const SDL_Rect has = raster->request.crop;
        const float stretch = scale / raster->request.scale;
        SDL_RenderTexture(gfx->renderer, raster->texture, NULL,
                          &(SDL_FRect){whole.x + (float)has.x * stretch,
                                       whole.y + (float)has.y * stretch, (float)has.w * stretch,
                                       (float)has.h * stretch});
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

static bool has_size(const SDL_Texture *texture, int width, int height) {
    return texture && texture->w == width && texture->h == height;
}

static void push_target(Gfx *gfx, SDL_Texture **target, int width, int height) {
    if (!has_size(*target, width, height)) {
        SDL_DestroyTexture(*target);
        *target = SDL_CreateTexture(gfx->renderer, SDL_PIXELFORMAT_XRGB8888,
                                    SDL_TEXTUREACCESS_TARGET, width, height);
        SDL_SetTextureScaleMode(*target, SDL_SCALEMODE_NEAREST);
    }
    gfx_push(gfx, (Space){.scale = 1});
    *gfx->now = (Transform){.scale = 1, .alpha = 1, .clip = {0, 0, width, height}};
    SDL_SetRenderTarget(gfx->renderer, *target);
    SDL_SetRenderClipRect(gfx->renderer, NULL);
}

bool gfx_still_begin(Gfx *gfx, int width, int height, Hash key) {
    if (has_size(gfx->still, width, height) && key == gfx->still_key) {
        return false;
    }
    gfx->still_key = key;
    push_target(gfx, &gfx->still, width, height);
    return true;
}

void gfx_still_end(Gfx *gfx) {
    if (SDL_GetRenderTarget(gfx->renderer) != gfx->canvas) {
        SDL_SetRenderTarget(gfx->renderer, gfx->canvas);
        gfx_pop(gfx);
    }
    if (gfx->still && prepare(gfx, gfx->still, WHITE, SDL_BLENDMODE_NONE)) {
        const SDL_FRect target =
            to_pixels(gfx, (Rect){0, 0, (float)gfx->still->w, (float)gfx->still->h});
        SDL_RenderTexture(gfx->renderer, gfx->still, NULL, &target);
    }
}

void gfx_canvas_begin(Gfx *gfx, int width, int height) {
    gfx->behind_canvas = SDL_GetRenderTarget(gfx->renderer);
    push_target(gfx, &gfx->canvas, width, height);
}

// Tries software_upscale, which suits only a canvas that goes to the window whole and solid.
static bool upscale_canvas(Gfx *gfx) {
    const Transform *now = gfx->now;
    const SDL_Rect place = visible_part(gfx, gfx->canvas_place);
    const bool magnified =
        !gfx->behind_canvas && now->alpha == 1 && (float)place.w == gfx->canvas_place.w &&
        software_upscale(gfx->renderer, (SDL_Point){gfx->canvas->w, gfx->canvas->h}, place);
    gfx->covered = magnified && SDL_RectsEqual(&place, &gfx->stack->clip);
    return magnified;
}

void gfx_canvas_end(Gfx *gfx, Rect shown_at) {
    gfx->now--;
    gfx->canvas_place = to_pixels(gfx, shown_at);
    const bool shown = !gfx->canvas || upscale_canvas(gfx);
    SDL_SetRenderTarget(gfx->renderer, gfx->behind_canvas);
    SDL_SetRenderClipRect(gfx->renderer, &gfx->now->clip);
    if (!shown && prepare(gfx, gfx->canvas, WHITE, SDL_BLENDMODE_NONE)) {
        // Uneven pixels show at low magnifications, where a little blur is the lesser harm.
        const float zoom = gfx->canvas_place.w / (float)gfx->canvas->w;
        SDL_SetTextureScaleMode(gfx->canvas, zoom >= 2.5F || zoom == floorf(zoom)
                                                 ? SDL_SCALEMODE_NEAREST
                                                 : SDL_SCALEMODE_LINEAR);
        SDL_RenderTexture(gfx->renderer, gfx->canvas, NULL, &gfx->canvas_place);
    }
}
