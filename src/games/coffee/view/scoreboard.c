// The scoreboard: a panel for each player, and between them the stage, its power and the hi-score.
#include "games/coffee/view/view.h"

enum { PANEL_WIDTH = 106, PANEL_HEIGHT = 34, BORDER = 3, FACE_WIDTH = 26, POWER_WIDTH = 84 };
enum { FACE_NORMAL, FACE_HURT, FACE_HAPPY };

static Rect panel_rect(const Session *session, int seat) {
    const int top = coffee_height(coffee_tuning(session)) - SCOREBOARD_HEIGHT + BORDER;
    return (Rect){seat == 0 ? BORDER : CANVAS_WIDTH - BORDER - PANEL_WIDTH, (float)top, PANEL_WIDTH,
                  PANEL_HEIGHT};
}

static void draw_lines(Gfx *gfx, Rect area, const char *upper, Colour colour, const char *lower) {
    const float x = rect_centre(area).x;
    coffee_label(gfx, upper, x, area.y + 9, area.w, colour);
    coffee_label(gfx, lower, x, area.y + 23, area.w, WHITE);
}

static void draw_naming(const Session *session, Context *ctx, int seat, Rect panel) {
    const NameEntry *name = &((const CoffeeView *)session->view)->players[seat].name;
    const Phrase place = lang_count(&ctx->lang, "coffee.place", ctx->play.placings[seat].place + 1);
    const Phrase text = name_entry_text(name);
    const float y = panel.y + 23;
    coffee_label(ctx->gfx, place.text, rect_centre(panel).x, panel.y + 9, panel.w, YELLOW);
    text_draw(ctx->gfx, phrase("%s%.*s", text.text, NAME_LETTERS - name->length, "________").text,
              (Text){panel.x + 5, y, .font = FONT, .align = ALIGN_LEFT});
    gfx_fill(ctx->gfx, rect_around(panel.x + 87, y + 0.5F, 13, 11),
             blink(session->ticks, 30) ? YELLOW : ORANGE);
    text_draw(ctx->gfx, name_entry_wheel(name),
              (Text){panel.x + 88, y, .font = FONT, .colour = INK});
    coffee_label(ctx->gfx, "◀", panel.x + 76, y, 0, GREY);
    coffee_label(ctx->gfx, "▶", panel.x + 100, y, 0, GREY);
}

static void draw_face(const Session *session, Gfx *gfx, int seat, Rect panel) {
    const Coffee *game = coffee_state(session);
    const Player *player = &game->players[seat];
    const bool down =
        player->life >= LIFE_DYING || ((const CoffeeView *)session->view)->players[seat].hurt > 0;
    const int mood =
        game->phase == PHASE_COMPLETED || player->powered > 0 ? FACE_HAPPY : FACE_NORMAL;
    gfx_sprite(gfx, coffee_hero(seat, "-face").text,
               (Sprite){seat == 0 ? panel.x + 14 : panel.x + panel.w - 14, panel.y + 18,
                        .tint = player->life == LIFE_ABSENT ? 0x606080ff : WHITE,
                        .frame = down ? FACE_HURT : mood, .flip = seat == 1});
}

static void draw_panel(const Session *session, Context *ctx, int seat) {
    Gfx *gfx = ctx->gfx;
    const Coffee *game = coffee_state(session);
    const Player *player = &game->players[seat];
    const PlayerView *view = &((const CoffeeView *)session->view)->players[seat];
    const Colour accent = coffee_tuning(session)->layout.text_colour;
    const Rect panel = panel_rect(session, seat);
    const Rect words = {panel.x + (float)(seat == 0 ? FACE_WIDTH : 0), panel.y,
                        panel.w - FACE_WIDTH, panel.h};
    if (view->naming) {
        draw_naming(session, ctx, seat, panel);
        return;
    }
    draw_face(session, gfx, seat, panel);
    const Phrase score = phrase("%07d", (int)view->shown_score);
    const int multiplier = player_multiplier(player, coffee_tuning(session));
    const Phrase start = coffee_start_key(ctx, seat);
    const bool lit = blink(session->ticks, 54);
    const bool invited = game->phase <= PHASE_PLAYING && session->mode == SESSION_LIVE;
    if (session_is_demo(session)) {
        draw_lines(gfx, words, lit ? "DEMO" : "", accent,
                   player->life == LIFE_ABSENT ? "" : score.text);
    } else if (player->life == LIFE_CONTINUE) {
        const int seconds = seconds_from_ticks(player->life_ticks);
        draw_lines(gfx, words, phrase("%s %d", tr(ctx, "coffee.continue"), seconds).text, accent,
                   lit ? start.text : "");
    } else if (player->life == LIFE_OUT && (!invited || session->ticks % 240 < 132)) {
        draw_lines(gfx, words, "GAME OVER", RED, score.text);
    } else if (player->life == LIFE_ABSENT || player->life == LIFE_OUT) {
        const bool calls =
            lit && invited && (ctx->input.device != DEVICE_TOUCH || SDL_HasGamepad());
        draw_lines(gfx, words, calls ? tr(ctx, "coffee.press") : "", WHITE,
                   calls ? start.text : "");
    } else {
        draw_lines(
            gfx, words,
            phrase("%s ×%d.%d", coffee_hero_names[seat], multiplier / 10, multiplier % 10).text,
            accent, score.text);
    }
}

static void draw_middle(const Session *session, Context *ctx, float top) {
    Gfx *gfx = ctx->gfx;
    const CoffeeView *view = session->view;
    const Run *run = &session->run;
    const float x = CANVAS_WIDTH / 2.0F;
    const ScoreTable table =
        score_table(run->rules, run->options.difficulty, run->options.preset, 0);
    const Score *best = scores_at(&ctx->scores, &table, 0);
    const int32_t record =
        int_max(best ? best->score : 0, session->mode == SESSION_LIVE ? run->status.score : 0);
    const Rect bar = rect_around(x, top + 20, POWER_WIDTH, 6);
    coffee_label(gfx, lang_count(&ctx->lang, "coffee.stage", coffee_state(session)->stage + 1).text,
                 x, top + 9, 90, coffee_tuning(session)->layout.text_colour);
    gfx_fill(gfx, bar, INK);
    gfx_fill(gfx, (Rect){bar.x + 1, bar.y + 1, (bar.w - 2) * view->power, 4}, ORANGE);
    gfx_fill(gfx, (Rect){bar.x + 1, bar.y + 1, (bar.w - 2) * view->power, 2}, YELLOW);
    coffee_label(gfx, phrase("★ %07d", (int)record).text, x, top + 30, 90, GREY);
}

void coffee_draw_scoreboard(const Session *session, Context *ctx) {
    const CoffeeTuning *tuning = coffee_tuning(session);
    const float top = (float)(coffee_height(tuning) - SCOREBOARD_HEIGHT);
    gfx_sprite(ctx->gfx, "coffee/board",
               (Sprite){CANVAS_WIDTH / 2.0F, top + SCOREBOARD_HEIGHT / 2.0F,
                        .tint = tuning->layout.board_colour});
    draw_panel(session, ctx, 0);
    draw_panel(session, ctx, 1);
    draw_middle(session, ctx, top);
}
