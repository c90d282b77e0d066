#include "engine/software/lanes_four.h"
#include "engine/software/paint.h"

static Pixels as_bytes(Pixels pixels) {
    return (pixels & 0xff00) | (pixels >> 16 & 0xff) | pixels << 16 | 0xff000000;
}

void paint_as_bytes(const uint32_t *pixels, int pitch, const SDL_Rect *part, uint32_t *out) {
    for (int y = part->y; y < part->y + part->h; y++) {
        ptrdiff_t at = (ptrdiff_t)y * pitch + part->x;
        const ptrdiff_t end = at + part->w;
        for (; at + AT_ONCE <= end; at += AT_ONCE) {
            pixels_put(out + at, as_bytes(pixels_at(pixels + at)));
        }
        for (; at < end; at++) {
            out[at] = as_bytes((Pixels){pixels[at]})[0];
        }
    }
}
