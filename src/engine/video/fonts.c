#include "engine/video/fonts.h"

#include "base/unicode.h"

enum { FIRST_SYMBOL = 0x2190, EMOJI_SELECTOR = 0xfe0f, SOFT_HYPHEN = 0xad, LONG_S = 0x17f };
enum { NO_BREAK_SPACE = 0xa0, NON_JOINER = 0x200c, JOINER = 0x200d };
enum { FIRST_GREEK = 0x370, FIRST_CYRILLIC = 0x400, LAST_CYRILLIC = 0x52f };

uint32_t fonts_stand_in(uint32_t character) {
    if (character == EMOJI_SELECTOR || character == SOFT_HYPHEN || character == NON_JOINER ||
        character == JOINER) {
        return 0;
    }
    return character == LONG_S ? 's' : character;
}

// The micro sign's capital is Greek's, which looks like an M.
static uint32_t capital(uint32_t character) {
    enum { MICRO = 0xb5 };
    return character == MICRO ? character : unicode_capital(character);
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
    if (letter.font) {
        return letter;
    }
    const char *script = label >= FIRST_GREEK && label < FIRST_CYRILLIC ? "greek" : "latin";
    script = label >= FIRST_CYRILLIC && label <= LAST_CYRILLIC ? "cyrillic" : script;
    return find_in(assets_optional_picture(assets, phrase("%s-%s", name, script).text), label);
}

const Picture *fonts_icon(Assets *assets, uint32_t character, bool *ink) {
    return character >= FIRST_SYMBOL ? assets_icon(assets, character, ink) : NULL;
}

bool fonts_can_draw(Assets *assets, Typeface *typeface, const char *group, uint32_t character) {
    character = fonts_stand_in(character);
    if (!character || character == '\n' || typeface_face_for(typeface, character) ||
        fonts_icon(assets, character, &(bool){false})) {
        return true;
    }
    const Phrase name = phrase("%s/font", group);
    const Picture *font = assets_optional_picture(assets, name.text);
    return fonts_pixel_letter(assets, font, name.text, character).font != NULL;
}
