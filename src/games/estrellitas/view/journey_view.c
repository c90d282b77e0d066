// How a level looks and sounds, in `journey`, `encore` or `daily`. Its capsules show its goal by
// picture.
#include "games/estrellitas/view/outing_view.h"

#include "engine/motion.h"

enum { CAPSULE_Y = HUD_HEIGHT - 22, SMALL_WIDTH = 84 };

void outing_draw_wanted(const Match *match, const Media *media, Point at, float size) {
    const Plan *plan = plan_of(match);
    const Outing *outing = outing_of(match);
    const Sprite sprite = {.x = at.x, .y = at.y, .width = size};
    switch (plan->goal) {
    case GOAL_STARS: // Three colours, since one would mean only that one.
        for (int colour = 2; colour >= 0; colour--) {
            const float aside = colour == 0 ? 0 : (float)(2 * colour - 3);
            gfx_sprite(media->gfx, estrellitas_star_picture(colour),
                       (Sprite){.x = at.x + 0.22F * size * aside,
                                .y = at.y + size * (colour == 0 ? -0.12F : 0.14F),
                                .width = 0.66F * size});
        }
        break;
    case GOAL_COLOUR:
        estrellitas_draw_marked_star(media->gfx, wanted_colour(outing, plan), sprite);
        break;
    case GOAL_SHOOTING:
        gfx_sprite(
            media->gfx, "estrellitas/shooting-star",
            (Sprite){
                .x = at.x - size / 8, .y = at.y + size / 8, .width = 1.3F * size, .angle = 0.125F});
        break;
    case GOAL_CONSTELLATION:
        gfx_sprite(media->gfx, "estrellitas/star-big", sprite);
        break;
    case GOAL_STORM:
        gfx_sprite(media->gfx, "estrellitas/cloud",
                   (Sprite){.x = at.x, .y = at.y, .width = 0.9F * size});
        text_draw(media->gfx, "✖",
                  (Text){.x = at.x, .y = at.y, .size = 0.8F * size, .colour = 0xf02040ff});
        break;
    case GOAL_CHEER:
        outing_boss_draw_portrait(media->gfx, outing->boss.kind, outing_boss_mood(match), sprite);
        break;
    case GOAL_JUGGLE:
        gfx_sprite(media->gfx, "estrellitas/ball", sprite);
        break;
    default:
        outing_draw_token(match, media, int_min(outing->progress, outing->needed - 1), sprite);
    }
}

// A word is spelt out, with what is still to come in shade.
static void draw_word(const Match *match, const Media *media, Rect capsule) {
    const Outing *outing = outing_of(match);
    const float pitch = fminf(44, (capsule.w - 12) / (float)outing->needed);
    for (int i = 0; i < outing->needed; i++) {
        outing_draw_token(
            match, media, i,
            (Sprite){
                .x = rect_centre(capsule).x + pitch * ((float)i - (float)(outing->needed - 1) / 2),
                .y = CAPSULE_Y,
                .width = pitch,
                .grow = i == outing->progress ? 0.35F + 0.08F * wave((float)match->ticks, 40) : 0,
                .fade = i > outing->progress ? 0.55F : 0});
    }
}

static void draw_goal(const Match *match, const Media *media, Rect capsule) {
    const Outing *outing = outing_of(match);
    const Plan *plan = plan_of(match);
    if (plan->goal == GOAL_WORD) {
        draw_word(match, media, capsule);
        return;
    }
    const bool is_storm = plan->goal == GOAL_STORM;
    const float done = is_storm ? (float)outing->ticks / (float)fixed_ticks(plan->time_limit)
                                : (float)outing->progress / (float)outing->needed;
    const Rect bar = {capsule.x + 54, CAPSULE_Y - 13, capsule.w - 66, 26};
    gfx_panel(media->gfx, "shell/pill", bar, 0, 0x2a0f5080);
    if (done > 0) {
        gfx_panel(media->gfx, "shell/pill", (Rect){bar.x, bar.y, mix(bar.h, bar.w, done), bar.h}, 0,
                  0xf03f9bff);
    }
    outing_draw_wanted(match, media, (Point){capsule.x + 27, CAPSULE_Y}, 54);
    if (plan->goal != GOAL_NUMBERS && plan->goal != GOAL_COUNTDOWN) {
        text_draw(media->gfx,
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

// Where stars call the next thing that is wanted, a bar under the goal fills as it draws near.
static void draw_wait(const Match *match, Gfx *gfx, Rect capsule) {
    const Plan *plan = plan_of(match);
    const Rect bar = {capsule.x + 20, capsule.y + capsule.h + 2, capsule.w - 40, 8};
    const float left = progress((float)outing_of(match)->goal_rest, 0.5F * TICKS_PER_SECOND,
                                (float)outing_goal_wait(outing_of(match), plan));
    if (plan->hurry > 0) {
        gfx_panel(gfx, "shell/pill", bar, 0, 0x2a0f5080);
        gfx_panel(gfx, "shell/pill", (Rect){bar.x, bar.y, mix(bar.w, bar.h, left), bar.h}, 0, GOLD);
    }
}

Hud journey_hud(const Match *match, Space window) {
    const Outing *outing = outing_of(match);
    float spread;
    const Space space = outing_hud_space(window, &spread);
    const float side = spread - SMALL_WIDTH / 2.0F;
    return (Hud){
        .space = space,
        .list = {[CAPSULE_SCORE] = {.key = "shell.goal_word",
                                    .rect = estrellitas_capsule(
                                        space.w / 2, fminf(220, 2 * (spread - SMALL_WIDTH - 6))),
                                    .value = outing->progress},
                 [CAPSULE_LIVES] = {.key = "shell.lives_word",
                                    .rect = estrellitas_capsule(space.w / 2 - side, SMALL_WIDTH),
                                    .value = outing->lives},
                 [CAPSULE_TIME] = {
                     .key = "shell.time_word",
                     .rect = estrellitas_capsule(space.w / 2 + side, SMALL_WIDTH),
                     .value = seconds_from_ticks(outing_ticks_left(outing, plan_of(match)))}}};
}

void journey_draw_hud(const Match *match, const Media *media, const Hud *hud) {
    estrellitas_draw_capsule(match, media->gfx, hud, CAPSULE_LIVES,
                             phrase("💖 %d", (int)hud->list[CAPSULE_LIVES].value).text);
    estrellitas_draw_capsule(match, media->gfx, hud, CAPSULE_TIME,
                             phrase("⏱️ %d", (int)hud->list[CAPSULE_TIME].value).text);
    estrellitas_draw_capsule(match, media->gfx, hud, CAPSULE_SCORE, NULL);
    draw_goal(match, media, hud->list[CAPSULE_SCORE].rect);
    draw_wait(match, media->gfx, hud->list[CAPSULE_SCORE].rect);
}

void journey_draw_play(const Match *match, const Media *media) {
    const Plan *plan = plan_of(match);
    outing_draw_weather(match, media);
    if (plan->goal == GOAL_CONSTELLATION) {
        outing_draw_constellation(match, media->gfx, outing_of(match)->progress,
                                  outing_time(match, media), outing_stretch(match, media));
    } else if (plan->goal == GOAL_CHEER) {
        outing_boss_draw(match, media);
    }
    outing_draw_play(match, media, ALL_SEATS, DROP_TOP);
}

// Bosses that come in a row each bring their own sky.
static void draw_field(const Match *match, const Media *media, Rect area) {
    const Outing *outing = outing_of(match);
    const Plan *plan = plan_of(match);
    const bool follows_boss = plan->bosses > 1 && outing_boss_music(match);
    gfx_push(media->gfx,
             outing_draw_sky(match, media, area, follows_boss ? outing->boss.kind : plan->sky));
    journey_draw_play(match, media);
    outing_draw_banner(
        match, media,
        tr(media, outing->phase == ROUND_WON ? "estrellitas.hooray" : "estrellitas.oops"));
    gfx_pop(media->gfx);
}

void journey_view_tick(Match *match, const Media *media) {
    for (const Event *event = match->news.list; event < match->news.list + match->news.count;
         event++) {
        if (event->type == ESTRELLITAS_HURT && !outing_of(match)->is_gentle) {
            ((EstrellitasView *)match->view)->bumps[CAPSULE_LIVES] = 1;
            outing_add_label(match, event, "%d 💖", -1);
        }
    }
    outing_view_tick(match, media);
}

static const char *journey_music(const Match *match) {
    static const char *const tunes[SKIES] = {"estrellitas/theme", "estrellitas/world2",
                                             "estrellitas/world3", "estrellitas/world4"};
    return tunes[plan_of(match)->sky - 1];
}

static const char *own_word(const Match *match) {
    return ((const EstrellitasTuning *)(const void *)&match->run.tuning)->word;
}

#define LEVEL_VIEW                                                                                 \
    .tick = journey_view_tick, .draw_field = draw_field, .hud = journey_hud,                       \
    .draw_hud = journey_draw_hud

const ModeView journey_view = {LEVEL_VIEW, .music = journey_music};
const ModeView outing_encore_view = {LEVEL_VIEW, .tune = "estrellitas/encore"};
const ModeView outing_daily_view = {LEVEL_VIEW, .tune = "estrellitas/daily"};
const ModeView outing_custom_view = {LEVEL_VIEW, .music = journey_music, .word = own_word};
