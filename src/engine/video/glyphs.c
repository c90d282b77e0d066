#include "engine/video/glyphs.h"

#include "engine/geometry.h"

enum { TABLE_SIZE = 4096, MAX_SIDE = 448, SMALL_ATLAS = 512, LARGE_ATLAS = 2048, RING_STEPS = 16 };
enum { MOST_GLYPHS = TABLE_SIZE * 3 / 4, PAIR_SLOTS = 1024 };

// Looking a pair up in the font takes far longer than drawing it does.
typedef struct Pair {
    uint32_t character, next;
    float advance; // In ems.
    bool is_known;
} Pair;

struct Glyphs {
    Compositor *compositor;
    Typeface *typeface;
    Texture *atlas;
    int atlas_side;
    SDL_Point shelf; // Where the next glyph goes.
    int shelf_height, count;
    uint16_t table[TABLE_SIZE]; // Places in the list, from 1, by open addressing; 0 is a free slot.
    Pair pairs[PAIR_SLOTS];     // By a hash of the two characters.
    // These are written before they are read.
    Glyph list[MOST_GLYPHS];
    uint8_t coverage[MAX_SIDE * MAX_SIDE];
    uint32_t pixels[MAX_SIDE * MAX_SIDE];
};

Glyphs *glyphs_create(Compositor *compositor, Typeface *typeface) {
    Glyphs *glyphs = memory_resize(NULL, 1, sizeof *glyphs);
    SDL_memset(glyphs, 0, offsetof(Glyphs, list));
    glyphs->compositor = compositor;
    glyphs->typeface = typeface;
    glyphs->atlas_side = SMALL_ATLAS;
    return glyphs;
}

void glyphs_clear(Glyphs *glyphs) {
    texture_retire(glyphs->compositor, glyphs->atlas);
    SDL_zeroa(glyphs->table);
    glyphs->atlas = NULL;
    glyphs->shelf = (SDL_Point){0};
    glyphs->shelf_height = glyphs->count = 0;
}

// What no face has is looked for again each time, since a site's last face comes late.
float glyphs_advance(Glyphs *glyphs, uint32_t character, uint32_t next, bool *is_known) {
    Pair *pair = &glyphs->pairs[(character * 61 + next) % PAIR_SLOTS];
    if (pair->character != character || pair->next != next || !pair->is_known) {
        Face *face = typeface_face_for(glyphs->typeface, character);
        *pair = (Pair){.character = character,
                       .next = next,
                       .advance = face ? face->kind->advance(face, character, next) : 0,
                       .is_known = face != NULL};
    }
    *is_known = pair->is_known;
    return pair->advance;
}

static uint16_t *slot_for(Glyphs *glyphs, GlyphKey key) {
    uint32_t index =
        key.character * 2654435761U + (uint32_t)(key.size * 97 + key.outline * 13 + key.phase);
    uint16_t *slot = &glyphs->table[index % TABLE_SIZE];
    while (*slot && SDL_memcmp(&glyphs->list[*slot - 1].key, &key, sizeof key) != 0) {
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
    if (glyphs->shelf.y + height > glyphs->atlas_side || glyphs->count == MOST_GLYPHS) {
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
    const int known = *slot_for(glyphs, key);
    if (known) {
        return &glyphs->list[known - 1];
    }
    Face *face = typeface_face_for(glyphs->typeface, key.character);
    const FaceLetter letter = {
        .character = key.character, .size = key.size, .shift = (float)key.phase / GLYPH_PHASES};
    const int border = key.outline + 1;
    SDL_Rect box = face ? face->kind->box(face, letter) : (SDL_Rect){0};
    box.w = SDL_min(box.w, MAX_SIDE - 2 * border);
    box.h = SDL_min(box.h, MAX_SIDE - 2 * border);
    const int width = box.w + 2 * border;
    const int height = box.h + 2 * border;
    SDL_memset(glyphs->coverage, 0, (size_t)width * (size_t)height);
    if (face && !SDL_RectEmpty(&box)) {
        face->kind->paint(face, letter, box, &glyphs->coverage[border * width + border], width);
    }
    colour_in(glyphs, width, height, key.outline);

    const SDL_Rect place = reserve(glyphs, width, height);
    if (glyphs->atlas) {
        glyphs->compositor->kind->upload(glyphs->compositor, glyphs->atlas, place, glyphs->pixels);
    }
    Glyph *glyph = &glyphs->list[glyphs->count++];
    *slot_for(glyphs, key) = (uint16_t)glyphs->count;
    *glyph = (Glyph){.key = key,
                     .texture = glyphs->atlas,
                     .offset = {(float)(box.x - border), (float)(box.y - border)}};
    SDL_RectToFRect(&place, &glyph->source);
    return glyph;
}
