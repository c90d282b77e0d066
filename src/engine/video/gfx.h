// Drawing. Pictures are named as in assets.h and placed in the current space, which starts as the
// window in points. Vector art and text come out at the screen's real density, whatever the space.
// In every struct here, zero is the ordinary value, so a caller names only what is special.
#pragma once

#include "engine/assets/assets.h"
#include "engine/video/colour.h"
#include "engine/video/raster.h"
#include "sim/hash.h"

typedef struct Sprite {
    float x, y;   // Where its centre goes, in the current space.
    float width;  // The width at which it is rasterised; 0 for its own. Keep it steady.
    float grow;   // For animation: 0.5 is half as large again, and -1 is gone.
    float squash; // It is drawn wider and lower by this share.
    float angle;  // Turns, clockwise.
    Point pivot;  // The point that sits at (x, y) and that it turns about, relative to its centre.
    float fade;   // From 0 (solid) to 1 (invisible).
    float flash;  // From 0 (its own colours) to 1 (all white).
    Colour tint;
    int frame; // The index of the frame, which wraps round.
    bool flip, additive;
} Sprite;

typedef struct Transform {
    float x, y;    // The origin of the space, in pixels.
    float scale;   // Pixels per unit of the space.
    float alpha;   // From 0 to 1.
    SDL_Rect clip; // In pixels.
} Transform;

enum { GFX_MAX_DEPTH = 12, GFX_MAX_SHEETS = 8 };

// A canvas or a still: a texture that part of a frame is drawn into.
typedef struct GfxSheet {
    Texture *texture;
    Hash key;        // What a still shows.
    int first_stamp; // Where its own stamps begin, while it is being drawn; otherwise -1.
} GfxSheet;

// Drawing only adds to a list of stamps. The presenter hands that to the compositor.
typedef struct Gfx {
    Compositor *compositor;
    Assets *assets;
    Rasters *rasters;
    struct Glyphs *glyphs;
    struct Typeface *typeface;
    Stamp *stamps;
    int stamp_count, stamp_room;
    GfxSheet sheets[GFX_MAX_SHEETS], *canvas, *still;
    int sheets_used; // On this frame.
    // Where the canvas was shown on this frame, in pixels; empty if it was not.
    SDL_FRect canvas_place;
    int canvas_height;
    int frames_since_purge;
    Transform stack[GFX_MAX_DEPTH], *now;
} Gfx;

// With no renderer, it draws in software.
Gfx *gfx_create(SDL_Renderer *renderer, Assets *assets, Error *error);
void gfx_destroy(Gfx *gfx);

// Starts a black frame of that many pixels. `density` is pixels to a point.
void gfx_begin(Gfx *gfx, SDL_Point size, float density);
// Works on large pictures for about that long. Returns true if any is still unfinished.
bool gfx_end(Gfx *gfx, int milliseconds);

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
// Draws a large, still picture over the rectangle, rasterising only the part that shows. The
// colour of its tint is painted in, so keep that steady; its alpha may change.
void gfx_backdrop(Gfx *gfx, const char *name, Rect rect, Colour tint);

// A nine-slice picture whose body fills the rectangle. `grow` swells it, for animation.
void gfx_panel(Gfx *gfx, const char *name, Rect rect, float grow, Colour tint);

// Until gfx_canvas_end, drawing goes to a low-resolution canvas, in its pixels.
// Canvases do not nest.
void gfx_canvas_begin(Gfx *gfx, int width, int height);
void gfx_canvas_end(Gfx *gfx, Rect shown_at);

// Caches an opaque part of a canvas that is costly to draw and seldom changes. The caller draws it
// only if this returns true, as when `key` has changed. Either way, gfx_still_end then shows it.
bool gfx_still_begin(Gfx *gfx, int width, int height, Hash key);
void gfx_still_end(Gfx *gfx);

// Draws part of a texture to a rectangle given in pixels. It is meant for text.c.
void gfx_blit(Gfx *gfx, const Texture *texture, SDL_FRect source, SDL_FRect pixels, Colour tint);
