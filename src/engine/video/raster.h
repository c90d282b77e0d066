// Turns pictures into textures at the very size at which they are shown, and keeps those in use.
//
// A small picture is rasterised when it is asked for. A large one would stall the frame, so it is
// done in strips by rasters_work while a rough copy stands in, unless the frame is unseen.
// Stand-ins also serve while the window is being resized.
#pragma once

#include "engine/assets/allowance.h"
#include "engine/video/compositor.h"
#include "engine/video/picture.h"

typedef struct Rasters Rasters;

typedef struct RasterRequest {
    const Picture *picture;
    float scale;     // Pixels to a unit. Pixel art ignores this and the crop.
    SDL_Rect crop;   // The pixels wanted at that scale; empty for all.
    Colour shade;    // The complement of a tint that is painted in; 0 for none.
    bool silhouette; // White wherever the picture is not clear.
} RasterRequest;

typedef struct Raster {
    RasterRequest request;
    Texture *texture;
    int rows_done;
    uint32_t last_used; // The number of the frame on which it was last asked for.
} Raster;

// It follows `allowance`, which must outlive it.
Rasters *rasters_create(Compositor *compositor, Allowance *allowance);
void rasters_destroy(Rasters *rasters);

// Returns the raster asked for, or a stand-in with another scale and crop.
// Returns NULL if no texture can be made, or if making it has been put off.
const Raster *rasters_get(Rasters *rasters, RasterRequest request);

// Works on large pictures for about that long. Returns false if none was unfinished.
bool rasters_paint_large(Rasters *rasters, int milliseconds);

// Ends a frame: works on large pictures for about that long, and drops those no longer shown.
// Returns true if any picture is still unfinished.
bool rasters_work(Rasters *rasters, int milliseconds);

// Drops those that lie in a GPU's atlas.
void rasters_drop_shared(Rasters *rasters);

// Puts off new work until the window's size has been still for a moment.
void rasters_note_resize(Rasters *rasters);
