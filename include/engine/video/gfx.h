// Drawing. A picture is named by its folder and stem, as "topo/mole". It is placed in the current
// space, which starts as the window in points. Vector art and text come out at the screen's real
// density, whatever the space. In every struct here, zero is the ordinary value, so a caller names
// only what is special.
#pragma once

#include "engine/geometry.h"
#include "engine/video/colour.h"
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

typedef struct Gfx Gfx;

// Each push is undone by a pop, together with any clip and fade made since.
void gfx_push(Gfx *gfx, Space space);
void gfx_pop(Gfx *gfx);
void gfx_clip(Gfx *gfx, Rect rect);
void gfx_fade(Gfx *gfx, float fade);

void gfx_fill(Gfx *gfx, Rect rect, Colour colour);
void gfx_sprite(Gfx *gfx, const char *name, Sprite sprite);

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

// False for a picture that a page has yet to download.
bool gfx_has_picture(Gfx *gfx, const char *name);

// Says that sizes are changing from frame to frame, so that art is not made sharp at each of them.
void gfx_note_resize(Gfx *gfx);
