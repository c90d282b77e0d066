// A picture as it was drawn: vector shapes, or frames of pixels. Textures are made from it later.
#pragma once

#include "base/memory.h"
#include "engine/geometry.h"

#include <SDL3/SDL_rect.h>

struct Painter;

enum { PICTURE_MAX_SIDE = 4096, PICTURE_MAX_FRAMES = 256 };

typedef struct PictureFrame {
    int x, width;   // Where it lies in the strip, in pixels.
    uint32_t label; // Its label's character, which makes a picture a font.
} PictureFrame;

// Pixel art that was written as text keeps its characters, in a quarter of the room of its colours.
typedef struct Grid {
    uint32_t palette[256];
    uint8_t keys[];
} Grid;

typedef struct Picture {
    float width, height;  // In logical units. With several frames, this is the first one's size.
    float corner, margin; // See ManifestEntry.
    // Logical units per unit of the source file. It is 1 unless a mod was drawn at another size.
    float zoom;
    struct Drawing *vector;
    // A picture with no `vector` has pixels: all the frames side by side, as 0xRRGGBBAA.
    uint32_t *pixels;
    Grid *grid;      // It has those pixels, if `pixels` is NULL.
    int strip_width; // In pixels.
    int frame_count;
    PictureFrame *frames; // NULL for pixels that stand in for vector art, and are drawn smooth.
    bool is_photograph;   // It came from a JPEG, and is cropped where other art is stretched.
} Picture;

// NULL on error.
Picture *picture_from_svg(Bytes text, const char *file, Error *error);

// NULL on error. docs/formats.md describes grids and palettes.
Picture *picture_from_grid(Bytes text, Bytes palette, const char *file, Error *error);

void picture_free(Picture *picture);

// The colour of one of its pixels, counted along the rows of the strip.
static inline uint32_t picture_colour(const Picture *picture, int index) {
    return picture->pixels ? picture->pixels[index]
                           : picture->grid->palette[picture->grid->keys[index]];
}

// The size of the strip.
SDL_Point picture_strip_size(const Picture *picture);

// Paints part of it, at `scale` pixels to a logical unit. The crop is in those pixels, which
// are as pixel.h describes.
void picture_paint(const Picture *picture, struct Painter *painter, float scale, SDL_Rect crop,
                   uint32_t *pixels);
