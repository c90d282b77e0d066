// Draws what a room is built of: its walls and props, and what holds up its blocks and awnings.
// None of it is in the way of anything.
#include "games/coffee/view/view.h"

enum { PATTERN = 32, BAND = 2 }; // Pixels: a material's frame, and a step in a shape's edge.
enum { CHAIN_FRAME = SCENERIES };

static const float ARCH_OPENING = 0.84F; // Of its width. The rest is its piers.

typedef struct Span {
    int from, to;
} Span;

// How much of its width a round top has at that depth. It is at most half a circle.
static float rounded_share(float width, float height, float depth) {
    const float down = fminf(1, depth / fminf(height, width / 2));
    return sqrtf(down * (2 - down));
}

// The part of a wall's width that its shape covers in the band at y. For an arch, it is the
// opening.
static Span span_of(const Wall *wall, int y) {
    const float width = (float)wall->width;
    const float depth = (float)y + BAND / 2.0F;
    const float down = fminf(1, depth / (float)wall->height);
    float share = 1;
    switch (wall->shape) {
    case SHAPE_RISING:
        return (Span){(int)(width * (1 - down)), wall->width};
    case SHAPE_FALLING:
        return (Span){0, (int)(width * down)};
    case SHAPE_GABLE:
        share = down;
        break;
    case SHAPE_DOME:
        share = rounded_share(width, (float)wall->height, depth);
        break;
    case SHAPE_ARCH:
        share = ARCH_OPENING * rounded_share(width, (float)wall->height, depth);
        break;
    case SHAPE_ROUND:
        share = 2 * sqrtf(down * (1 - down));
        break;
    case SHAPE_HULL:
        share = 1 - 0.3F * down * down;
        break;
    default:
        break;
    }
    const int inset = (int)roundf(width * (1 - share) / 2);
    return (Span){inset, wall->width - inset};
}

// The pattern is laid from the wall's corner, so that its bands meet. Its edges are darker.
static void fill(Gfx *gfx, const Wall *wall, Span span, Span rows, Colour tint) {
    if (span.from >= span.to || rows.from >= rows.to) {
        return;
    }
    gfx_push(gfx, (Space){.x = (float)wall->x, .y = (float)wall->y, .scale = 1});
    const Rect band = {(float)span.from, (float)rows.from, (float)(span.to - span.from),
                       (float)(rows.to - rows.from)};
    const Colour edge = colour_alpha(NIGHT, 0.3F);
    gfx_clip(gfx, band);
    for (int y = rows.from - rows.from % PATTERN; y < rows.to; y += PATTERN) {
        for (int x = span.from - span.from % PATTERN; x < span.to; x += PATTERN) {
            gfx_sprite(gfx, "coffee/wall",
                       (Sprite){.x = (float)x + PATTERN / 2.0F,
                                .y = (float)y + PATTERN / 2.0F,
                                .tint = tint,
                                .frame = wall->material});
        }
    }
    gfx_fill(gfx, (Rect){band.x, band.y, 1, band.h}, edge);
    gfx_fill(gfx, (Rect){band.x + band.w - 1, band.y, 1, band.h}, edge);
    if (rows.to == wall->height) {
        gfx_fill(gfx, (Rect){band.x, band.y + band.h - 1, band.w, 1}, edge);
    }
    gfx_pop(gfx);
}

// Bands that are alike are filled as one.
static void fill_shape(Gfx *gfx, const Wall *wall, Colour tint) {
    Span rows = {0};
    Span span = {0};
    for (int y = 0; rows.from < wall->height; y += BAND) {
        const Span next = span_of(wall, y);
        if (y < wall->height && next.from == span.from && next.to == span.to) {
            continue;
        }
        rows.to = int_min(y, wall->height);
        if (wall->shape == SHAPE_ARCH) {
            fill(gfx, wall, (Span){0, span.from}, rows, tint);
            fill(gfx, wall, (Span){span.to, wall->width}, rows, tint);
        } else {
            fill(gfx, wall, span, rows, tint);
        }
        rows.from = rows.to;
        span = next;
    }
}

static void draw_wall(Gfx *gfx, Wall wall, Colour light) {
    for (int i = 0; i < wall.count && wall.x < CANVAS_WIDTH; i++, wall.x += wall.step) {
        fill_shape(gfx, &wall, coffee_lit(wall.tint, light));
    }
}

// A post goes down, and a chain up, until it meets a block or leaves the room.
static void draw_support(Gfx *gfx, const Scenery *scenery, int row, int column) {
    const bool hangs = scenery->decor->supports == SUPPORTS_CHAINS;
    const int way = hangs ? -1 : 1;
    for (int at = row; at >= 0 && (float)(at * TILE_SIZE) < scenery->floor; at += way) {
        if (at != row && at < TILE_ROWS && scenery->terrain->blocks[at] >> column & 1) {
            return;
        }
        gfx_sprite(gfx, "coffee/support",
                   (Sprite){.x = ((float)column + 0.5F) * TILE_SIZE,
                            .y = ((float)at + 0.5F) * TILE_SIZE,
                            .frame = hangs ? CHAIN_FRAME : scenery->place - 1});
    }
}

// Each run of tiles has one at either end.
static void draw_supports(Gfx *gfx, const Scenery *scenery) {
    for (int row = 0; row < TILE_ROWS && scenery->decor->supports != SUPPORTS_NONE; row++) {
        const int32_t held = scenery->terrain->blocks[row] | scenery->terrain->awnings[row];
        const int32_t ends = held & ~(held << 1 & held >> 1);
        for (int column = 0; column < TILE_COLUMNS; column++) {
            if (ends >> column & 1) {
                draw_support(gfx, scenery, row, column);
            }
        }
    }
}

void coffee_draw_decor(Gfx *gfx, const Scenery *scenery, Colour light) {
    const Decor *decor = scenery->decor;
    gfx_push(gfx, (Space){.y = 2 * scenery->sunk, .scale = 1});
    for (int i = 0; i < decor->walls_count; i++) {
        draw_wall(gfx, decor->walls[i], light);
    }
    for (const Ornament *prop = decor->props; prop < decor->props + decor->props_count; prop++) {
        for (int i = 0; i < prop->count; i++) {
            gfx_sprite(gfx, phrase("coffee/decor-%s", coffee_prop_names[prop->kind]).text,
                       (Sprite){.x = (float)(prop->x + i * prop->step),
                                .y = (float)prop->y,
                                .tint = light});
        }
    }
    gfx_pop(gfx);
    draw_supports(gfx, scenery);
}
