// The scoreboard: a panel for each player, and between them the stage, its power and the hi-score.
#include "games/coffee/view/view.h"
#include "shell/keeping/entries.h"
#include "shell/play/naming.h"

enum { PANEL_WIDTH = 106, PANEL_HEIGHT = 34, BORDER = 3, FACE_WIDTH = 26, POWER_WIDTH = 84 };
enum { FACE_NORMAL, FACE_HURT, FACE_HAPPY };

static Rect panel_rect(const Match *match, int seat) {
    const int top = coffee_height(coffee_tuning(match)) - SCOREBOARD_HEIGHT + BORDER;
    return (Rect){seat == 0 ? BORDER : CANVAS_WIDTH - BORDER - PANEL_WIDTH, (float)top, PANEL_WIDTH,
                  PANEL_HEIGHT};
}

static void draw_lines(Gfx *gfx, Rect area, const char *upper, Colour colour, const char *lower) {
    const float x = rect_centre(area).x;
    coffee_label(gfx, upper, x, area.y + 9, area.w, colour);
    coffee_label(gfx, lower, x, area.y + 23, area.w, WHITE);
}

// The wheel goes on the upper line, so that the lower has room for the longest name.
static void draw_naming(const Match *match, Context *ctx, int seat, Rect panel) {
    Gfx *gfx = ctx->gfx;
    const SeatNaming *naming = &ctx->naming->seats[seat];
    const NameEntry *entry = &naming->entry;
    const bool listens = entry->unrest_ticks == 0;
    const bool has_wheel = !naming->waits && (!naming->types || ctx->input.device == DEVICE_PAD);
    const Phrase place =
        lang_count(&ctx->lang, "coffee.place", ctx->entries->placings[seat].place + 1);
    const Text name = {.x = rect_centre(panel).x,
                       .y = panel.y + 23,
                       .font = FONT,
                       .unchecked = true,
                       .colour = listens ? WHITE : 0x7d7a96ff};
    const float width = text_width(gfx, entry->text, name);
    const float top = panel.y + 9;
    coffee_label(gfx, place.text, has_wheel ? panel.x + 36 : name.x, top, 0, YELLOW);
    if (entry->offered && listens) {
        gfx_fill(gfx, rect_around(name.x, name.y + 0.5F, width + 4, 11), 0x2f7fe8ff);
    } else if (listens && blink(match->ticks, 30)) {
        gfx_fill(gfx, (Rect){floorf(name.x + width / 2), name.y + 3, 5, 1}, YELLOW);
    }
    text_draw(gfx, entry->text[0] || listens ? entry->text : "· · ·", name);
    if (has_wheel && listens) {
        gfx_fill(gfx, rect_around(panel.x + 87, top + 0.5F, 13, 11),
                 blink(match->ticks, 30) ? YELLOW : ORANGE);
        text_draw(gfx, name_entry_wheel(entry),
                  (Text){.x = panel.x + 88, .y = top, .font = FONT, .colour = INK});
        coffee_label(gfx, "◀", panel.x + 76, top, 0, GREY);
        coffee_label(gfx, "▶", panel.x + 100, top, 0, GREY);
    }
}

static void draw_face(const Match *match, Gfx *gfx, int seat, Rect panel) {
    const Coffee *game = coffee_state(match);
    const Player *player = &game->players[seat];
    const bool down =
        player->life >= LIFE_DYING || ((const CoffeeView *)match->view)->players[seat].hurt > 0;
    const int mood =
        game->phase == PHASE_COMPLETED || player->powered > 0 ? FACE_HAPPY : FACE_NORMAL;
    gfx_sprite(gfx, coffee_hero(seat, "-face").text,
               (Sprite){.x = seat == 0 ? panel.x + 14 : panel.x + panel.w - 14,
                        .y = panel.y + 18,
                        .tint = player->life == LIFE_ABSENT ? 0x606080ff : WHITE,
                        .frame = down ? FACE_HURT : mood,
                        .flip = seat == 1});
}

static void draw_panel(const Match *match, Context *ctx, int seat) {
    Gfx *gfx = ctx->gfx;
    const Coffee *game = coffee_state(match);
    const Player *player = &game->players[seat];
    const PlayerView *view = &((const CoffeeView *)match->view)->players[seat];
    const Colour accent = coffee_tuning(match)->layout.text_colour;
    const Rect panel = panel_rect(match, seat);
    const Rect words = {panel.x + (float)(seat == 0 ? FACE_WIDTH : 0), panel.y,
                        panel.w - FACE_WIDTH, panel.h};
    if (match == ctx->play.match && ctx->naming->seats[seat].open) {
        draw_naming(match, ctx, seat, panel);
        return;
    }
    draw_face(match, gfx, seat, panel);
    const Phrase score = phrase("%07d", (int)view->shown_score);
    const int multiplier = player_multiplier(player, coffee_tuning(match));
    const Phrase start = coffee_start_key(ctx, seat);
    const bool lit = blink(match->ticks, 54);
    const bool invited = game->phase <= PHASE_PLAYING && match->role == MATCH_LIVE;
    if (match_is_demo(match)) {
        draw_lines(gfx, words, lit ? "DEMO" : "", accent,
                   player->life == LIFE_ABSENT ? "" : score.text);
    } else if (player->life == LIFE_CONTINUE) {
        const int seconds = seconds_from_ticks(player->life_ticks);
        draw_lines(gfx, words, phrase("%s %d", tr(ctx, "coffee.continue"), seconds).text, accent,
                   lit && ctx->input.device != DEVICE_TOUCH ? start.text : "");
    } else if (player->life == LIFE_OUT && (!invited || match->ticks % 240 < 132)) {
        draw_lines(gfx, words, "GAME OVER", RED, score.text);
    } else if (player->life == LIFE_ABSENT || player->life == LIFE_OUT) {
        const bool calls =
            lit && invited && (ctx->input.device != DEVICE_TOUCH || pads_any(&ctx->input.pads));
        draw_lines(gfx, words, calls ? tr(ctx, "coffee.press") : "", WHITE,
                   calls ? start.text : "");
    } else {
        draw_lines(
            gfx, words,
            phrase("%s ×%d.%d", coffee_hero_names[seat], multiplier / 10, multiplier % 10).text,
            accent, score.text);
    }
}

Phrase coffee_clock(int32_t seconds) {
    return phrase("%d:%02d", (int)seconds / 60, (int)seconds % 60);
}

static void draw_bar(Gfx *gfx, float top, float filled, Colour colour, Colour gleam) {
    const Rect bar = rect_around(CANVAS_WIDTH / 2.0F, top + 20, POWER_WIDTH, 6);
    gfx_fill(gfx, bar, INK);
    gfx_fill(gfx, (Rect){bar.x + 1, bar.y + 1, (bar.w - 2) * filled, 4}, colour);
    gfx_fill(gfx, (Rect){bar.x + 1, bar.y + 1, (bar.w - 2) * filled, 2}, gleam);
}

static int32_t record_for(const Match *match, const Context *ctx) {
    const ScoreTable table = score_table_of_run(&match->run);
    const Score *best = scores_at(ctx->scores, &table, 0);
    return int_max(best ? best->score : 0, match->role == MATCH_LIVE ? match->run.status.score : 0);
}

// The bar is the boss's health. With no boss, it is a level's time, or the way to the next boss.
// Below it, a level counts down first to its par, for the star, and then to its limit.
static void draw_room_middle(const Match *match, Context *ctx, float top) {
    Gfx *gfx = ctx->gfx;
    const CoffeeTuning *tuning = coffee_tuning(match);
    const Room *room = &coffee_state(match)->room;
    const float x = CANVAS_WIDTH / 2.0F;
    const int32_t to_par = fixed_ticks(tuning->level.par) - room->ticks;
    const int32_t to_limit = int_max(0, fixed_ticks(tuning->level.time_limit) - room->ticks);
    float filled =
        (float)(room->wave % tuning->endless.boss_every) / (float)tuning->endless.boss_every;
    if (coffee_state(match)->mode == MODE_STORY) {
        const Phrase number = phrase("%d-%d", (int)(room->level - 1) / LEVELS_A_SCENERY + 1,
                                     (int)(room->level - 1) % LEVELS_A_SCENERY + 1);
        const Phrase clock = coffee_clock(seconds_from_ticks(to_par >= 0 ? to_par : to_limit));
        filled = (float)to_limit / (float)fixed_ticks(tuning->level.time_limit);
        coffee_label(gfx, number.text, x, top + 9, 90, tuning->layout.text_colour);
        coffee_label(gfx, phrase("%s%s", to_par >= 0 ? "★ " : "", clock.text).text, x, top + 30, 90,
                     to_par >= 0 ? YELLOW : GREY);
    } else {
        coffee_label(gfx, lang_count(&ctx->lang, "coffee.wave", int_max(1, room->wave)).text, x,
                     top + 9, 90, tuning->layout.text_colour);
        coffee_label(gfx, phrase("★ %07d", (int)record_for(match, ctx)).text, x, top + 30, 90,
                     GREY);
    }
    if (room->boss.state != BOSS_ABSENT) {
        draw_bar(gfx, top, (float)room->boss.health / (float)room->boss.full_health, RED,
                 0xffa6c9ff);
    } else {
        draw_bar(gfx, top, filled, 0x2f7fe8ff, SKY_BLUE);
    }
}

static void draw_middle(const Match *match, Context *ctx, float top) {
    Gfx *gfx = ctx->gfx;
    const CoffeeView *view = match->view;
    const float x = CANVAS_WIDTH / 2.0F;
    coffee_label(gfx, lang_count(&ctx->lang, "coffee.stage", coffee_state(match)->stage + 1).text,
                 x, top + 9, 90, coffee_tuning(match)->layout.text_colour);
    draw_bar(gfx, top, view->power, ORANGE, YELLOW);
    coffee_label(gfx, phrase("★ %07d", (int)record_for(match, ctx)).text, x, top + 30, 90, GREY);
}

void coffee_draw_scoreboard(const Match *match, Context *ctx) {
    const CoffeeTuning *tuning = coffee_tuning(match);
    const float top = (float)(coffee_height(tuning) - SCOREBOARD_HEIGHT);
    gfx_sprite(ctx->gfx, "coffee/board",
               (Sprite){.x = CANVAS_WIDTH / 2.0F,
                        .y = top + SCOREBOARD_HEIGHT / 2.0F,
                        .tint = tuning->layout.board_colour});
    draw_panel(match, ctx, 0);
    draw_panel(match, ctx, 1);
    if (coffee_has_rooms(coffee_state(match))) {
        draw_room_middle(match, ctx, top);
    } else {
        draw_middle(match, ctx, top);
    }
}
