// The typeface as it is in use: its measurements, and an atlas of its glyphs at each pixel size.
#pragma once

#include "engine/video/compositor.h"
#include "engine/video/typeface.h"

typedef struct Glyphs Glyphs;

enum { GLYPH_MAX_SIZE = 320, GLYPH_PHASES = 3 };

typedef struct GlyphKey {
    uint32_t character;
    int size;    // Pixels to the em.
    int outline; // Pixels to thicken it by.
    int phase;   // Thirds of a pixel to shift it right by.
} GlyphKey;

typedef struct Glyph {
    GlyphKey key;
    const Texture *texture;
    SDL_FRect source;  // Its place in the texture, in pixels.
    SDL_FPoint offset; // Pixels from the pen, which is on the baseline, to its top left corner.
} Glyph;

// Borrows the typeface. Clear it, then release it with free().
Glyphs *glyphs_create(Compositor *compositor, Typeface *typeface);
void glyphs_clear(Glyphs *glyphs);

// How far the character moves the pen, in ems, including the kerning against `next`.
float glyphs_advance(Glyphs *glyphs, uint32_t character, uint32_t next, bool *is_known);

// The glyph is valid until the next call.
const Glyph *glyphs_get(Glyphs *glyphs, GlyphKey key);
