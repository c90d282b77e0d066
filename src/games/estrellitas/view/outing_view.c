// Puts the layers of an outing's picture in order, and draws its bags and its weather.
#include "games/estrellitas/view/outing_view.h"

#include "engine/motion.h"

enum { BOLT_LENGTH = 160, GUST_STREAKS = 9, THUNDER_Y = 115 };

Space outing_space(Rect area) {
    Space space = space_fit(area, OUTING_WIDTH, OUTING_HEIGHT);
    space.y = area.y + (area.h - OUTING_HEIGHT * space.scale) * 0.72F;
    return space;
}

Phrase outing_bag_picture(int seat, const char *face) {
    return phrase("estrellitas/bag%s%s", seat ? "2" : "", face);
}

const char *outing_big_cloud_picture(float done) {
    if (done >= 1) {
        return "estrellitas/big-cloud3";
    }
    return done >= 0.5F ? "estrellitas/big-cloud2" : "estrellitas/big-cloud1";
}

// It blinks through its last two seconds.
static bool shows_power(const Bag *bag, Power power) {
    const int32_t left = bag->powers[power];
    return left > 2 * TICKS_PER_SECOND || left % 24 > 8;
}

static void draw_bag(const Match *match, const Media *media, int seat, bool rejoices, float time) {
    Gfx *gfx = media->gfx;
    const Outing *outing = outing_of(match);
    const Bag *bag = &outing->bags[seat];
    const BagView *view = &((const EstrellitasView *)match->view)->bags[seat];
    const float x =
        outing->phase_ticks > 0
            ? mix_fixed(estrellitas_before(match)->outing.bags[seat].x, bag->x, media->blend)
            : fixed_to_float(bag->x);
    const float y = OUTING_BAG_Y + 3 * wave(time + 40 * (float)seat, 110) -
                    (rejoices ? 30 * arch(fmodf(time, 32) / 32) : 0);
    const char *face = view->happy > 0 || rejoices ? "-happy" : "";
    if (view->hurt > 0 || outing->phase == ROUND_LOST) {
        face = "-hurt";
    }
    gfx_sprite(gfx, "estrellitas/shadow",
               (Sprite){.x = x, .y = OUTING_BAG_Y + 58, .grow = 0.5F * view->width});
    for (int i = 0; i < bag->carried; i++) {
        gfx_sprite(gfx, estrellitas_star_picture(i),
                   (Sprite){.x = x + 19 * ((float)i - (float)(bag->carried - 1) / 2),
                            .y = y - 22 - 8 * (float)(i % 2),
                            .width = 48,
                            .angle = 0.03F * wave(time + 20 * (float)i, 60)});
    }
    gfx_sprite(gfx, outing_bag_picture(seat, face).text,
               (Sprite){.x = x,
                        .y = y + 30,
                        .pivot = {0, 30},
                        .grow = 0.3F * view->width,
                        .squash = 0.25F * view->width +
                                  0.006F * (float)view->happy * wave((float)view->happy, 15),
                        .angle = 0.022F * view->lean + 0.0007F * (float)view->hurt * wave(time, 11),
                        .fade = bag->safe > 0 && view->hurt == 0 ? 0.35F : 0});
    if (shows_power(bag, POWER_SHIELD)) {
        gfx_sprite(gfx, "estrellitas/shield",
                   (Sprite){.x = x, .y = y, .grow = 0.03F * wave(time, 50)});
    }
    if (shows_power(bag, POWER_MAGNET)) {
        gfx_sprite(gfx, outing_gift_picture(POWER_MAGNET),
                   (Sprite){.x = x, .y = y - 70, .width = 44, .angle = 0.04F * wave(time, 30)});
    }
}

void outing_draw_big_cloud(const Match *match, const Media *media) {
    const float time = (float)match->ticks + media->blend;
    const Outing *outing = outing_of(match);
    const float joy = arch(((const EstrellitasView *)match->view)->bumps[CAPSULE_SCORE]);
    const float x = mix_fixed(big_cloud_x(&estrellitas_before(match)->outing), big_cloud_x(outing),
                              media->blend);
    const bool is_awaited = outing->bags[0].carried + outing->bags[1].carried > 0;
    // A beam shows where to stand with what has been gathered.
    gfx_fill(media->gfx,
             (Rect){x - TOSSING_REACH, BIG_CLOUD_Y, 2 * TOSSING_REACH, OUTING_HEIGHT - BIG_CLOUD_Y},
             colour_alpha(0xfff2b0ff, is_awaited ? 0.22F : 0.06F));
    for (int i = 0; i < 4 && is_awaited; i++) { // Rising arrows tell it from thunder's warning.
        const float risen = fmodf(time / 110 + (float)i / 4, 1);
        gfx_sprite(media->gfx, "shell/arrow-up",
                   (Sprite){.x = x,
                            .y = mix(OUTING_HEIGHT - 90, BIG_CLOUD_Y + 40, risen),
                            .width = 64,
                            .tint = 0xfff2b0ff,
                            .fade = 1 - 0.8F * arch(risen)});
    }
    gfx_sprite(
        media->gfx, outing_big_cloud_picture((float)outing->progress / (float)outing->needed),
        (Sprite){.x = x,
                 .y = BIG_CLOUD_Y + 5 * wave(time, 130),
                 .grow = 0.07F * joy + (outing->phase == ROUND_WON ? 0.08F * wave(time, 26) : 0),
                 .squash = 0.02F * wave(time, 90)});
}

static void draw_thunder(const Match *match, Gfx *gfx, float time) {
    const Outing *outing = outing_of(match);
    const float x = fixed_to_float(outing->thunder_x);
    const float age = (float)(THUNDER_WARNING_TICKS + THUNDER_STRIKE_TICKS - outing->thunder);
    const Rect column = {x - THUNDER_REACH + 10, THUNDER_Y, 2 * (THUNDER_REACH - 10),
                         OUTING_HEIGHT - THUNDER_Y};
    if (outing->thunder > THUNDER_STRIKE_TICKS) {
        gfx_fill(gfx, column,
                 colour_alpha(0xff3050ff, 0.16F + 0.26F * age / THUNDER_WARNING_TICKS));
        gfx_fill(gfx, (Rect){column.x, column.y, 3, column.h}, 0xffe95cd0);
        gfx_fill(gfx, (Rect){column.x + column.w - 3, column.y, 3, column.h}, 0xffe95cd0);
    } else {
        for (int y = OUTING_HEIGHT - BOLT_LENGTH / 2; y > THUNDER_Y; y -= BOLT_LENGTH) {
            gfx_sprite(gfx, "estrellitas/bolt",
                       (Sprite){.x = x, .y = (float)y, .flip = outing->thunder / 10 % 2});
        }
    }
    gfx_sprite(gfx, "estrellitas/thunder",
               (Sprite){.x = x + age / 30 * wave(time, 5),
                        .y = THUNDER_Y,
                        .grow = 1.2F * ease_back(progress(age, 0, 14)) - 1});
}

static void draw_gust(const Match *match, Gfx *gfx, float time) {
    const int32_t way = outing_gust(outing_of(match), plan_of(match));
    const int count =
        outing_wind(outing_of(match), plan_of(match)) ? GUST_STREAKS : GUST_STREAKS / 3;
    for (int i = 0; i < count && way != 0; i++) {
        const float along = fmodf(time * (0.008F + 0.006F * scatter(i, 0)) + scatter(i, 1), 1);
        gfx_sprite(gfx, "estrellitas/gust",
                   (Sprite){.x = OUTING_WIDTH * (way < 0 ? 1 - along : along),
                            .y = 30 + 400 * scatter(i, 2),
                            .fade = 1 - 0.8F * arch(along),
                            .flip = way < 0});
    }
}

Space outing_draw_sky(const Match *match, const Media *media, Rect area, int sky) {
    const Space field = outing_space(match->role == MATCH_PREVIEW ? area : media->safe);
    estrellitas_draw_sky_of(media->gfx, space_zoom(area, field.scale), sky,
                            (field.y - area.y) / field.scale + OUTING_HEIGHT + 20,
                            (float)match->ticks + media->blend);
    estrellitas_shade_sides(media->gfx, area, field);
    return field;
}

void outing_draw_play(const Match *match, const Media *media, int32_t rejoicing, float top) {
    const Outing *outing = outing_of(match);
    const float time = (float)match->ticks + media->blend;
    if (outing->phase == ROUND_PLAYING) {
        draw_gust(match, media->gfx, time);
    }
    if (outing->phase == ROUND_PLAYING && outing->thunder > 0) {
        draw_thunder(match, media->gfx, time);
    }
    for (int seat = 0; seat < BAGS; seat++) {
        if (outing->bags[seat].plays) {
            draw_bag(match, media, seat, outing->phase == ROUND_WON && (rejoicing >> seat & 1),
                     time);
        }
    }
    outing_draw_drops(match, media, top);
    particles_draw(&((const EstrellitasView *)match->view)->particles, media->gfx, media->blend);
}

float outing_draw_banner(const Match *match, const Media *media, const char *words) {
    const Outing *outing = outing_of(match);
    if (outing->phase == ROUND_PLAYING || outing->finished) {
        return 0;
    }
    const float arrived = ease_back(progress((float)outing->phase_ticks + media->blend, 0, 18));
    text_draw(media->gfx, words,
              (Text){.x = OUTING_WIDTH / 2.0F,
                     .y = 250,
                     .size = 64,
                     .width = OUTING_WIDTH - 40,
                     .outline = 0x6a2596ff,
                     .grow = arrived - 1});
    return arrived;
}

Space outing_hud_space(Space window, float *spread) {
    const Space space =
        space_zoom(space_rect_out(window, space_bounds(window)),
                   window.scale * clamp(fminf(window.w / 390, window.h / 480), 0.75F, 1.6F));
    *spread = fminf(space.w / 2 - 12, 300);
    return space;
}
