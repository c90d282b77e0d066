#include "engine/video/batches.h"

enum { CELL_PIXELS = 24 };

// The squares that a stamp may touch. The right and the bottom are included.
typedef struct Cells {
    int left, top, right, bottom;
} Cells;

static bool holds(SDL_Rect clip, const SDL_FPoint corners[4]) {
    bool inside = true;
    for (int i = 0; i < 4; i++) {
        inside &= corners[i].x >= (float)clip.x && corners[i].x <= (float)(clip.x + clip.w) &&
                  corners[i].y >= (float)clip.y && corners[i].y <= (float)(clip.y + clip.h);
    }
    return inside;
}

// The batch that a stamp needs: that one, if it will do. A plain fill can use any page of the
// atlas.
static Batch batch_for(Batch batch, const Stamp *stamp, const SDL_FPoint corners[4]) {
    const Texture *texture = stamp->texture;
    if (texture) {
        batch.texture = texture->page;
        batch.is_page = texture->origin.x > 0;
        batch.smooth = stamp->smooth;
        batch.solid =
            !batch.is_page && texture->opaque && !stamp->additive && (stamp->tint & 0xff) == 0xff;
    } else if (!batch.is_page) {
        batch = (Batch){.clip = batch.clip};
    }
    if (!holds(stamp->clip, corners) || !holds(batch.clip, corners)) {
        batch.clip = stamp->clip;
    }
    return batch;
}

static bool suits(const Batch *batch, const Stamp *stamp, const SDL_FPoint corners[4]) {
    if (stamp->texture && stamp->texture->page != batch->texture) {
        return false;
    }
    const Batch needed = batch_for(*batch, stamp, corners);
    return needed.texture == batch->texture && needed.smooth == batch->smooth &&
           needed.solid == batch->solid && SDL_RectsEqual(&needed.clip, &batch->clip);
}

static int cell_of(float pixel, int least, int length) {
    const int clipped = (int)SDL_clamp(pixel, (float)least, (float)(least + length));
    return SDL_clamp(clipped / CELL_PIXELS, 0, BATCH_CELLS - 1);
}

static Cells cells_under(SDL_Rect clip, const SDL_FPoint corners[4]) {
    Cells cells = {.left = BATCH_CELLS, .top = BATCH_CELLS};
    for (int i = 0; i < 4; i++) {
        const int column = cell_of(corners[i].x, clip.x, clip.w);
        const int row = cell_of(corners[i].y, clip.y, clip.h);
        cells = (Cells){.left = SDL_min(cells.left, column),
                        .top = SDL_min(cells.top, row),
                        .right = SDL_max(cells.right, column),
                        .bottom = SDL_max(cells.bottom, row)};
    }
    return cells;
}

static int latest_in(const Batches *batches, Cells cells) {
    uint8_t latest = 0;
    for (int row = cells.top; row <= cells.bottom; row++) {
        for (int column = cells.left; column <= cells.right; column++) {
            latest = SDL_max(latest, batches->latest[row][column]);
        }
    }
    return latest;
}

int batches_sort(Batches *batches, Stamps stamps) {
    int index = 0;
    batches->count = 0;
    SDL_zeroa(batches->latest);
    for (; index < SDL_min(stamps.count, MOST_BATCHED_STAMPS); index++) {
        const Stamp *stamp = &stamps.list[index];
        SDL_FPoint corners[4];
        stamp_corners(stamp, corners);
        const Cells cells = cells_under(stamp->clip, corners);
        int place = latest_in(batches, cells);
        while (place < batches->count && !suits(&batches->list[place], stamp, corners)) {
            place++;
        }
        if (place == MOST_BATCHES) {
            break;
        }
        Batch *batch = &batches->list[place];
        if (place == batches->count) {
            *batch = batch_for((Batch){0}, stamp, corners);
            batch->first = index;
            batches->count++;
        } else {
            batches->next[batch->last] = (int16_t)index;
        }
        batch->last = index;
        batches->next[index] = -1;
        for (int row = cells.top; row <= cells.bottom; row++) {
            SDL_memset(&batches->latest[row][cells.left], place,
                       (size_t)cells.right + 1 - (size_t)cells.left);
        }
    }
    return index;
}
