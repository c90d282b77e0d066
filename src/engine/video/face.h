// One font file, behind which is one of two libraries.
#pragma once

#include "base/memory.h"

#include <SDL3/SDL_rect.h>

typedef struct Face Face;

typedef struct FaceLetter {
    uint32_t character;
    int size;    // Pixels to the em.
    float shift; // Pixels to the right, from 0 to 1.
} FaceLetter;

typedef struct FaceKind {
    bool (*has)(Face *face, uint32_t character);
    // In ems, with the kerning against `next`.
    float (*advance)(Face *face, uint32_t character, uint32_t next);
    // The pixels that it touches, from the pen on the baseline. Down is positive.
    SDL_Rect (*box)(Face *face, FaceLetter letter);
    // `box` is that, perhaps cut short on the right or below. `coverage` is its top left pixel.
    void (*paint)(Face *face, FaceLetter letter, SDL_Rect box, uint8_t *coverage, int pitch);
    void (*close)(Face *face);
} FaceKind;

struct Face {
    const FaceKind *kind;
};

// Each borrows the bytes, and returns NULL if they are no font.

// stb_truetype is small, and trusts what it reads, so this is only for the pack's own fonts.
Face *stock_face_open(Bytes font);
// FreeType checks what it reads. A font with a damaged letter is refused, with the cause.
Face *mod_face_open(Bytes font, const char *path, Error *error);
