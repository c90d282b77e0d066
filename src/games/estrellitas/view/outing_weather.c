// Draws an outing's weather, and what lies on its ground and across its sky.
#include "games/estrellitas/view/outing_view.h"

#include "engine/motion.h"

enum { BOLT_LENGTH = 160, GUST_STREAKS = 9, THUNDER_Y = 115, GROUND_Y = OUTING_BAG_Y + 50 };
enum { BEYOND = 4000 }; // Field units, which reach past the edge of any window.

static void draw_thunder(const Match *match, const Media *media, float x) {
    Gfx *gfx = media->gfx;
    const Outing *outing = outing_of(match);
    const float top = outing_height(match, media, THUNDER_Y);
    const float age = (float)(THUNDER_WARNING_TICKS + THUNDER_STRIKE_TICKS - outing->thunder);
    const Rect column = {x - THUNDER_REACH + 10, top, 2 * (THUNDER_REACH - 10),
                         OUTING_HEIGHT - top};
    if (outing->thunder > THUNDER_STRIKE_TICKS) {
        gfx_fill(gfx, column,
                 colour_alpha(0xff3050ff, 0.16F + 0.26F * age / THUNDER_WARNING_TICKS));
        gfx_fill(gfx, (Rect){column.x, column.y, 3, column.h}, 0xffe95cd0);
        gfx_fill(gfx, (Rect){column.x + column.w - 3, column.y, 3, column.h}, 0xffe95cd0);
    } else {
        for (int y = OUTING_HEIGHT - BOLT_LENGTH / 2; (float)y > top; y -= BOLT_LENGTH) {
            gfx_sprite(gfx, "estrellitas/bolt",
                       (Sprite){.x = x, .y = (float)y, .flip = outing->thunder / 10 % 2});
        }
    }
    gfx_sprite(gfx, "estrellitas/thunder",
               (Sprite){.x = x + age / 30 * wave(outing_time(match, media), 5),
                        .y = top,
                        .grow = 1.2F * ease_back(progress(age, 0, 14)) - 1});
}

static void draw_gust(const Match *match, const Media *media) {
    const float time = outing_time(match, media);
    const int32_t way = outing_gust(outing_of(match), plan_of(match));
    const int count =
        outing_wind(outing_of(match), plan_of(match)) ? GUST_STREAKS : GUST_STREAKS / 3;
    for (int i = 0; i < count && way != 0; i++) {
        const float along = fmodf(time * (0.008F + 0.006F * scatter(i, 0)) + scatter(i, 1), 1);
        gfx_sprite(media->gfx, "estrellitas/gust",
                   (Sprite){.x = OUTING_WIDTH * (way < 0 ? 1 - along : along),
                            .y = outing_height(match, media, 30 + 450 * scatter(i, 2)),
                            .fade = 1 - 0.8F * arch(along),
                            .flip = way < 0});
    }
}

static void draw_storm(const Match *match, const Media *media) {
    const Outing *outing = outing_of(match);
    draw_gust(match, media);
    for (int bolt = 0; outing->thunder > 0 && bolt <= outing->forks; bolt++) {
        draw_thunder(match, media, fixed_to_float(outing_bolt_x(outing, bolt)));
    }
}

// A rainbow swaps things, and a string of sparks splits them.
static void draw_band(const Match *match, const Media *media) {
    static const Colour rainbow[] = {0xff6f91a0, 0xffa94da0, 0xffe659a0,
                                     0x6fe39aa0, 0x5cc8ffa0, 0xb085ffa0};
    enum { STRIPE = 6, SPARKS = 17 };
    const float y = outing_height(match, media, BAND_Y);
    const int32_t band = plan_of(match)->band;
    for (int i = 0; i < COUNT_OF(rainbow) && band == BAND_SWAP; i++) {
        gfx_fill(media->gfx, (Rect){-BEYOND, y + STRIPE * (float)(i - 3), 2 * BEYOND, STRIPE},
                 rainbow[i]);
    }
    for (int i = 0; i < SPARKS && band == BAND_SPLIT; i++) {
        const float flicker = wave(outing_time(match, media) + 9 * (float)i, 60);
        gfx_sprite(media->gfx, "estrellitas/sparkle",
                   (Sprite){.x = OUTING_WIDTH * (float)i / (SPARKS - 1),
                            .y = y + 4 * flicker,
                            .width = 44,
                            .grow = 0.2F * flicker,
                            .tint = NEON_BLUE});
    }
}

static void draw_dark(const Match *match, const Media *media) {
    const Outing *outing = outing_of(match);
    gfx_fill(media->gfx, rect_around(0, 0, 2 * BEYOND, 2 * BEYOND), 0x0a0628c8);
    for (const Bag *bag = outing->bags; bag < outing->bags + BAGS; bag++) {
        const float size = 2 * fixed_to_float(plan_of(match)->lantern);
        if (bag->plays) {
            gfx_stretch(media->gfx, "estrellitas/lantern",
                        rect_around(fixed_to_float(bag->x), OUTING_BAG_Y, size,
                                    size * outing_stretch(match, media)),
                        WHITE);
        }
    }
}

void outing_draw_weather(const Match *match, const Media *media) {
    const Plan *plan = plan_of(match);
    if (plan->lantern > 0) {
        draw_dark(match, media);
    }
    draw_band(match, media);
    if (plan->twin) { // The mirror is seen edge on.
        gfx_fill(media->gfx, rect_around(OUTING_WIDTH / 2.0F, 0, 5, 2 * BEYOND), 0xd8f6ff70);
    }
    if (plan->slip > 0) {
        gfx_sprite(media->gfx, "estrellitas/ice",
                   (Sprite){.x = OUTING_WIDTH / 2.0F, .y = GROUND_Y - 4});
    }
    for (int i = 0; i < PUDDLES; i++) {
        const float left = (float)outing_of(match)->puddles[i];
        if (left > 0) {
            const float age = (float)fixed_ticks(plan->puddle_time) - left;
            gfx_sprite(media->gfx, "estrellitas/puddle",
                       (Sprite){.x = OUTING_WIDTH * ((float)i + 0.5F) / PUDDLES,
                                .y = GROUND_Y,
                                .grow = ease_back(progress(fminf(age, left), 0, 12)) - 1,
                                .tint = 0x4f9cffff});
        }
    }
    if (outing_of(match)->phase == ROUND_PLAYING) {
        draw_storm(match, media);
    }
}
