// The sky through day, dusk, night and dawn, and the skyline in front of it.
#include "engine/motion.h"
#include "games/coffee/view/view.h"

enum { TIMES_OF_DAY = 4, SKY_HEIGHT = 216, SKY_WIDTH = 8, FLOOR_TILE = 32, STARS = 26 };
enum { FAR_SHIFT = 5, NEAR_SHIFT = 12 };

static const Colour lights[TIMES_OF_DAY] = {WHITE, 0xe0aaa8ff, 0x6068b0ff, 0xd0b0d0ff};

// A veil of the sky's colour over the skyline, which keeps it from competing with the balloons.
static const Colour hazes[TIMES_OF_DAY] = {0x58a8f044, 0x8a408848, 0x231d4738, 0x9a78c848};

static Colour at_time(const Colour colours[TIMES_OF_DAY], float day) {
    const int from = (int)day;
    return colour_mix(colours[from], colours[int_min(from + 1, TIMES_OF_DAY - 1)],
                      day - (float)from);
}

Colour coffee_lit(Colour colour, Colour light) {
    Colour product = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        product |= (colour >> shift & 0xff) * (light >> shift & 0xff) / 255 << shift;
    }
    return product;
}

static void draw_sky(Gfx *gfx, const Scenery *scenery, float night) {
    const int from = (int)scenery->day;
    const float y = scenery->floor + FLOOR_THICKNESS - SKY_HEIGHT / 2.0F;
    for (int x = SKY_WIDTH / 2; x < CANVAS_WIDTH; x += SKY_WIDTH) {
        const Sprite strip = {.x = (float)x, .y = y, .tint = scenery->light, .frame = from};
        Sprite next = strip;
        next.frame++;
        next.fade = 1 - (scenery->day - (float)from);
        gfx_sprite(gfx, "coffee/sky", strip);
        gfx_sprite(gfx, "coffee/sky", next);
    }
    for (int i = 0; i < STARS && night > 0; i++) {
        gfx_sprite(gfx, "coffee/sky-star",
                   (Sprite){.x = floorf(scatter(i, 0) * CANVAS_WIDTH),
                            .y = floorf(scatter(i, 1) * 90),
                            .fade = 1 - 0.7F * night,
                            .frame = (int)(scenery->time / 24 + scatter(i, 2) * 9)});
    }
    // The sun sets on the right and rises on the left; the moon crosses in between.
    const float day = scenery->day;
    const float sun_x = day < 2 ? 236 + day * 30 : 56;
    const float sun_y = day < 2 ? 30 + day * 62 : 170 - (day - 2) * 92;
    gfx_sprite(gfx, "coffee/sun", (Sprite){.x = sun_x, .y = sun_y, .fade = 0.15F + night});
    gfx_sprite(gfx, "coffee/moon",
               (Sprite){.x = -60 + day * 130, .y = 34, .fade = 1 - 0.85F * night});
}

static void draw_clouds(Gfx *gfx, const Scenery *scenery, Colour light) {
    for (int i = 0; i < 4; i++) {
        const float speed = 0.03F + 0.02F * (float)i;
        const float x = fmodf(scenery->time * speed + scatter(i, 3) * 420, CANVAS_WIDTH + 100) - 50;
        gfx_sprite(gfx, phrase("coffee/cloud%d", i % 3 + 1).text,
                   (Sprite){.x = x, .y = 76 - (float)i * 19, .fade = 0.35F, .tint = light});
    }
}

static bool has_walls(const Scenery *scenery) {
    return scenery->decor && scenery->decor->walls_count > 0;
}

static void draw_layers(Gfx *gfx, Scenery scenery) {
    const float night = clamp(1.3F - 1.3F * fabsf(scenery.day - 2), 0, 1);
    const Colour light = coffee_lit(at_time(lights, scenery.day), scenery.light);
    const Point far = {CANVAS_WIDTH / 2.0F + scenery.parallax * FAR_SHIFT,
                       scenery.floor - 55 + scenery.sunk};
    const Point near = {CANVAS_WIDTH / 2.0F + scenery.parallax * NEAR_SHIFT,
                        scenery.floor - 42 + scenery.sunk};
    draw_sky(gfx, &scenery, night);
    draw_clouds(gfx, &scenery, light);
    gfx_sprite(gfx, phrase("coffee/city-far%d", scenery.place).text,
               (Sprite){.x = far.x, .y = far.y, .tint = light});
    gfx_sprite(gfx, phrase("coffee/city-near%d", scenery.place).text,
               (Sprite){.x = near.x, .y = near.y, .tint = light});
    gfx_sprite(gfx, phrase("coffee/city-lights%d", scenery.place).text,
               (Sprite){.x = near.x, .y = near.y, .fade = 1 - night});
    const Rect air = {0, 0, CANVAS_WIDTH, scenery.floor};
    const Colour haze = coffee_lit(at_time(hazes, scenery.day), scenery.light);
    gfx_fill(gfx, air, haze);
    if (has_walls(&scenery)) { // They stand out from a skyline that is farther off.
        gfx_fill(gfx, air, haze);
    }
    if (scenery.decor) {
        coffee_draw_decor(gfx, &scenery, colour_mix(light, WHITE, 0.6F));
    }
    if (has_walls(&scenery)) {
        gfx_fill(gfx, air, colour_alpha(haze, 0.4F));
    }
    for (int x = FLOOR_TILE / 2; x < CANVAS_WIDTH; x += FLOOR_TILE) {
        gfx_sprite(gfx, phrase("coffee/floor-%d", scenery.place).text,
                   (Sprite){.x = (float)x,
                            .y = scenery.floor + FLOOR_THICKNESS / 2.0F,
                            .tint = colour_mix(light, WHITE, 0.4F)});
    }
}

// It sums up all that the picture depends on.
static Hash key_of(const Scenery *scenery) {
    Hash key = hash_bytes(scenery, offsetof(Scenery, sunk) + sizeof scenery->sunk);
    if (scenery->decor) {
        key += 3 * hash_bytes(scenery->decor, sizeof *scenery->decor);
        hash_values(&key, scenery->terrain->blocks, TILE_ROWS);
        hash_values(&key, scenery->terrain->awnings, TILE_ROWS);
    }
    return key;
}

// Nothing in it moves by more than a pixel within these steps, so most frames can reuse the last.
void coffee_draw_scenery(Gfx *gfx, Scenery scenery) {
    enum { TIME_STEP = 12, DAY_STEPS = 128 };
    // Walls are costly to draw, so the skyline behind them stands still and the clouds move less
    // often.
    const float time_step = has_walls(&scenery) ? 2 * TIME_STEP : TIME_STEP;
    scenery.time = floorf(scenery.time / time_step) * time_step;
    scenery.day = floorf(scenery.day * DAY_STEPS) / DAY_STEPS;
    scenery.sunk = floorf(scenery.sunk);
    scenery.parallax = has_walls(&scenery) ? 0 : roundf(scenery.parallax * NEAR_SHIFT) / NEAR_SHIFT;
    if (gfx_still_begin(gfx, CANVAS_WIDTH, (int)scenery.floor + FLOOR_THICKNESS,
                        key_of(&scenery))) {
        gfx_fill(gfx, (Rect){0, 0, CANVAS_WIDTH, scenery.floor + FLOOR_THICKNESS - SKY_HEIGHT},
                 INK);
        draw_layers(gfx, scenery);
    }
    gfx_still_end(gfx);
}
