#include "engine/software/changes.h"

// Any match is safe, and a missed one only costs time. So the search is a short one.
enum { SEARCH_REACH = 16 };

static void mark(Texture *target, SDL_Rect box) {
    SoftwareImage *image = target->software;
    const TileRange range = tiles_under(box);
    for (int row = range.top; row <= range.bottom; row++) {
        for (int column = range.left; column <= range.right; column++) {
            SDL_Rect *changed = &image->tiles[row * image->columns + column].changed;
            const SDL_Rect part = box_overlap(box, box_of_tile(target, column, row));
            *changed = changed->w ? box_around(*changed, part) : part;
        }
    }
}

static Trace trace_of(const Placement *placement) {
    const Texture *texture = placement->stamp.texture;
    return (Trace){.hash = placement->hash ^ (texture ? texture->version : 0),
                   .box = placement->box};
}

// The index of the old trace with that hash, or -1. `next` is the first that is not accounted for.
// After a run of `fresh` new stamps, it is there if they were added, and about that much further on
// if they are old ones that have moved.
static int find_old(const SoftwareImage *image, Hash hash, int next, int fresh) {
    if (next < image->trace_count && image->traces[next].hash == hash) {
        return next;
    }
    const int end = SDL_min(image->trace_count, next + fresh + SEARCH_REACH);
    for (int i = next + SDL_max(1, fresh - SEARCH_REACH); i < end; i++) {
        if (image->traces[i].hash == hash) {
            return i;
        }
    }
    return -1;
}

static void mark_differences(Texture *target) {
    const SoftwareImage *image = target->software;
    int next = 0;
    for (int i = 0, fresh = 0; i < image->stamp_count; i++) {
        const Trace trace = trace_of(&image->placements[i]);
        if (trace.box.w == 0) {
            continue;
        }
        const int found = find_old(image, trace.hash, next, fresh);
        if (found < 0) {
            mark(target, trace.box);
            fresh++;
            continue;
        }
        for (; next < found; next++) {
            mark(target, image->traces[next].box);
        }
        next++;
        fresh = 0;
    }
    for (; next < image->trace_count; next++) {
        mark(target, image->traces[next].box);
    }
}

void changes_find(Texture *target) {
    SoftwareImage *image = target->software;
    for (int i = 0; i < image->columns * image->rows; i++) {
        image->tiles[i].changed = (SDL_Rect){0};
    }
    if (image->trace_count == 0) {
        mark(target, (SDL_Rect){0, 0, target->w, target->h});
    } else {
        mark_differences(target);
    }
    image->trace_count = 0;
    for (int i = 0; i < image->stamp_count; i++) {
        if (image->placements[i].box.w > 0) {
            image->traces[image->trace_count++] = trace_of(&image->placements[i]);
        }
    }
}
