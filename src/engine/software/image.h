// What the software compositor keeps beside a texture's pixels.
#pragma once

#include "engine/video/compositor.h"

enum { TILE_WIDTH = 32, TILE_HEIGHT = 16 };

// What a tile of a picture has in it. One with both is see-through, or partly so.
enum { HAS_INK = 1, HAS_GAPS = 2 };

// A tile of a target.
typedef struct Tile {
    bool is_stale;
    bool has_base;       // An opaque stamp covers the part that has changed.
    bool is_covered;     // One covers all of it.
    SDL_Rect changed;    // The part that can differ from the last frame; it may have no width.
    Hash hash, previous; // Of what shows in it, on this frame and on the one before.
} Tile;

// Both are included. There are none if `right` is less than `left`.
typedef struct Columns {
    int left, right;
} Columns;

typedef struct SoftwareImage {
    void *memory; // NULL if the pixels are a window's.
    // A target's stamps on the latest frame, and where each landed. Most are the same on the next.
    Stamp *stamps;
    struct Placement *placements;
    struct Trace *traces; // Of those that showed.
    int stamp_count, trace_count, stamp_room;
    // All of a picture's ink is in this box, and within this many pixels of the picture's middle.
    SDL_Rect ink;
    float ink_radius;
    bool is_banded; // Each row is all one colour, as in a sky.
    int columns, rows;
    // Only a target has these: its tiles, and for each row of them, where any have changed.
    Tile *tiles;
    Columns *changed;
    Hash earlier_version; // The texture's, before those changes.
    uint8_t contents[];   // Of each of a picture's tiles.
} SoftwareImage;

// The range of tiles that a box of pixels touches. Its right and bottom are included.
typedef struct TileRange {
    int left, top, right, bottom;
} TileRange;

// Gives the texture its pixels, unless it has some already, and its tiles.
bool image_open(Texture *texture);
void image_close(Texture *texture);
void image_write(Texture *texture, SDL_Rect part, const uint32_t *pixels);
// Copies the edges of a target into its border.
void image_renew_border(Texture *texture);

static inline uint32_t *texture_at(const Texture *texture, int x, int y) {
    return texture->pixels + (ptrdiff_t)y * texture->pitch + x;
}

static inline TileRange tiles_under(SDL_Rect box) {
    // No box begins before 0, and unsigned numbers are quicker to divide.
    return (TileRange){.left = (int)((unsigned)box.x / TILE_WIDTH),
                       .top = (int)((unsigned)box.y / TILE_HEIGHT),
                       .right = (int)((unsigned)(box.x + box.w - 1) / TILE_WIDTH),
                       .bottom = (int)((unsigned)(box.y + box.h - 1) / TILE_HEIGHT)};
}

// It may have no width or height, or less than none.
static inline SDL_Rect box_overlap(SDL_Rect a, SDL_Rect b) {
    const int x = SDL_max(a.x, b.x);
    const int y = SDL_max(a.y, b.y);
    return (SDL_Rect){x, y, SDL_min(a.x + a.w, b.x + b.w) - x, SDL_min(a.y + a.h, b.y + b.h) - y};
}

// The smallest box that holds both.
static inline SDL_Rect box_around(SDL_Rect a, SDL_Rect b) {
    const int x = SDL_min(a.x, b.x);
    const int y = SDL_min(a.y, b.y);
    return (SDL_Rect){x, y, SDL_max(a.x + a.w, b.x + b.w) - x, SDL_max(a.y + a.h, b.y + b.h) - y};
}

static inline SDL_Rect box_of_tile(const Texture *target, int column, int row) {
    return box_overlap((SDL_Rect){column * TILE_WIDTH, row * TILE_HEIGHT, TILE_WIDTH, TILE_HEIGHT},
                       (SDL_Rect){0, 0, target->w, target->h});
}
