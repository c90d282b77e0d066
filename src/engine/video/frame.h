// The inside of a Gfx, and a frame as its owner begins and ends it.
#pragma once

#include "engine/assets/assets.h"
#include "engine/video/gfx.h"
#include "engine/video/raster.h"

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
struct Gfx {
    Compositor *compositor;
    Assets *assets;
    Rasters *rasters;
    struct Glyphs *glyphs;
    struct Typeface *typeface;
    Stamp *stamps;
    int stamp_count, stamp_room;
    GfxSheet sheets[GFX_MAX_SHEETS], *canvas, *still;
    bool was_unseen; // The frame, as the current still began.
    int sheets_used; // On this frame.
    // Where the canvas was shown on this frame, in pixels; empty if it was not.
    SDL_FRect canvas_place;
    int canvas_height;
    int frames_since_purge;
    Transform stack[GFX_MAX_DEPTH], *now;
};

// With no renderer, it draws in software.
Gfx *gfx_create(SDL_Renderer *renderer, Assets *assets, Error *error);
void gfx_destroy(Gfx *gfx);

// Starts a black frame of that many pixels. `density` is pixels to a point.
void gfx_begin(Gfx *gfx, SDL_Point size, float density);
// Works on large pictures for about that long. Returns true if any is still unfinished, or was put
// off.
bool gfx_end(Gfx *gfx, int milliseconds);

void gfx_picture(Gfx *gfx, const Picture *picture, Sprite sprite);
// Draws part of a texture to a rectangle given in pixels. It is meant for text.c.
void gfx_blit(Gfx *gfx, const Texture *texture, SDL_FRect source, SDL_FRect pixels, Colour tint);
