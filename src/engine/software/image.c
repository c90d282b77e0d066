#include "engine/software/image.h"

#include <math.h>
#include <string.h>

enum { SPARE_PIXELS = 16 }; // Vector code reads a little past the end of a row.

bool image_open(Texture *texture) {
    const int columns = (texture->w + TILE_WIDTH - 1) / TILE_WIDTH;
    const int rows = (texture->h + TILE_HEIGHT - 1) / TILE_HEIGHT;
    const size_t tile_count = (size_t)columns * (size_t)rows;
    const bool is_target = texture->use == TEXTURE_TARGET;
    SoftwareImage *image = texture->software = SDL_calloc(1, sizeof *image + tile_count);
    if (!image) {
        return false;
    }
    image->columns = columns;
    image->rows = rows;
    image->is_banded = !is_target;
    if (is_target) {
        image->tiles = SDL_calloc(tile_count, sizeof(Tile));
        image->changed = SDL_calloc((size_t)rows, sizeof(Columns));
    }
    if (!texture->pixels) {
        texture->pitch = texture->w + 2;
        image->memory =
            SDL_calloc((size_t)texture->pitch * (size_t)(texture->h + 2) + SPARE_PIXELS, 4);
        texture->pixels = image->memory ? (uint32_t *)image->memory + texture->pitch + 1 : NULL;
    }
    if (!texture->pixels || (is_target && !(image->tiles && image->changed))) {
        image_close(texture);
    }
    return texture->software != NULL;
}

void image_close(Texture *texture) {
    SoftwareImage *image = texture->software;
    if (image) {
        SDL_free(image->stamps);
        SDL_free(image->placements);
        SDL_free(image->traces);
        SDL_free(image->tiles);
        SDL_free(image->changed);
        SDL_free(image->memory);
        SDL_free(image);
    }
    texture->software = NULL;
}

static void survey_row(Texture *texture, int left, int right, int y) {
    SoftwareImage *image = texture->software;
    const uint32_t *row = texture_at(texture, 0, y);
    for (int x = left; x < right;) {
        uint8_t *contents = &image->contents[y / TILE_HEIGHT * image->columns + x / TILE_WIDTH];
        const int end = SDL_min(right, (x / TILE_WIDTH + 1) * TILE_WIDTH);
        uint32_t any = 0;
        uint32_t all = UINT32_MAX;
        for (; x < end; x++) {
            any |= row[x];
            all &= row[x];
        }
        *contents |= (any ? HAS_INK : 0) | (all >> 24 == 0xff ? 0 : HAS_GAPS);
        image->is_banded &= any == all && all == row[0];
    }
}

static void survey_ink(Texture *texture, int left, int right, int y) {
    SoftwareImage *image = texture->software;
    const uint32_t *row = texture_at(texture, 0, y);
    while (left < right && !row[left]) {
        left++;
    }
    while (left < right && !row[right - 1]) {
        right--;
    }
    if (left < right) {
        const SDL_Rect run = {left, y, right - left, 1};
        const float across = (float)SDL_max(texture->w - 2 * left, 2 * right - texture->w) / 2;
        const float down = (float)SDL_max(texture->h - 2 * y, 2 * (y + 1) - texture->h) / 2;
        image->ink = image->ink.w ? box_around(image->ink, run) : run;
        image->ink_radius = fmaxf(image->ink_radius, sqrtf(across * across + down * down));
    }
}

void image_write(Texture *texture, SDL_Rect part, const uint32_t *pixels) {
    for (int y = part.y; y < part.y + part.h; y++, pixels += part.w) {
        memcpy(texture_at(texture, part.x, y), pixels, sizeof *pixels * (size_t)part.w);
        if (y >= 0 && y < texture->h) {
            survey_row(texture, SDL_max(part.x, 0), SDL_min(part.x + part.w, texture->w), y);
            survey_ink(texture, SDL_max(part.x, 0), SDL_min(part.x + part.w, texture->w), y);
        }
    }
}

void image_renew_border(Texture *texture) {
    const size_t row_size = sizeof(uint32_t) * (size_t)texture->pitch;
    for (int y = 0; y < texture->h; y++) {
        uint32_t *row = texture_at(texture, 0, y);
        row[-1] = row[0];
        row[texture->w] = row[texture->w - 1];
    }
    memcpy(texture_at(texture, -1, -1), texture_at(texture, -1, 0), row_size);
    memcpy(texture_at(texture, -1, texture->h), texture_at(texture, -1, texture->h - 1), row_size);
}
