// Drawing. Pictures are named as in assets.h and placed in the current space, which starts as the
// window in points. Vector art and text come out at the screen's real density, whatever the space.
// In every struct here, zero is the ordinary value, so a caller names only what is special.
#pragma once

#include "engine/assets/assets.h"
#include "engine/video/colour.h"
#include "engine/video/raster.h"
#include "sim/hash.h"

typedef struct Sprite {
    float x, y;   // Its centre.
    float width;  // The size at which it is rasterised; 0 for its own. Keep it steady.
    float grow;   // For animation: 0.5 is half as large again, and -1 is gone.
    float squash; // Wider and lower by this share.
    float angle;  // Turns, clockwise.
    Point pivot;  // The point that sits at (x, y) and that it turns about, from its centre.
    float fade;   // 1 is invisible.
    float flash;  // 1 is all white.
    Colour tint;
    int frame; // Wraps round.
    bool flip, additive;
} Sprite;

typedef struct Transform {
    float x, y, scale; // To pixels.
    float alpha;
    SDL_Rect clip;
} Transform;

enum { GFX_MAX_DEPTH = 12 };

typedef struct Gfx {
    SDL_Renderer *renderer;
    Assets *assets;
    Rasters *rasters;
    struct Glyphs *glyphs;
    Blob font;
    SDL_Texture *canvas, *behind_canvas, *still;
    bool covered; // The last frame's canvas hid the whole window.
    Hash still_key;
    SDL_FRect canvas_place; // Where it was shown on this frame, in pixels; empty if it was not.
    Transform stack[GFX_MAX_DEPTH], *now;
} Gfx;

Gfx *gfx_create(SDL_Renderer *renderer, Assets *assets, Error *error);
void gfx_destroy(Gfx *gfx);

// Clears the frame. `density` is pixels to a point.
void gfx_begin(Gfx *gfx, float density);

// Each push is undone by a pop, together with any clip and fade made since.
void gfx_push(Gfx *gfx, Space space);
void gfx_pop(Gfx *gfx);
void gfx_clip(Gfx *gfx, Rect rect);
void gfx_fade(Gfx *gfx, float fade);

void gfx_fill(Gfx *gfx, Rect rect, Colour colour);
void gfx_sprite(Gfx *gfx, const char *name, Sprite sprite);
void gfx_picture(Gfx *gfx, const Picture *picture, Sprite sprite);

// Stretches a picture of soft gradients over the rectangle, which costs no rasterising.
void gfx_stretch(Gfx *gfx, const char *name, Rect rect, Colour tint);

// Fills the rectangle, to the pixel, so that see-through neighbours meet with no seam.
void gfx_tile(Gfx *gfx, const char *name, Rect rect, Colour tint);
// Draws a large, still picture over the rectangle, rasterising only the part that shows.
void gfx_backdrop(Gfx *gfx, const char *name, Rect rect, Colour tint);

// A nine-slice picture whose body fills the rectangle. `grow` swells it, for animation.
void gfx_panel(Gfx *gfx, const char *name, Rect rect, float grow, Colour tint);

// Until the end, drawing goes to a low-resolution canvas, in its pixels. Canvases do not nest.
void gfx_canvas_begin(Gfx *gfx, int width, int height);
void gfx_canvas_end(Gfx *gfx, Rect shown_at);

// For an opaque part of a canvas that is costly to draw and seldom changes. Only if this returns
// true, because `key` is not the last one, need the caller draw it; gfx_still_end then shows it.
bool gfx_still_begin(Gfx *gfx, int width, int height, Hash key);
void gfx_still_end(Gfx *gfx);

// For text.c: part of a texture, to a rectangle in pixels.
void gfx_blit(Gfx *gfx, SDL_Texture *texture, SDL_FRect source, SDL_FRect pixels, Colour tint);
