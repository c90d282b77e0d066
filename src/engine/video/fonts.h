// Where a character's shape comes from: a pixel font, an icon or the typeface.
#pragma once

#include "engine/assets/assets.h"
#include "engine/video/typeface.h"

typedef struct PixelLetter {
    const Picture *font; // NULL if there is no such letter.
    const PictureFrame *frame;
} PixelLetter;

// The character that is drawn in its place; 0 if it takes no room at all.
uint32_t fonts_stand_in(uint32_t character);

// Finds its capital in the pixel font of that name, or else in the one for its alphabet:
// NAME-latin, NAME-greek or NAME-cyrillic.
PixelLetter fonts_pixel_letter(Assets *assets, const Picture *font, const char *name,
                               uint32_t character);
// NULL unless a manifest gives it a picture.
const Picture *fonts_icon(Assets *assets, uint32_t character, bool *ink);

// Whether one of a group's strings can have it.
bool fonts_can_draw(Assets *assets, Typeface *typeface, const char *group, uint32_t character);
