#include "engine/video/compositor.h"

#include "engine/geometry.h"

#include <string.h>

Texture *texture_create(Compositor *compositor, int width, int height, TextureUse use) {
    Texture *texture = SDL_malloc(sizeof *texture);
    if (!texture) {
        return NULL;
    }
    *texture = (Texture){.w = width,
                         .h = height,
                         .use = use,
                         .opaque = use == TEXTURE_TARGET,
                         .version = hash_stir(HASH_START, ++compositor->textures_made)};
    if (!compositor->kind->create(compositor, texture)) {
        SDL_free(texture);
        return NULL;
    }
    return texture;
}

void texture_retire(Compositor *compositor, Texture *texture) {
    if (texture) {
        texture->next_retired = compositor->retired;
        compositor->retired = texture;
    }
}

void texture_write_rows(Compositor *compositor, Texture *texture, int first, int count,
                        uint32_t *pixels) {
    const ptrdiff_t width = texture->w;
    const ptrdiff_t pitch = width + 2;
    const int above = first == 0;
    const int below = first + count == texture->h;
    for (int y = count - 1; y >= 0; y--) {
        uint32_t *row = pixels + (y + above) * pitch;
        memmove(row + 1, pixels + y * width, sizeof *row * (size_t)width);
        row[0] = row[1];
        row[width + 1] = row[width];
    }
    if (above) {
        memcpy(pixels, pixels + pitch, sizeof *pixels * (size_t)pitch);
    }
    if (below) {
        uint32_t *last = pixels + (above + count - 1) * pitch;
        memcpy(last + pitch, last, sizeof *pixels * (size_t)pitch);
    }
    compositor->kind->upload(compositor, texture,
                             (SDL_Rect){-1, first - above, (int)pitch, above + count + below},
                             pixels);
}

Texture *texture_keep_target(Compositor *compositor, Texture **target, SDL_Point size) {
    if (*target && ((*target)->w != size.x || (*target)->h != size.y)) {
        texture_retire(compositor, *target);
        *target = NULL;
    }
    if (!*target && size.x > 0) {
        *target = texture_create(compositor, size.x, size.y, TEXTURE_TARGET);
    }
    return *target;
}

void compositor_end_frame(Compositor *compositor) {
    while (compositor->retired) {
        Texture *texture = compositor->retired;
        compositor->retired = texture->next_retired;
        compositor->kind->destroy(compositor, texture);
        SDL_free(texture);
    }
}

void compositor_close(Compositor *compositor) {
    compositor_end_frame(compositor);
    compositor->kind->close(compositor);
}

Hash stamp_hash(const Stamp *stamp) {
    uint64_t words[(offsetof(Stamp, flip) - offsetof(Stamp, source)) / sizeof(uint64_t)];
    memcpy(words, (const char *)stamp + offsetof(Stamp, source), sizeof words);
    Hash hash = 1U + stamp->flip + 2U * stamp->additive + 4U * stamp->smooth;
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        hash = hash_stir(hash, words[i]);
    }
    return hash;
}

Hash stamps_hash(Stamps stamps) {
    Hash hash = HASH_START;
    for (int i = 0; i < stamps.count; i++) {
        const Stamp *stamp = &stamps.list[i];
        hash = hash_stir(hash ^ stamp_hash(stamp), stamp->texture ? stamp->texture->version : 0);
    }
    return hash;
}

void stamp_corners(const Stamp *stamp, SDL_FPoint corners[4]) {
    const SDL_FRect target = stamp->target;
    const Point turn = stamp->angle == 0
                           ? (Point){1, 0}
                           : (Point){cosf(stamp->angle * TURN), sinf(stamp->angle * TURN)};
    for (int i = 0; i < 4; i++) {
        const Point arm = {(i == 1 || i == 2 ? target.w : 0) - stamp->pivot.x,
                           (i >= 2 ? target.h : 0) - stamp->pivot.y};
        corners[i] = (SDL_FPoint){target.x + stamp->pivot.x + arm.x * turn.x - arm.y * turn.y,
                                  target.y + stamp->pivot.y + arm.x * turn.y + arm.y * turn.x};
    }
}
