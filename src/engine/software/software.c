#include "engine/software/software.h"

#include "base/memory.h"
#include "engine/software/changes.h"
#include "engine/software/paint.h"
#include "platform/canvas.h"

#include <string.h>

enum { MOST_SHOWN_RECTS = 128 };

// A stamp that has ink in a tile that may have changed.
typedef struct Visit {
    int stamp, tile;
} Visit;

typedef struct Software {
    Compositor base;
    Visit *visits; // Those of the target in hand, from the topmost stamp down.
    int visit_count, visit_room;
    Texture window; // The pixels that are shown.
} Software;

static Compositor *open_software(SDL_Renderer *renderer) {
    (void)renderer;
    Software *software = NEW(Software);
    software->base.kind = &software_compositor;
    return &software->base;
}

static void close_software(Compositor *compositor) {
    Software *software = (Software *)compositor;
    image_close(&software->window);
    SDL_free(software->visits);
    free(software);
}

static bool create(Compositor *compositor, Texture *texture) {
    (void)compositor;
    return image_open(texture);
}

static void destroy(Compositor *compositor, Texture *texture) {
    (void)compositor;
    image_close(texture);
}

static void upload(Compositor *compositor, Texture *texture, SDL_Rect part,
                   const uint32_t *pixels) {
    (void)compositor;
    image_write(texture, part, pixels);
}

static TileRange source_tiles(const Placement *placement, SDL_Rect box) {
    const SDL_Rect source = placement_source(placement, box);
    return source.w > 0 && source.h > 0 ? tiles_under(source) : (TileRange){.bottom = -1};
}

// What a stamp has wherever it lies, as HAS_INK and HAS_GAPS. Without HAS_INK, its tiles must be
// looked at.
static unsigned contents_of(const Placement *placement) {
    const Stamp *stamp = &placement->stamp;
    const bool is_solid = (stamp->tint & 0xff) == 0xff && !stamp->additive && stamp->angle == 0;
    const unsigned gaps = is_solid ? 0 : HAS_GAPS;
    if (!stamp->texture || stamp->texture->opaque) {
        return HAS_INK | gaps;
    }
    // Looking would cost more than it saves.
    const bool is_small =
        placement->box.w * placement->box.h <= (stamp->angle == 0 ? 32 * 32 : 128 * 128);
    return is_small ? HAS_INK | HAS_GAPS : gaps;
}

// What its picture has in that box of the target.
static unsigned contents_in(const Placement *placement, SDL_Rect box) {
    const SoftwareImage *image = placement->stamp.texture->software;
    const TileRange range = source_tiles(placement, box);
    unsigned contents = 0;
    for (int row = range.top; row <= range.bottom; row++) {
        for (int column = range.left; column <= range.right; column++) {
            contents |= image->contents[row * image->columns + column];
        }
    }
    return contents;
}

static bool covers(SDL_Rect box, SDL_Rect other) {
    const SDL_Rect both = box_overlap(box, other);
    return both.w == other.w && both.h == other.h;
}

// A fill looks the same wherever it lies, so one that moves changes only the tiles at its edges.
static Hash hash_of_fill(const Placement *placement, SDL_Rect part) {
    const Stamp *stamp = &placement->stamp;
    const Hash corner =
        hash_stir(2ULL * stamp->tint + stamp->additive, (uint64_t)part.x << 32 | (uint32_t)part.y);
    return hash_stir(corner, (uint64_t)part.w << 32 | (uint32_t)part.h);
}

static Columns changed_columns(const SoftwareImage *image, int row, TileRange within) {
    return (Columns){.left = SDL_max(image->changed[row].left, within.left),
                     .right = SDL_min(image->changed[row].right, within.right)};
}

// It differs whenever what the stamp shows in that part does.
static Hash hash_of_part(const Placement *placement, SDL_Rect part) {
    const Texture *texture = placement->stamp.texture;
    if (!texture) {
        return hash_of_fill(placement, part);
    }
    if (texture->use != TEXTURE_TARGET) {
        return placement->hash ^ texture->version;
    }
    Hash hash = placement->hash;
    const SoftwareImage *image = texture->software;
    const TileRange range = source_tiles(placement, part);
    for (int row = range.top; row <= range.bottom; row++) {
        for (int column = range.left; column <= range.right; column++) {
            hash = hash_stir(hash, image->tiles[row * image->columns + column].hash);
        }
    }
    return hash;
}

// Makes room for a visit to each tile. False if there is no memory for them.
static bool make_room_for_visits(Software *software, const SoftwareImage *image) {
    const int needed = software->visit_count + image->rows * image->columns;
    if (needed > software->visit_room) {
        Visit *visits = SDL_realloc(software->visits, 2 * (size_t)needed * sizeof *visits);
        if (!visits) {
            return false;
        }
        software->visits = visits;
        software->visit_room = 2 * needed;
    }
    return true;
}

// Stamps come here from the topmost down, so nothing is spent on what is hidden.
static void hash_into_tiles(Software *software, Texture *target, int index) {
    SoftwareImage *image = target->software;
    const Placement *placement = &image->placements[index];
    const TileRange all = tiles_under(placement->box);
    const unsigned known = contents_of(placement);
    for (int row = all.bottom; row >= all.top; row--) {
        const Columns range = changed_columns(image, row, all);
        for (int column = range.right; column >= range.left; column--) {
            Tile *tile = &image->tiles[row * image->columns + column];
            if (tile->changed.w == 0 || tile->is_covered) {
                continue;
            }
            const SDL_Rect whole = box_of_tile(target, column, row);
            const SDL_Rect part = box_overlap(whole, placement->box);
            const unsigned contents = known | (known & HAS_INK ? 0 : contents_in(placement, part));
            if (!(contents & HAS_INK)) {
                continue;
            }
            tile->hash = hash_stir(tile->hash, hash_of_part(placement, part));
            if (!tile->has_base) {
                software->visits[software->visit_count++] =
                    (Visit){.stamp = index, .tile = (int)(tile - image->tiles)};
            }
            if (contents == HAS_INK) {
                tile->has_base |= covers(part, tile->changed);
                tile->is_covered = covers(part, whole);
            }
        }
    }
}

// Neighbouring parts of one stamp, of the same height, are painted as one.
static void paint_visits(const Software *software, Texture *target) {
    PaintBox *const paint = paint_fastest();
    const SoftwareImage *image = target->software;
    const Placement *painting = NULL;
    SDL_Rect run = {0};
    for (int i = software->visit_count - 1; i >= 0; i--) {
        const Visit *visit = &software->visits[i];
        const Tile *tile = &image->tiles[visit->tile];
        if (!tile->is_stale) {
            continue;
        }
        const Placement *placement = &image->placements[visit->stamp];
        const SDL_Rect part = box_overlap(tile->changed, placement->box);
        if (placement == painting && part.x == run.x + run.w && part.y == run.y &&
            part.h == run.h && part.w > 0) {
            run.w += part.w;
        } else if (part.w > 0 && part.h > 0) {
            if (painting) {
                paint(target, painting, &run);
            }
            painting = placement;
            run = part;
        }
    }
    if (painting) {
        paint(target, painting, &run);
    }
}

static bool is_same(const Stamp *a, const Stamp *b) {
    // A difference in padding only costs time.
    return memcmp(a, b, sizeof *a) == 0; // NOLINT(bugprone-suspicious-memory-comparison)
}

// False if there is no memory for it.
static bool place_stamps(Texture *target, Stamps stamps) {
    SoftwareImage *image = target->software;
    if (stamps.count > image->stamp_room) {
        const size_t room = 2 * (size_t)stamps.count;
        SDL_free(image->stamps);
        SDL_free(image->placements);
        SDL_free(image->traces);
        image->stamps = SDL_malloc(room * sizeof(Stamp));
        image->placements = SDL_malloc(room * sizeof(Placement));
        image->traces = SDL_malloc(room * sizeof(Trace));
        image->stamp_count = image->trace_count = 0;
        image->stamp_room = image->stamps && image->placements && image->traces ? (int)room : 0;
    }
    for (int i = 0; i < stamps.count && i < image->stamp_room; i++) {
        if (i >= image->stamp_count || placement_is_stale(&image->placements[i], &stamps.list[i]) ||
            !is_same(&image->stamps[i], &stamps.list[i])) {
            image->stamps[i] = stamps.list[i];
            image->placements[i] =
                placement_of(&stamps.list[i], (SDL_Rect){0, 0, target->w, target->h});
        }
    }
    image->stamp_count = SDL_min(stamps.count, image->stamp_room);
    return stamps.count <= image->stamp_room;
}

// Blacks out those that no stamp covers. Returns whether there are any.
static bool find_stale_tiles(Texture *target) {
    SoftwareImage *image = target->software;
    bool has_any = false;
    for (int row = 0; row < image->rows; row++) {
        for (int column = image->changed[row].left; column <= image->changed[row].right; column++) {
            Tile *tile = &image->tiles[row * image->columns + column];
            has_any |= tile->is_stale = tile->changed.w > 0 && tile->hash != tile->previous;
            if (tile->is_stale && !tile->has_base) {
                paint_fastest()(target, &(Placement){.stamp.tint = BLACK}, &tile->changed);
            }
        }
    }
    return has_any;
}

static bool draw(Compositor *compositor, Texture *target, Stamps stamps) {
    Software *software = (Software *)compositor;
    SoftwareImage *image = target->software;
    if (!place_stamps(target, stamps)) {
        return false;
    }
    changes_find(target);
    software->visit_count = 0;
    for (int i = stamps.count - 1; i >= 0; i--) {
        if (!make_room_for_visits(software, image)) {
            return false;
        }
        if (image->placements[i].box.w > 0) {
            hash_into_tiles(software, target, i);
        }
    }
    if (!find_stale_tiles(target)) {
        return false;
    }
    paint_visits(software, target);
    target->version = hash_stir(target->version, 1);
    if (target->software->memory) {
        image_renew_border(target);
    }
    return true;
}

const CompositorKind software_compositor = {.open = open_software,
                                            .close = close_software,
                                            .create = create,
                                            .destroy = destroy,
                                            .upload = upload,
                                            .draw = draw};

// A rectangle for each row of tiles that has changed, joined to the one above where they are alike.
static int list_changes(const Texture *target, SDL_Rect rects[MOST_SHOWN_RECTS]) {
    const SoftwareImage *image = target->software;
    int count = 0;
    for (int row = 0; row < image->rows; row++) {
        SDL_Rect changed = {0};
        for (int column = image->changed[row].left; column <= image->changed[row].right; column++) {
            const Tile *tile = &image->tiles[row * image->columns + column];
            if (tile->is_stale) {
                const SDL_Rect whole = box_of_tile(target, column, row);
                changed = changed.w ? box_around(changed, whole) : whole;
            }
        }
        SDL_Rect *last = &rects[SDL_max(count - 1, 0)];
        const bool joins = count > 0 && last->y + last->h == changed.y &&
                           abs(last->x - changed.x) + abs(last->w - changed.w) <= 4 * TILE_WIDTH;
        if (changed.w > 0 && (joins || count == MOST_SHOWN_RECTS)) {
            SDL_GetRectUnion(last, &changed, last);
        } else if (changed.w > 0) {
            rects[count++] = changed;
        }
    }
    return count;
}

// A new surface starts with every tile stale. False if there is no memory for them.
static bool follow_surface(Texture *window, const SDL_Surface *surface, bool is_exposed) {
    if (is_exposed || window->pixels != surface->pixels || window->w != surface->w ||
        window->h != surface->h) {
        image_close(window);
        *window = (Texture){.w = surface->w,
                            .h = surface->h,
                            .use = TEXTURE_TARGET,
                            .pixels = surface->pixels,
                            .pitch = surface->pitch / 4};
        image_open(window);
    }
    return window->software != NULL;
}

bool software_present(Compositor *compositor, SDL_Window *window, SDL_Surface *surface,
                      Stamps stamps, bool is_exposed) {
    Software *software = (Software *)compositor;
    const SDL_Surface *drawn = window ? canvas_of(window) : surface;
    if (!drawn || !follow_surface(&software->window, drawn, is_exposed) ||
        !compositor->kind->draw(compositor, &software->window, stamps)) {
        return false;
    }
    if (window) {
        SDL_Rect rects[MOST_SHOWN_RECTS];
        canvas_show(window, rects, list_changes(&software->window, rects));
    }
    return true;
}
