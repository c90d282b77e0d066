// What turns a frame's list of stamps into pixels: a GPU through SDL's renderer, or the processor.
// gfx.h makes the lists. Pixels are as pixel.h describes.
#pragma once

#include "base/fnv.h"
#include "engine/video/colour.h"

#include <SDL3/SDL_render.h>

typedef struct Compositor Compositor;

typedef enum TextureUse {
    TEXTURE_SMOOTH, // Its pixels are mixed when it is stretched or turned.
    TEXTURE_SHARP,  // Pixel art.
    TEXTURE_TARGET, // It is drawn into, and is always opaque.
} TextureUse;

typedef struct Texture {
    int w, h;
    TextureUse use;
    bool opaque;
    Hash version; // It differs whenever what can be seen of it does.

    // On a GPU, small textures share the pages of an atlas.
    SDL_Texture *page;
    SDL_Point origin;
    // In software. There is a border of one pixel all round, which repeats the edge.
    uint32_t *pixels;
    int pitch; // In pixels.
    struct SoftwareImage *software;

    struct Texture *next_retired;
} Texture;

// One thing drawn. Its lengths are pixels.
typedef struct Stamp {
    const Texture *texture; // NULL for a plain fill.
    SDL_FRect source, target;
    SDL_FPoint pivot; // What it turns about, from the target's corner.
    float angle;      // Turns, clockwise.
    Colour tint;
    SDL_Rect clip;
    bool flip, additive, smooth;
    bool is_loose; // It meets no other stamp edge to edge, so its size need not be exact.
} Stamp;

typedef struct Stamps {
    const Stamp *list;
    int count;
} Stamps;

// What has been asked of a GPU since the start.
typedef struct DrawCounts {
    int64_t draw_calls, texture_changes, uploaded_bytes;
} DrawCounts;

typedef struct CompositorKind {
    // `renderer` is NULL in software.
    Compositor *(*open)(SDL_Renderer *renderer);
    void (*close)(Compositor *compositor);
    bool (*create)(Compositor *compositor, Texture *texture);
    void (*destroy)(Compositor *compositor, Texture *texture);
    // The part may reach one pixel past each edge, into the border.
    void (*upload)(Compositor *compositor, Texture *texture, SDL_Rect part, const uint32_t *pixels);
    // Makes the target show these stamps on black, and returns whether that changed it.
    bool (*draw)(Compositor *compositor, Texture *target, Stamps stamps);
} CompositorKind;

struct Compositor {
    const CompositorKind *kind;
    SDL_Renderer *renderer;
    Texture *retired;
    Hash textures_made;
    DrawCounts counts;
    bool atlas_is_full; // Dropping every small texture would make room in it.
};

// NULL if there is no room for it.
Texture *texture_create(Compositor *compositor, int width, int height, TextureUse use);
// It lasts until the frame ends, since stamps may still point to it. NULL is ignored.
void texture_retire(Compositor *compositor, Texture *texture);
// Writes whole rows, and the border beside them. `pixels` must have room for two more rows and two
// more columns, and is overwritten.
void texture_write_rows(Compositor *compositor, Texture *texture, int first, int count,
                        uint32_t *pixels);
// Keeps a target at that size, making it anew when the size changes. A size of 0 drops it.
Texture *texture_keep_target(Compositor *compositor, Texture **target, SDL_Point size);

void compositor_end_frame(Compositor *compositor);
void compositor_close(Compositor *compositor);

// Everything about a stamp but its texture's contents.
Hash stamp_hash(const Stamp *stamp);
Hash stamps_hash(Stamps stamps);
// Its corners, clockwise from the one that is top left before it is turned.
void stamp_corners(const Stamp *stamp, SDL_FPoint corners[4]);

static inline Hash hash_stir(Hash hash, uint64_t value) {
    hash = (hash ^ value) * UINT64_C(0x9e3779b97f4a7c15);
    return hash ^ hash >> 32;
}
