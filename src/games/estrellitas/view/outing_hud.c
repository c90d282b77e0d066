// An outing's capsules, which show its goal by picture, and the banners of its rounds.
#include "games/estrellitas/view/outing_view.h"

#include "engine/motion.h"

enum { CAPSULE_Y = HUD_HEIGHT - 22, CAPSULE_HEIGHT = 44, EDGE = 12, SMALL_WIDTH = 84 };

static const Text banner_style = {.size = 64, .outline = 0x6a2596ff};

void outing_draw_wanted(const Match *match, Context *ctx, Point at, float size) {
    const Plan *plan = plan_of(match);
    const Outing *outing = outing_of(match);
    const Sprite sprite = {.x = at.x, .y = at.y, .width = size};
    switch (plan->goal) {
    case GOAL_STARS: // Three colours, since one would mean only that one.
        for (int colour = 2; colour >= 0; colour--) {
            const float aside = colour == 0 ? 0 : (float)(2 * colour - 3);
            gfx_sprite(ctx->gfx, estrellitas_star_picture(colour),
                       (Sprite){.x = at.x + 0.22F * size * aside,
                                .y = at.y + size * (colour == 0 ? -0.12F : 0.14F),
                                .width = 0.66F * size});
        }
        break;
    case GOAL_COLOUR:
        gfx_sprite(ctx->gfx, estrellitas_star_picture(plan->colour), sprite);
        break;
    case GOAL_SHOOTING:
        gfx_sprite(
            ctx->gfx, "estrellitas/shooting-star",
            (Sprite){
                .x = at.x - size / 8, .y = at.y + size / 8, .width = 1.3F * size, .angle = 0.125F});
        break;
    case GOAL_CONSTELLATION:
        gfx_sprite(ctx->gfx, "estrellitas/star-big", sprite);
        break;
    case GOAL_STORM:
        gfx_sprite(ctx->gfx, "estrellitas/cloud",
                   (Sprite){.x = at.x, .y = at.y, .width = 0.9F * size});
        text_draw(ctx->gfx, "✖",
                  (Text){.x = at.x, .y = at.y, .size = 0.8F * size, .colour = 0xf02040ff});
        break;
    case GOAL_CHEER:
        gfx_sprite(ctx->gfx,
                   outing_big_cloud_picture((float)outing->progress / (float)outing->needed),
                   sprite);
        break;
    default:
        outing_draw_token(match, ctx, int_min(outing->progress, outing->needed - 1), sprite);
    }
}

static Rect draw_capsule(const Match *match, Context *ctx, int which, float x, float width) {
    const Rect capsule = rect_around(x, CAPSULE_Y, width, CAPSULE_HEIGHT);
    gfx_panel(ctx->gfx, "estrellitas/capsule", capsule,
              0.12F * arch(((const EstrellitasView *)match->view)->bumps[which]), WHITE);
    return capsule;
}

static void draw_label(Gfx *gfx, Phrase text, float x, float width) {
    text_draw(gfx, text.text,
              (Text){.x = x, .y = CAPSULE_Y, .size = 22, .width = width, .shadow = 0x3a106080});
}

// A word is spelt out, with what is still to come in shade.
static void draw_word(const Match *match, Context *ctx, Rect capsule) {
    const Outing *outing = outing_of(match);
    const float pitch = fminf(44, (capsule.w - 12) / (float)outing->needed);
    for (int i = 0; i < outing->needed; i++) {
        outing_draw_token(
            match, ctx, i,
            (Sprite){
                .x = rect_centre(capsule).x + pitch * ((float)i - (float)(outing->needed - 1) / 2),
                .y = CAPSULE_Y,
                .width = pitch,
                .grow = i == outing->progress ? 0.35F + 0.08F * wave((float)match->ticks, 40) : 0,
                .fade = i > outing->progress ? 0.55F : 0});
    }
}

static void draw_goal(const Match *match, Context *ctx, Rect capsule) {
    const Outing *outing = outing_of(match);
    const Plan *plan = plan_of(match);
    if (plan->goal == GOAL_WORD) {
        draw_word(match, ctx, capsule);
        return;
    }
    const bool is_storm = plan->goal == GOAL_STORM;
    const float done = is_storm ? (float)outing->ticks / (float)fixed_ticks(plan->time_limit)
                                : (float)outing->progress / (float)outing->needed;
    const Rect bar = {capsule.x + 54, CAPSULE_Y - 13, capsule.w - 66, 26};
    gfx_panel(ctx->gfx, "shell/pill", bar, 0, 0x2a0f5080);
    if (done > 0) {
        gfx_panel(ctx->gfx, "shell/pill", (Rect){bar.x, bar.y, mix(bar.h, bar.w, done), bar.h}, 0,
                  0xf03f9bff);
    }
    outing_draw_wanted(match, ctx, (Point){capsule.x + 27, CAPSULE_Y}, 54);
    if (plan->goal != GOAL_NUMBERS && plan->goal != GOAL_COUNTDOWN) {
        text_draw(ctx->gfx,
                  (is_storm ? phrase("⭐ %d", (int)outing->stars)
                            : phrase("%d/%d", (int)outing->progress, (int)outing->needed))
                      .text,
                  (Text){.x = rect_centre(bar).x,
                         .y = CAPSULE_Y,
                         .size = 18,
                         .width = bar.w,
                         .shadow = 0x3a106080});
    }
}

static void draw_rival(const Match *match, Context *ctx, int seat, Rect capsule) {
    const Bag *bag = &outing_of(match)->bags[seat];
    const float side = seat ? -1.0F : 1.0F;
    const float x = rect_centre(capsule).x;
    gfx_sprite(ctx->gfx, outing_bag_picture(seat, "").text,
               (Sprite){.x = x - side * (capsule.w / 2 - 26), .y = CAPSULE_Y - 2, .width = 46});
    draw_label(ctx->gfx, phrase("%d", (int)bag->points), x + side * 2, 48);
    for (int i = 0; i < ROUNDS_TO_WIN; i++) {
        gfx_sprite(ctx->gfx, "estrellitas/crown",
                   (Sprite){.x = x + side * (capsule.w / 2 - 22),
                            .y = CAPSULE_Y - 9 + 18 * (float)i,
                            .width = 23,
                            .tint = i < outing_of(match)->series.wins[seat] ? WHITE : 0x2a0f5060});
    }
}

void outing_draw_hud(const Match *match, Context *ctx, Space space) {
    const Outing *outing = outing_of(match);
    const Phrase clock =
        phrase("⏱️ %d", (int)seconds_from_ticks(outing_ticks_left(outing, plan_of(match))));
    const float middle = space.w / 2;
    const float spread = fminf(middle - EDGE, 300);
    gfx_push(ctx->gfx, space);
    if (outing->mode == OUTING_VERSUS) {
        const float width = fminf(150, spread - SMALL_WIDTH / 2.0F - 6);
        draw_rival(match, ctx, 0,
                   draw_capsule(match, ctx, CAPSULE_SCORE, middle - spread + width / 2, width));
        draw_rival(match, ctx, 1,
                   draw_capsule(match, ctx, CAPSULE_LIVES, middle + spread - width / 2, width));
        draw_capsule(match, ctx, CAPSULE_TIME, middle, SMALL_WIDTH);
        draw_label(ctx->gfx, clock, middle, SMALL_WIDTH - 10);
    } else {
        const float side = spread - SMALL_WIDTH / 2.0F;
        draw_capsule(match, ctx, CAPSULE_LIVES, middle - side, SMALL_WIDTH);
        draw_label(ctx->gfx, phrase("💖 %d", (int)outing->lives), middle - side, SMALL_WIDTH - 10);
        draw_goal(match, ctx,
                  draw_capsule(match, ctx, CAPSULE_SCORE, middle,
                               fminf(220, 2 * (spread - SMALL_WIDTH - 6))));
        draw_capsule(match, ctx, CAPSULE_TIME, middle + side, SMALL_WIDTH);
        draw_label(ctx->gfx, clock, middle + side, SMALL_WIDTH - 10);
    }
    gfx_pop(ctx->gfx);
}

static Phrase banner_text(const Outing *outing, const Context *ctx) {
    if (outing->mode == OUTING_JOURNEY) {
        return phrase(
            "%s", tr(ctx, outing->phase == ROUND_WON ? "estrellitas.hooray" : "estrellitas.oops"));
    }
    if (outing->phase == ROUND_READY) {
        return lang_count(&ctx->lang, "estrellitas.round", outing->series.round);
    }
    return outing->series.latest_winner
               ? phrase("%d - %d", (int)outing->bags[0].points, (int)outing->bags[1].points)
               : phrase("%s", tr(ctx, "estrellitas.draw"));
}

void outing_draw_banner(const Match *match, Context *ctx) {
    const Outing *outing = outing_of(match);
    if (outing->phase == ROUND_PLAYING || outing->finished) {
        return;
    }
    const float arrived = ease_back(progress((float)outing->phase_ticks + ctx->blend, 0, 18));
    Text banner = banner_style;
    banner.x = OUTING_WIDTH / 2.0F;
    banner.y = 250;
    banner.width = OUTING_WIDTH - 40;
    banner.grow = arrived - 1;
    text_draw(ctx->gfx, banner_text(outing, ctx).text, banner);
    if (outing->mode != OUTING_VERSUS || outing->series.latest_winner == 0) {
        return;
    }
    if (outing->phase == ROUND_WON) {
        gfx_sprite(ctx->gfx, "estrellitas/crown",
                   (Sprite){.x = fixed_to_float(outing->bags[outing->series.latest_winner - 1].x),
                            .y = OUTING_BAG_Y - 116,
                            .width = 84,
                            .grow = arrived - 1});
    } else {
        banner.x = clamp(fixed_to_float(outing->bags[2 - outing->series.latest_winner].x), 150,
                         OUTING_WIDTH - 150);
        banner.y = OUTING_BAG_Y - 110;
        banner.size = 28;
        banner.width = 300;
        text_draw(ctx->gfx, tr(ctx, "estrellitas.helped"), banner);
    }
}
