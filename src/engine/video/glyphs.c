#include "engine/video/glyphs.h"

#include "engine/geometry.h"
#include "engine/video/glyph_arena.h"

#include <stb_truetype.h>

enum { TABLE_SIZE = 4096, MAX_SIDE = 448, SMALL_ATLAS = 512, LARGE_ATLAS = 2048, RING_STEPS = 16 };
enum { PAIR_SLOTS = 1024 };

// Looking a pair up in the font takes far longer than drawing it does.
typedef struct Pair {
    uint32_t character, next;
    float advance; // In ems.
    bool is_known;
} Pair;

struct Glyphs {
    Compositor *compositor;
    stbtt_fontinfo font;
    Texture *atlas;
    int atlas_side;
    SDL_Point shelf; // Where the next glyph goes.
    int shelf_height, count;
    Glyph table[TABLE_SIZE]; // Open addressing; a size of 0 marks a free slot.
    Pair pairs[PAIR_SLOTS];  // By a hash of the two characters.
    uint8_t coverage[MAX_SIDE * MAX_SIDE];
    uint32_t pixels[MAX_SIDE * MAX_SIDE];
    GlyphArena arena;
};

static uint32_t big_endian(const uint8_t *bytes) {
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

// stb_truetype trusts a font, so one that was cut short must not reach it.
static bool has_whole_tables(Bytes font) {
    enum { HEADER_SIZE = 12, ENTRY_SIZE = 16 };
    const size_t count = big_endian(font.data + 4) >> 16;
    bool is_whole = HEADER_SIZE + count * ENTRY_SIZE <= font.size;
    for (size_t i = 0; is_whole && i < count; i++) {
        const uint8_t *entry = font.data + HEADER_SIZE + i * ENTRY_SIZE;
        is_whole = (uint64_t)big_endian(entry + 8) + big_endian(entry + 12) <= font.size;
    }
    return is_whole;
}

Glyphs *glyphs_create(Compositor *compositor, Bytes font) {
    Glyphs *glyphs = NEW(Glyphs);
    glyphs->compositor = compositor;
    glyphs->atlas_side = SMALL_ATLAS;
    glyphs->font.userdata = &glyphs->arena;
    if (font.size < 256 || !has_whole_tables(font) ||
        stbtt_GetFontOffsetForIndex(font.data, 0) != 0 ||
        !stbtt_InitFont(&glyphs->font, font.data, 0)) {
        free(glyphs);
        return NULL;
    }
    return glyphs;
}

void glyphs_clear(Glyphs *glyphs) {
    if (glyphs->atlas) {
        texture_retire(glyphs->compositor, glyphs->atlas);
        SDL_zeroa(glyphs->table);
    }
    glyphs->atlas = NULL;
    glyphs->shelf = (SDL_Point){0};
    glyphs->shelf_height = glyphs->count = 0;
}

bool glyphs_has(const Glyphs *glyphs, uint32_t character) {
    return stbtt_FindGlyphIndex(&glyphs->font, (int)character) != 0;
}

float glyphs_advance(Glyphs *glyphs, uint32_t character, uint32_t next, bool *is_known) {
    Pair *pair = &glyphs->pairs[(character * 61 + next) % PAIR_SLOTS];
    if (pair->character != character || pair->next != next) {
        int advance;
        stbtt_GetCodepointHMetrics(&glyphs->font, (int)character, &advance, NULL);
        advance += stbtt_GetCodepointKernAdvance(&glyphs->font, (int)character, (int)next);
        *pair =
            (Pair){.character = character,
                   .next = next,
                   .advance = (float)advance * stbtt_ScaleForMappingEmToPixels(&glyphs->font, 1),
                   .is_known = glyphs_has(glyphs, character)};
    }
    *is_known = pair->is_known;
    return pair->advance;
}

static Glyph *slot_for(Glyphs *glyphs, GlyphKey key) {
    uint32_t index =
        key.character * 2654435761U + (uint32_t)(key.size * 97 + key.outline * 13 + key.phase);
    Glyph *slot = &glyphs->table[index % TABLE_SIZE];
    while (slot->key.size != 0 && SDL_memcmp(&slot->key, &key, sizeof key) != 0) {
        slot = &glyphs->table[++index % TABLE_SIZE];
    }
    return slot;
}

// A full atlas starts again, larger.
static SDL_Rect reserve(Glyphs *glyphs, int width, int height) {
    if (glyphs->shelf.x + width > glyphs->atlas_side) {
        glyphs->shelf = (SDL_Point){0, glyphs->shelf.y + glyphs->shelf_height};
        glyphs->shelf_height = 0;
    }
    if (glyphs->shelf.y + height > glyphs->atlas_side || glyphs->count > TABLE_SIZE * 3 / 4) {
        glyphs_clear(glyphs);
        glyphs->atlas_side = SDL_min(glyphs->atlas_side * 2, LARGE_ATLAS);
    }
    if (!glyphs->atlas) {
        glyphs->atlas = texture_create(glyphs->compositor, glyphs->atlas_side, glyphs->atlas_side,
                                       TEXTURE_SMOOTH);
    }
    const SDL_Rect place = {glyphs->shelf.x, glyphs->shelf.y, width, height};
    glyphs->shelf.x += width;
    glyphs->shelf_height = SDL_max(glyphs->shelf_height, height);
    glyphs->count++;
    return place;
}

// Makes white pixels with the coverage as alpha. An outline is the glyph stamped round two rings.
static void colour_in(Glyphs *glyphs, int width, int height, int outline) {
    const int count = width * height;
    for (int i = 0; i < count; i++) {
        glyphs->pixels[i] = glyphs->coverage[i] * 0x01010101U;
    }
    for (int step = 0; outline > 0 && step < 2 * RING_STEPS; step++) {
        const float radius = (float)outline / (step < RING_STEPS ? 1.0F : 2.0F);
        const float angle = TURN * (float)step / RING_STEPS;
        const int shift =
            (int)lroundf(radius * sinf(angle)) * width + (int)lroundf(radius * cosf(angle));
        for (int i = SDL_max(0, -shift); i < SDL_min(count, count - shift); i++) {
            const uint32_t stamped = glyphs->coverage[i] * 0x01010101U;
            glyphs->pixels[i + shift] = SDL_max(glyphs->pixels[i + shift], stamped);
        }
    }
}

const Glyph *glyphs_get(Glyphs *glyphs, GlyphKey key) {
    Glyph *slot = slot_for(glyphs, key);
    if (slot->key.size != 0) {
        return slot;
    }
    const float scale = stbtt_ScaleForMappingEmToPixels(&glyphs->font, (float)key.size);
    const float shift = (float)key.phase / GLYPH_PHASES;
    SDL_Point low;
    SDL_Point high;
    stbtt_GetCodepointBitmapBoxSubpixel(&glyphs->font, (int)key.character, scale, scale, shift, 0,
                                        &low.x, &low.y, &high.x, &high.y);
    const int border = key.outline + 1;
    const int width = SDL_min(high.x - low.x + 2 * border, MAX_SIDE);
    const int height = SDL_min(high.y - low.y + 2 * border, MAX_SIDE);
    SDL_memset(glyphs->coverage, 0, (size_t)width * (size_t)height);
    glyphs->arena.used = 0;
    stbtt_MakeCodepointBitmapSubpixel(&glyphs->font, &glyphs->coverage[border * width + border],
                                      width - 2 * border, height - 2 * border, width, scale, scale,
                                      shift, 0, (int)key.character);
    colour_in(glyphs, width, height, key.outline);

    const SDL_Rect place = reserve(glyphs, width, height);
    if (glyphs->atlas) {
        glyphs->compositor->kind->upload(glyphs->compositor, glyphs->atlas, place, glyphs->pixels);
    }
    slot = slot_for(glyphs, key);
    *slot = (Glyph){.key = key,
                    .texture = glyphs->atlas,
                    .offset = {(float)(low.x - border), (float)(low.y - border)}};
    SDL_RectToFRect(&place, &slot->source);
    return slot;
}
