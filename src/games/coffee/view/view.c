// Puts the layers of the picture in order, and adds the messages that cross it.
#include "games/coffee/view/view.h"

#include "engine/motion.h"

enum { SLIDE_TICKS = 22 };

// A message swoops in from one side and, unless it is to stay, out by the other.
static float swoop(float ticks, float leaves_at, float side) {
    const float arrived = ease_back(progress(ticks, 0, SLIDE_TICKS));
    const float left = progress(ticks, leaves_at, SLIDE_TICKS);
    return CANVAS_WIDTH * (0.5F + side * (1 - arrived) - side * left * left);
}

static void draw_banner(const Session *session, Context *ctx) {
    const CoffeeView *view = session->view;
    const int stage = coffee_state(session)->stage + 1;
    Phrase heading = phrase("GAME OVER");
    Phrase caption = {""};
    float leaves_at = INFINITY;
    if (view->banner == BANNER_READY || view->banner == BANNER_STAGE) {
        heading = view->banner == BANNER_READY ? phrase("%s", tr(ctx, "coffee.ready"))
                                               : lang_count(&ctx->lang, "coffee.stage", stage);
        caption = phrase("%s", tr(ctx, phrase("coffee.stage_%d", stage).text));
        leaves_at = 90;
    } else if (view->banner == BANNER_COMPLETED) {
        heading = phrase("%s", tr(ctx, "coffee.completed"));
        caption =
            lang_count(&ctx->lang, "coffee.bonus", coffee_tuning(session)->player.completion_bonus);
    }
    const float ticks = (float)view->banner_ticks + ctx->blend;
    if (view->banner != BANNER_NONE && ticks < leaves_at + SLIDE_TICKS) {
        coffee_heading(ctx->gfx, heading.text, swoop(ticks, leaves_at, -1),
                       66 + 2 * wave(ticks, 60));
        text_draw(ctx->gfx, caption.text,
                  (Text){swoop(ticks - 6, leaves_at - 6, 1), 88, .font = FONT,
                         .width = CANVAS_WIDTH, .outline = INK});
    }
}

// Until the first balloons are real, each player's keys hang over their head.
static void draw_keys(const Session *session, Context *ctx) {
    const Coffee *game = coffee_state(session);
    const int playing = game->phase == PHASE_PLAYING ? game->phase_ticks : 0;
    if (session->mode != SESSION_LIVE || ctx->input.device == DEVICE_TOUCH ||
        game->phase < PHASE_READY || game->phase > PHASE_PLAYING ||
        playing > 2 * TICKS_PER_SECOND) {
        return;
    }
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (game->players[seat].life != LIFE_ALIVE) {
            continue;
        }
        const Phrase keys =
            phrase("%s: %s\n%s: %s", tr(ctx, "coffee.move"), coffee_keys(ctx, seat, false).text,
                   tr(ctx, "coffee.fire"), coffee_keys(ctx, seat, true).text);
        text_draw(ctx->gfx, keys.text,
                  (Text){seat == 0 ? 84 : 236, real(coffee_floor(coffee_tuning(session))) - 84,
                         .font = FONT, .outline = INK});
    }
}

// With no one left playing, the countdown is the thing to look at.
static void draw_last_chance(const Session *session, Context *ctx) {
    const Player *players = coffee_state(session)->players;
    int32_t ticks = 0;
    for (const Player *player = players; player < players + MAX_PLAYERS; player++) {
        if (player->life == LIFE_ENTERING || player->life == LIFE_ALIVE) {
            return;
        }
        ticks = player->life == LIFE_CONTINUE ? int_max(ticks, player->life_ticks) : ticks;
    }
    if (ticks > 0 && !session_is_demo(session)) {
        const float x = CANVAS_WIDTH / 2.0F;
        coffee_heading(ctx->gfx, tr(ctx, "coffee.continue_question"), x, 52);
        gfx_push(ctx->gfx, (Space){x, 92 - 6 * progress((float)(ticks % TICKS_PER_SECOND), 52, 8),
                                   .scale = 2});
        coffee_heading(ctx->gfx, phrase("%d", (int)seconds_from_ticks(ticks)).text, 0, 0);
        gfx_pop(ctx->gfx);
        if (session->mode == SESSION_LIVE && !input_is_pointing(&ctx->input)) {
            const Phrase start = prompt_for(ctx, players[0].life != LIFE_CONTINUE, CONTROL_START);
            text_draw(ctx->gfx, phrase("%s %s", tr(ctx, "coffee.press"), start.text).text,
                      (Text){x, 130, .font = FONT, .colour = YELLOW, .outline = INK});
        }
    }
}

void coffee_draw_game(const Session *session, Context *ctx) {
    Gfx *gfx = ctx->gfx;
    const CoffeeView *view = session->view;
    const CoffeeTuning *tuning = coffee_tuning(session);
    const Rect field = {0, 0, CANVAS_WIDTH, (float)(coffee_height(tuning) - SCOREBOARD_HEIGHT)};
    const Space shaken = effects_shaken(&view->effects);
    if (shaken.x != 0 || shaken.y != 0) {
        gfx_fill(gfx, field, INK);
    }
    gfx_push(gfx, shaken);
    coffee_draw_scenery(gfx, (Scenery){int_max(1, view->scenery), view->day, view->parallax,
                                       (float)session->ticks, real(coffee_floor(tuning)),
                                       tuning->layout.light_colour});
    effects_draw_squares(gfx, field, view->curtain, NIGHT);
    gfx_fill(gfx, field, colour_alpha(NIGHT, 0.55F * view->dim));
    particles_draw(&view->props, gfx, ctx->blend);
    coffee_draw_items(session, ctx);
    coffee_draw_balloons(session, ctx);
    coffee_draw_tabe(session, ctx);
    coffee_draw_players(session, ctx);
    coffee_draw_bullets(session, ctx);
    particles_draw(&view->sparks, gfx, ctx->blend);
    gfx_pop(gfx);
    draw_banner(session, ctx);
    draw_keys(session, ctx);
    draw_last_chance(session, ctx);
    coffee_draw_scoreboard(session, ctx);
    effects_draw_flash(&view->effects, gfx, field);
}

void coffee_view_draw(const Session *session, Context *ctx, Rect area) {
    const int height = coffee_height(coffee_tuning(session));
    if (session->mode == SESSION_PREVIEW) {
        gfx_canvas_begin(ctx->gfx, CANVAS_WIDTH, height);
        coffee_draw_game(session, ctx);
        gfx_canvas_end(ctx->gfx, area);
    } else {
        coffee_canvas_begin(ctx, height, true);
        coffee_draw_game(session, ctx);
        coffee_canvas_end(ctx, height);
    }
}
