// The gradient, with its drifting bubbles, twinkling specks, far land and hills.
#include "engine/motion.h"
#include "games/estrellitas/view/view.h"

enum {
    SPECK_AREA = 11000,
    MAX_SPECKS = 110,
    BUBBLE_SPACING = 210,
    HILLS_WIDTH = 480,
    HILLS_HEIGHT = 150,
    VISTA_WIDTH = 1920,
    VISTA_HEIGHT = 760,
};

// A large window has much sky for its few stars, so a far land fills its lower part.
static void draw_vista(Gfx *gfx, Space space) {
    const float height = space.w * VISTA_HEIGHT / VISTA_WIDTH;
    if (space.w >= 900 && space.h >= 560) {
        gfx_backdrop(gfx, "estrellitas/vista", (Rect){0, space.h - height, space.w, height}, WHITE);
    }
}

static void draw_bubbles(Gfx *gfx, Space space, float time) {
    static const float sizes[] = {190, 120, 240, 90};
    const int count = (int)(space.w / BUBBLE_SPACING) + 2;
    for (int i = 0; i < count; i++) {
        const float x = ((float)i + scatter(i, 0) * 0.5F) / ((float)count - 0.6F) * space.w;
        const float y = space.h * (i % 2 ? 0.24F : 0.1F) + space.h * 0.14F * scatter(i, 1);
        const float period = 500 + 300 * scatter(i, 2);
        gfx_sprite(gfx, "estrellitas/bubble",
                   (Sprite){.x = x + 12 * wave(time + (float)i * 130, period * 1.4F),
                            .y = y + 14 * wave(time + (float)i * 210, period),
                            .width = sizes[i % 4],
                            .squash = 0.012F * wave(time, period / 3)});
    }
}

// The first sky's pictures have no number.
static Phrase picture_of(const char *part, int sky) {
    return sky == 1 ? phrase("estrellitas/%s", part) : phrase("estrellitas/%s%d", part, sky);
}

static void draw_hills(Gfx *gfx, Space space, int sky) {
    for (int x = 0; (float)x < space.w; x += HILLS_WIDTH) {
        gfx_tile(gfx, picture_of("hills", sky).text,
                 (Rect){(float)x, space.h - HILLS_HEIGHT, HILLS_WIDTH, HILLS_HEIGHT}, WHITE);
    }
}

void estrellitas_draw_sky(Gfx *gfx, Space space, float time) {
    estrellitas_draw_sky_of(gfx, space, 1, space.h, time);
}

void estrellitas_draw_sky_of(Gfx *gfx, Space space, int sky, float ground, float time) {
    // The colours that the hills end in.
    static const Colour grounds[SKIES] = {0xffc3cbff, 0xffddb2ff, 0x383284ff, 0xc3c1e6ff};
    gfx_push(gfx, space);
    if (ground < space.h) {
        gfx_fill(gfx, (Rect){0, ground - 2, space.w, space.h - ground + 2}, grounds[sky - 1]);
    }
    space.h = ground;
    gfx_stretch(gfx, picture_of("sky", sky).text, space_bounds(space), WHITE);
    if (sky == 1) {
        draw_vista(gfx, space);
        draw_bubbles(gfx, space, time);
    } else {
        gfx_sprite(gfx, picture_of("decor", sky).text,
                   (Sprite){.x = space.w * 0.72F + 14 * wave(time, 900),
                            .y = space.h * 0.66F + 8 * wave(time, 620),
                            .width = 180,
                            .fade = 0.35F});
    }
    draw_hills(gfx, space, sky);
    const int specks = int_min(MAX_SPECKS, (int)(space.w * space.h / SPECK_AREA));
    for (int i = 0; i < specks; i++) {
        const float twinkle = wave(time + 400 * scatter(i, 5), 140 + 160 * scatter(i, 6));
        const bool sparkle = i % 6 == 0;
        gfx_sprite(gfx, sparkle ? "estrellitas/sparkle" : "estrellitas/speck",
                   (Sprite){.x = scatter(i, 3) * space.w,
                            .y = scatter(i, 4) * space.h * 0.92F,
                            .width = sparkle ? 18 : (float)(7 + i % 2 * 3),
                            .fade = 0.42F + 0.32F * twinkle});
    }
    gfx_pop(gfx);
}

// They stand in ranks, each smaller and further off than the one before it.
void estrellitas_draw_edges(Gfx *gfx, int sky, float margin, float time) {
    enum { WIDTH = 240, HEIGHT = 600, PITCH = 135, MOST_RANKS = 8 };
    const int ranks = margin > 8 ? int_min((int)((margin - 60) / PITCH) + 1, MOST_RANKS) : 0;
    for (int rank = ranks - 1; rank >= 0; rank--) {
        const float grow = rank == 0 ? 0 : -0.2F - 0.2F * (float)(rank % 2);
        const float aside = OUTING_WIDTH / 2.0F + 84 + PITCH * (float)rank;
        for (int side = -1; side <= 1; side += 2) {
            gfx_sprite(gfx, phrase("estrellitas/edge%d", sky).text,
                       (Sprite){.x = OUTING_WIDTH / 2.0F + (float)side * aside,
                                .y = OUTING_HEIGHT + 22 - HEIGHT * (1 + grow) / 2,
                                .width = WIDTH,
                                .grow = grow,
                                .squash = 0.004F * wave(time + 70 * (float)(rank + side), 260),
                                .tint = rank == 0 ? 0xf0e8ffff : 0xd8ccf0ff,
                                .flip = side > 0});
        }
    }
}
