#include "engine/video/face.h"
#include "engine/video/glyph_arena.h"

#include <stb_truetype.h>

typedef struct StockFace {
    Face face;
    stbtt_fontinfo font;
    GlyphArena arena;
} StockFace;

static const stbtt_fontinfo *font_of(const Face *face) {
    return &((const StockFace *)face)->font;
}

static bool has(Face *face, uint32_t character) {
    return stbtt_FindGlyphIndex(font_of(face), (int)character) != 0;
}

static float advance(Face *face, uint32_t character, uint32_t next) {
    int units;
    stbtt_GetCodepointHMetrics(font_of(face), (int)character, &units, NULL);
    units += stbtt_GetCodepointKernAdvance(font_of(face), (int)character, (int)next);
    return (float)units * stbtt_ScaleForMappingEmToPixels(font_of(face), 1);
}

static SDL_Rect box(Face *face, FaceLetter letter) {
    const float scale = stbtt_ScaleForMappingEmToPixels(font_of(face), (float)letter.size);
    SDL_Point low;
    SDL_Point high;
    stbtt_GetCodepointBitmapBoxSubpixel(font_of(face), (int)letter.character, scale, scale,
                                        letter.shift, 0, &low.x, &low.y, &high.x, &high.y);
    return (SDL_Rect){low.x, low.y, high.x - low.x, high.y - low.y};
}

static void paint(Face *face, FaceLetter letter, SDL_Rect within, uint8_t *coverage, int pitch) {
    const float scale = stbtt_ScaleForMappingEmToPixels(font_of(face), (float)letter.size);
    ((StockFace *)face)->arena.used = 0;
    stbtt_MakeCodepointBitmapSubpixel(font_of(face), coverage, within.w, within.h, pitch, scale,
                                      scale, letter.shift, 0, (int)letter.character);
}

static void close_face(Face *face) {
    free(face);
}

Face *stock_face_open(Bytes font) {
    enum { SMALLEST_FONT = 256 };
    static const FaceKind kind = {
        .has = has, .advance = advance, .box = box, .paint = paint, .close = close_face};
    if (font.size < SMALLEST_FONT || stbtt_GetFontOffsetForIndex(font.data, 0) != 0) {
        return NULL;
    }
    StockFace *stock = NEW(StockFace);
    stock->face.kind = &kind;
    stock->font.userdata = &stock->arena;
    if (!stbtt_InitFont(&stock->font, font.data, 0)) {
        free(stock);
        return NULL;
    }
    return &stock->face;
}
