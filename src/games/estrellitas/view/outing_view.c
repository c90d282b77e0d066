// Puts the layers of an outing's picture in order, and draws its bags.
#include "games/estrellitas/view/outing_view.h"

#include "engine/motion.h"

// Field units. A tall window has this much ground below the field, and shows the sky up to SKY_TOP.
enum { FINGER_ROOM = 130, SKY_TOP = -70 };
// Below this, where the bags are, nothing is stretched.
enum { STRETCH_FROM = OUTING_BAG_Y - BAG_REACH_Y };

Space outing_space(Rect area) {
    Space space = space_fit(area, OUTING_WIDTH, OUTING_HEIGHT);
    const float spare = area.h - OUTING_HEIGHT * space.scale;
    space.y = area.y + spare - fminf(0.28F * spare, FINGER_ROOM * space.scale);
    return space;
}

float outing_stretch(const Match *match, const Media *media) {
    const Space field = outing_space(media->safe);
    const float sky = STRETCH_FROM + (field.y - media->safe.y) / field.scale;
    return match->role == MATCH_PREVIEW ? 1 : clamp(sky / (STRETCH_FROM - SKY_TOP), 1, 2.4F);
}

float outing_stretched(float y, float stretch) {
    return y < STRETCH_FROM ? mix(STRETCH_FROM, y, stretch) : y;
}

float outing_height(const Match *match, const Media *media, float y) {
    return outing_stretched(y, outing_stretch(match, media));
}

Phrase outing_bag_picture(int seat, const char *face) {
    return phrase("estrellitas/bag%s%s", seat ? "2" : "", face);
}

// It blinks through its last two seconds.
static bool shows_power(const Bag *bag, Power power) {
    const int32_t left = bag->powers[power];
    return left > 2 * TICKS_PER_SECOND || left % 24 > 8;
}

static float bag_x(const Match *match, const Media *media, int seat) {
    const Outing *outing = outing_of(match);
    const Fixed x = outing->bags[seat].x;
    return outing->phase_ticks > 0 && !outing->finished
               ? mix_fixed(estrellitas_before(match)->outing.bags[seat].x, x, media->blend)
               : fixed_to_float(x);
}

static void draw_ghosts(const Match *ghost, const Media *media) {
    for (int seat = 0; seat < BAGS; seat++) {
        if (outing_of(ghost)->bags[seat].plays) {
            gfx_sprite(
                media->gfx, outing_bag_picture(seat, "").text,
                (Sprite){.x = bag_x(ghost, media, seat), .y = OUTING_BAG_Y, .fade = GHOST_FADE});
        }
    }
}

// What the chain makes a catch worth, by a bar. That runs down if the chain has a clock, and
// otherwise fills as it grows.
static void draw_chain(const Match *match, const Media *media, float x) {
    static const Colour colours[] = {WHITE, GOLD, 0xff9ad5ff};
    const Outing *outing = outing_of(match);
    const int32_t worth = chain_worth(outing, plan_of(match));
    const Colour colour = colours[int_min(worth, COUNT_OF(colours)) - 1];
    const Rect bar = rect_around(x, OUTING_BAG_Y + 56, 76, 12);
    const Plan *plan = plan_of(match);
    const float left = outing->link_ticks > 0
                           ? (float)outing->link_ticks / (float)chain_ticks(outing, plan)
                           : (float)outing->links / (float)(plan->chain * (plan->chain_top - 1));
    gfx_panel(media->gfx, "shell/pill", rect_grown(bar, 2), 0, 0x4a1a86c0);
    gfx_panel(media->gfx, "shell/pill", (Rect){bar.x, bar.y, mix(bar.h, bar.w, left), bar.h}, 0,
              colour);
    if (worth > 1) {
        text_draw(
            media->gfx, phrase("×%d", (int)worth).text,
            (Text){.x = x + (x < OUTING_WIDTH - 90 ? 66.0F : -66.0F),
                   .y = OUTING_BAG_Y + 44,
                   .size = 34,
                   .colour = colour,
                   .outline = 0x6a2596ff,
                   .grow = 0.3F * ((const EstrellitasView *)match->view)->bumps[CAPSULE_SCORE]});
    }
}

static void draw_bag(const Match *match, const Media *media, int seat, bool rejoices, float time) {
    Gfx *gfx = media->gfx;
    const Outing *outing = outing_of(match);
    const Bag *bag = &outing->bags[seat];
    const BagView *view = &((const EstrellitasView *)match->view)->bags[seat];
    const float x = bag_x(match, media, seat);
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
    Sprite sprite = {.x = x,
                     .y = y + 30,
                     .pivot = {0, 30},
                     .grow = 0.3F * view->width,
                     .squash = 0.25F * view->width +
                               fixed_to_float(plan_of(match)->weight * bag->carried) / 3 +
                               0.006F * (float)view->happy * wave((float)view->happy, 15),
                     .angle = 0.022F * view->lean + 0.0007F * (float)view->hurt * wave(time, 11),
                     .fade = bag->safe > 0 && view->hurt == 0 ? 0.35F : 0};
    if (plan_of(match)->twin) {
        Sprite twin = sprite;
        twin.x = OUTING_WIDTH - x;
        twin.angle = -sprite.angle;
        twin.tint = 0x90e8ffff;
        twin.flash = 0.25F;
        gfx_sprite(gfx, outing_bag_picture(seat, face).text, twin);
    }
    gfx_sprite(gfx, outing_bag_picture(seat, face).text, sprite);
    if (outing->links > 0 && outing->phase == ROUND_PLAYING) {
        draw_chain(match, media, x);
    }
    if (shows_power(bag, POWER_SHIELD)) {
        gfx_sprite(gfx, "estrellitas/shield",
                   (Sprite){.x = x, .y = y, .grow = 0.03F * wave(time, 50)});
    }
    if (shows_power(bag, POWER_MAGNET)) {
        gfx_sprite(gfx, outing_gift_picture(POWER_MAGNET),
                   (Sprite){.x = x, .y = y - 70, .width = 44, .angle = 0.04F * wave(time, 30)});
    }
}

Space outing_draw_sky(const Match *match, const Media *media, Rect area, int sky) {
    const Space field = outing_space(match->role == MATCH_PREVIEW ? area : media->safe);
    estrellitas_draw_sky_of(media->gfx, space_zoom(area, field.scale), sky,
                            (field.y - area.y) / field.scale + OUTING_HEIGHT + 20,
                            outing_time(match, media));
    gfx_push(media->gfx, field);
    estrellitas_draw_edges(media->gfx, sky, (field.x - area.x) / field.scale,
                           outing_time(match, media));
    gfx_pop(media->gfx);
    return field;
}

void outing_draw_play(const Match *match, const Media *media, int32_t rejoicing, float top) {
    const Outing *outing = outing_of(match);
    const float time = outing_time(match, media);
    if (match->ghost) {
        draw_ghosts(match->ghost, media);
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
                     .y = outing_height(match, media, 250),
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
    const Space field = outing_space(space_bounds(space));
    *spread = clamp(OUTING_WIDTH * field.scale / 2, 180, 312) - 12;
    *spread = fminf(*spread, space.w / 2 - 12);
    return space;
}
