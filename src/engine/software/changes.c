#include "engine/software/changes.h"

// Any match is safe, and a missed one only costs time. So the search is a short one.
enum { SEARCH_REACH = 16 };

static void mark(Texture *target, SDL_Rect box) {
    SoftwareImage *image = target->software;
    const TileRange range = tiles_under(box);
    for (int row = range.top; row <= range.bottom; row++) {
        Columns *columns = &image->changed[row];
        *columns =
            (Columns){SDL_min(columns->left, range.left), SDL_max(columns->right, range.right)};
        for (int column = range.left; column <= range.right; column++) {
            Tile *tile = &image->tiles[row * image->columns + column];
            const SDL_Rect part = box_overlap(box, box_of_tile(target, column, row));
            if (tile->changed.w) {
                tile->changed = box_around(tile->changed, part);
            } else {
                *tile = (Tile){.changed = part, .hash = HASH_START, .previous = tile->hash};
            }
        }
    }
}

static Trace trace_of(const Placement *placement) {
    const Texture *texture = placement->stamp.texture;
    const Hash version = texture ? texture->version : 0;
    const bool is_target = texture && texture->use == TEXTURE_TARGET;
    return (Trace){.hash = placement->hash ^ (is_target ? 1 : version),
                   .version = version,
                   .box = placement->box};
}

// A stamp that has stayed where it was may show another target, which has itself changed. If it was
// drawn into just once since, its tiles still say where.
static void mark_what_it_shows(Texture *target, const Placement *placement, Hash old_version) {
    const SoftwareImage *source = placement->stamp.texture->software;
    if (source->earlier_version != old_version || placement->stamp.angle != 0 ||
        placement->stamp.flip) {
        mark(target, placement->box);
        return;
    }
    for (int row = 0; row < source->rows; row++) {
        for (int column = source->changed[row].left; column <= source->changed[row].right;
             column++) {
            const Tile *tile = &source->tiles[row * source->columns + column];
            const SDL_Rect box =
                tile->is_stale ? placement_showing(placement, tile->changed) : (SDL_Rect){0};
            if (box.w > 0 && box.h > 0) {
                mark(target, box);
            }
        }
    }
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
        if (image->traces[found].version != trace.version) {
            mark_what_it_shows(target, &image->placements[i], image->traces[found].version);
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
    image->earlier_version = target->version;
    for (int row = 0; row < image->rows; row++) {
        for (int column = image->changed[row].left; column <= image->changed[row].right; column++) {
            Tile *tile = &image->tiles[row * image->columns + column];
            *tile = (Tile){.hash = tile->hash};
        }
        image->changed[row] = (Columns){.left = image->columns, .right = -1};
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
