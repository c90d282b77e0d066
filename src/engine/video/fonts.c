#include "engine/video/fonts.h"

enum { FIRST_SYMBOL = 0x2190, EMOJI_SELECTOR = 0xfe0f, SOFT_HYPHEN = 0xad, LONG_S = 0x17f };
enum { NO_BREAK_SPACE = 0xa0, DOTLESS_I = 0x131 };

uint32_t fonts_stand_in(uint32_t character) {
    if (character == EMOJI_SELECTOR || character == SOFT_HYPHEN) {
        return 0;
    }
    return character == LONG_S ? 's' : character;
}

// In Latin Extended-A each small letter follows its capital, and a few lone ones break the step.
static uint32_t capital(uint32_t c) {
    if ((c >= 'a' && c <= 'z') || (c >= 0xe0 && c <= 0xfe && c != 0xf7)) {
        return c - 0x20;
    }
    if (c == 0xff || c == DOTLESS_I) {
        return c == 0xff ? 0x178 : 'I';
    }
    const bool capitals_are_even = (c >= 0x100 && c <= 0x137) || (c >= 0x14a && c <= 0x177);
    const bool capitals_are_odd = (c >= 0x139 && c <= 0x148) || (c >= 0x179 && c <= 0x17e);
    return (c % 2 ? capitals_are_even : capitals_are_odd) ? c - 1 : c;
}

static PixelLetter find_in(const Picture *font, uint32_t label) {
    for (int i = 0; font && i < font->frame_count; i++) {
        if (font->frames[i].label == label) {
            return (PixelLetter){.font = font, .frame = &font->frames[i]};
        }
    }
    return (PixelLetter){0};
}

PixelLetter fonts_pixel_letter(Assets *assets, const Picture *font, const char *name,
                               uint32_t character) {
    const uint32_t label = character == NO_BREAK_SPACE ? ' ' : capital(character);
    const PixelLetter letter = find_in(font, label);
    return letter.font
               ? letter
               : find_in(assets_optional_picture(assets, phrase("%s-latin", name).text), label);
}

const Picture *fonts_icon(Assets *assets, uint32_t character, bool *ink) {
    return character >= FIRST_SYMBOL ? assets_icon(assets, character, ink) : NULL;
}

bool fonts_can_draw(Assets *assets, const Glyphs *typeface, const char *group, uint32_t character) {
    character = fonts_stand_in(character);
    if (!character || character == '\n' || glyphs_has(typeface, character) ||
        fonts_icon(assets, character, &(bool){false})) {
        return true;
    }
    const Phrase name = phrase("%s/font", group);
    const Picture *font = assets_optional_picture(assets, name.text);
    return fonts_pixel_letter(assets, font, name.text, character).font != NULL;
}
