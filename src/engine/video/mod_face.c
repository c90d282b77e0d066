#include "engine/video/face.h"

#include <freetype/freetype.h>
#include <freetype/ftoutln.h>

// FreeType's pixels have six binary places.
enum { PIXEL = 64 };
// No real letter has more points or reaches further, and a false one would be slow to paint.
enum { MOST_POINTS = 8000, FURTHEST_EMS = 8 };

typedef struct ModFace {
    Face face;
    FT_Library library;
    FT_Face font;
} ModFace;

static FT_Face font_of(const Face *face) {
    return ((const ModFace *)face)->font;
}

// Loads the letter in the font's own units. NULL if the font lacks it, or it is damaged.
static FT_Outline *load(FT_Face font, uint32_t character) {
    const FT_UInt index = FT_Get_Char_Index(font, character);
    if (index == 0 || FT_Load_Glyph(font, index, FT_LOAD_NO_SCALE) != 0) {
        return NULL;
    }
    const FT_Pos furthest = (FT_Pos)FURTHEST_EMS * font->units_per_EM;
    FT_BBox bounds;
    FT_Outline_Get_CBox(&font->glyph->outline, &bounds);
    const bool is_sane = font->glyph->outline.n_points <= MOST_POINTS && bounds.xMin > -furthest &&
                         bounds.yMin > -furthest && bounds.xMax < furthest &&
                         bounds.yMax < furthest && font->glyph->advance.x < furthest;
    return is_sane ? &font->glyph->outline : NULL;
}

static FT_Outline *load_in_pixels(FT_Face font, FaceLetter letter) {
    const FT_Fixed scale = FT_DivFix((FT_Long)letter.size * PIXEL, font->units_per_EM);
    FT_Outline *outline = load(font, letter.character);
    if (outline) {
        FT_Outline_Transform(outline, &(FT_Matrix){.xx = scale, .yy = scale});
        FT_Outline_Translate(outline, (FT_Pos)(letter.shift * PIXEL), 0);
    }
    return outline;
}

static bool has(Face *face, uint32_t character) {
    return load(font_of(face), character) != NULL;
}

static float advance(Face *face, uint32_t character, uint32_t next) {
    FT_Face font = font_of(face);
    FT_Vector kerning = {0};
    FT_Get_Kerning(font, FT_Get_Char_Index(font, character), FT_Get_Char_Index(font, next),
                   FT_KERNING_UNSCALED, &kerning);
    const FT_Pos units = load(font, character) ? font->glyph->advance.x + kerning.x : 0;
    return SDL_clamp((float)units / (float)font->units_per_EM, 0, FURTHEST_EMS);
}

static int pixels_below(FT_Pos position) {
    return (int)SDL_floor((double)position / PIXEL);
}

static SDL_Rect box(Face *face, FaceLetter letter) {
    const FT_Outline *outline = load_in_pixels(font_of(face), letter);
    FT_BBox bounds = {0};
    if (outline) {
        FT_Outline_Get_CBox(outline, &bounds);
    }
    const SDL_Point low = {pixels_below(bounds.xMin), pixels_below(-bounds.yMax)};
    return (SDL_Rect){low.x, low.y, -pixels_below(-bounds.xMax) - low.x,
                      -pixels_below(bounds.yMin) - low.y};
}

// FreeType counts up from the bottom left corner of what it paints.
static void paint(Face *face, FaceLetter letter, SDL_Rect within, uint8_t *coverage, int pitch) {
    FT_Outline *outline = load_in_pixels(font_of(face), letter);
    FT_Bitmap bitmap = {.rows = (unsigned)within.h,
                        .width = (unsigned)within.w,
                        .pitch = pitch,
                        .num_grays = 256,
                        .pixel_mode = FT_PIXEL_MODE_GRAY};
    bitmap.buffer = coverage;
    if (outline) {
        FT_Outline_Translate(outline, (FT_Pos)-within.x * PIXEL,
                             (FT_Pos)(within.y + within.h) * PIXEL);
        FT_Outline_Get_Bitmap(((ModFace *)face)->library, outline, &bitmap);
    }
}

static void close_face(Face *face) {
    FT_Done_FreeType(((ModFace *)face)->library);
    free(face);
}

// Only the alphabets of the stock fonts are tried, since a font may have 65,000 letters. Any other
// that is damaged is drawn as one that the font lacks.
static bool check_letters(FT_Face font, const char *path, Error *error) {
    enum { LAST_CYRILLIC = 0x52f };
    for (uint32_t character = '!'; character <= LAST_CYRILLIC; character++) {
        if (FT_Get_Char_Index(font, character) != 0 && !load(font, character)) {
            return error_add(error_of(error, ERROR_DAMAGED),
                             "%s: the font is damaged at its letter U+%04X", path,
                             (unsigned)character);
        }
    }
    FT_UInt any = 0;
    FT_Get_First_Char(font, &any);
    return any != 0 ||
           error_add(error_of(error, ERROR_DAMAGED), "%s: the font has no letters", path);
}

LOADED_LATER Face *mod_face_open(Bytes font, const char *path, Error *error) {
    static const FaceKind kind = {
        .has = has, .advance = advance, .box = box, .paint = paint, .close = close_face};
    ModFace *mod = NEW(ModFace);
    mod->face.kind = &kind;
    const bool is_font =
        FT_Init_FreeType(&mod->library) == 0 &&
        FT_New_Memory_Face(mod->library, font.data, (FT_Long)font.size, 0, &mod->font) == 0 &&
        FT_IS_SCALABLE(mod->font) && mod->font->units_per_EM > 0;
    if (!is_font) {
        error_add(error_of(error, ERROR_DAMAGED),
                  "%s: not a TrueType font or an OpenType one, or a damaged one", path);
    }
    if (!is_font || !check_letters(mod->font, path, error)) {
        close_face(&mod->face);
        return NULL;
    }
    return &mod->face;
}
