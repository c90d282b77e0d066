// Sets UTF-8 text in the rounded typeface or in a pixel font. In the typeface, a character that a
// manifest gives a picture (`glyph:`) is drawn as that icon. Pixel fonts have capitals only,
// and take what they lack from the typeface.
#pragma once

#include "engine/video/gfx.h"

typedef enum Align { ALIGN_CENTRE, ALIGN_LEFT, ALIGN_RIGHT } Align;

typedef struct Text {
    float x, y;       // `y` is the middle of the whole block.
    float size;       // The em, in the current space's units. Keep it steady; animate with `grow`.
    const char *font; // A pixel font's picture, in place of a size.
    Align align;
    // Text wraps into at most `lines` of `width`, and shrinks by up to a third to fit.
    // Text that still does not fit is reported as a fault in the data.
    float width;
    int lines;
    bool unchecked; // The text comes from outside, so a bad fit or character is not reported.
    Colour colour, shadow, outline;
    float grow; // It is drawn larger by this share.
    float fade; // From 0 (solid) to 1 (invisible).
    int hidden; // Characters at the end that take their space but are not drawn yet.
} Text;

void text_draw(Gfx *gfx, const char *string, Text text);

// The width that the text would have on one line, without shrinking.
float text_width(Gfx *gfx, const char *string, Text text);
// The size of the block of text as it would be drawn in the typeface.
Point text_size(Gfx *gfx, const char *string, Text text);
