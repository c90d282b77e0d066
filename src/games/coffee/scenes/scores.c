// The shell's score screen in this game's art. In attract mode and after a run it is only shown.
#include "engine/motion.h"
#include "games/coffee/scenes/scenes.h"
#include "shell/keeping/entries.h"
#include "shell/tables/score_screen.h"
#include "shell/widgets/toolbar.h"

enum { SHOWN_TICKS = 10 * TICKS_PER_SECOND };

static const Rect FRAME = {6, 28, 308, 208};
static const Rect FIRST_ROW = {12, 35, 296, 16};

static void enter(void *self, Context *ctx) {
    score_screen_enter(self, ctx);
    audio_music(ctx->audio, "coffee/title");
}

static Next tick(void *self, Context *ctx) {
    ScoreScreen *screen = self;
    Menu *menu = &screen->menu;
    menu->shape =
        (MenuShape){.space = coffee_canvas_space(ctx, MENU_HEIGHT), .first_row = FIRST_ROW};
    menu->frozen = screen->arrival.reason != ARRIVED_BY_CHOICE;
    if (menu->frozen) {
        score_screen_tick(screen, ctx);
        return coffee_page_tick(ctx, screen->arrival, SHOWN_TICKS);
    }
    const Next tools = toolbar_tick(ctx, 0, 0);
    const bool back = coffee_back_button(ctx);
    const Next next = next_or(score_screen_tick(screen, ctx), tools);
    return back || next.kind == NEXT_CLOSE ? go_to(&coffee_title_scene, TRANSITION_FADE) : next;
}

// Rows slide in by turns from either side.
static void draw_row(const ScoreScreen *screen, Context *ctx, int place) {
    static const Colour medals[] = {YELLOW, WHITE, ORANGE};
    Gfx *gfx = ctx->gfx;
    const Score *score = scores_at(ctx->scores, &screen->table, place);
    const float away = 320 * (1 - ease_out(progress(scene_time(ctx), 12 + 3 * (float)place, 24)));
    Rect row = menu_row_rect(&screen->menu, screen->first_entry + place);
    row.x += roundf(place % 2 ? away : -away);
    Text text = {.x = row.x + 24,
                 .y = rect_centre(row).y - 1,
                 .font = FONT,
                 .align = ALIGN_RIGHT,
                 .unchecked = true,
                 .colour = place < COUNT_OF(medals) ? medals[place] : SKY_BLUE,
                 .shadow = INK,
                 .fade = score ? 0 : 0.3F};
    if (score && entries_include(ctx->entries, score)) {
        gfx_fill(gfx, rect_grown(row, -1),
                 colour_alpha(RED, 0.55F + 0.2F * wave(scene_time(ctx), 50)));
    }
    text_draw(gfx, phrase("%d.", place + 1).text, text);
    text.x = row.x + 188;
    text_draw(gfx, score ? phrase("%d", (int)score->score).text : "-", text);
    text.x = row.x + 30;
    text.align = ALIGN_LEFT;
    text_draw(gfx, score && score->name[0] ? score->name : "· · ·", text);
    if (!score) {
        return;
    }
    const bool slowed = score->speed < 100 && ctx->age % 180 >= 90;
    const Rect pencil = menu_pencil_rect(row);
    text_draw(gfx,
              slowed ? lang_count(&ctx->lang, "coffee.slowed", score->speed).text : score->date,
              (Text){.x = screen->menu.frozen ? row.x + row.w - 8 : pencil.x - 4,
                     .y = text.y,
                     .font = FONT,
                     .align = ALIGN_RIGHT,
                     .unchecked = true,
                     .colour = GREY});
    if (!screen->menu.frozen) {
        coffee_label(gfx, "✏", rect_centre(pencil).x, text.y, 0, CREAM);
        coffee_label(gfx, score->file.replay[0] ? "▶" : "", row.x + row.w - 7, text.y, 0, CREAM);
    }
}

// In place of an empty table: a podium that is waiting for somebody.
static void draw_invitation(Context *ctx) {
    static const struct {
        Rect rect;
        Colour colour;
        const char *label;
    } steps[] = {{.rect = {134, 128, 52, 48}, .colour = YELLOW, .label = "1"},
                 {.rect = {82, 146, 52, 30}, .colour = GREY, .label = "2"},
                 {.rect = {186, 154, 52, 22}, .colour = ORANGE, .label = "3"}};
    Gfx *gfx = ctx->gfx;
    for (int i = 0; i < COUNT_OF(steps); i++) {
        const Rect step = steps[i].rect;
        gfx_fill(gfx, rect_grown(step, 1), INK);
        gfx_fill(gfx, step, colour_mix(steps[i].colour, NIGHT, 0.45F));
        gfx_fill(gfx, (Rect){step.x, step.y, step.w, 4}, steps[i].colour);
        coffee_label(gfx, steps[i].label, rect_centre(step).x, step.y + 13, 0, WHITE);
        if (i > 0) {
            coffee_draw_victory(gfx, i - 1, rect_centre(step).x, step.y - 1, ctx->age);
        }
    }
    coffee_heading(gfx, "?", 160, 106 + 3 * wave(scene_time(ctx), 70));
    text_draw(gfx, tr(ctx, "shell.no_scores"),
              (Text){.x = 160, .y = 194, .font = FONT, .width = 270, .lines = 2, .colour = CREAM});
}

static void draw(const void *self, Context *ctx) {
    const ScoreScreen *screen = self;
    const Menu *menu = &screen->menu;
    Gfx *gfx = ctx->gfx;
    const Phrase title = scores_title(ctx->scores, &ctx->lang, &screen->table);
    coffee_menu_begin(ctx, tr(ctx, "shell.scores"));
    gfx_panel(gfx, "coffee/frame", FRAME, 0, WHITE);
    if (!menu->frozen && ctx->input.device != DEVICE_TOUCH) {
        gfx_fill(gfx, menu_row_rect(menu, menu->focus),
                 colour_alpha(0x2f7fe8ff, 0.5F + 0.12F * wave(scene_time(ctx), 50)));
    }
    coffee_label(gfx, menu->frozen ? title.text : phrase("◀ %s ▶", title.text).text, 160,
                 rect_centre(FIRST_ROW).y - 1, 290, CREAM);
    if (scores_at(ctx->scores, &screen->table, 0)) {
        for (int place = 0; place < SCORE_TABLE_SIZE; place++) {
            draw_row(screen, ctx, place);
        }
    } else {
        draw_invitation(ctx);
    }
    if (!menu->frozen) {
        const int last = menu->count - 1;
        coffee_label(gfx, phrase("%s ▶", menu->rows[last].label).text, 160,
                     rect_centre(menu_row_rect(menu, last)).y - 1, 290, SKY_BLUE);
    }
    coffee_menu_end(ctx);
}

const SceneType coffee_scores_scene = {.name = "coffee-scores",
                                       SCENE_STATE(ScoreScreen, arrival),
                                       .enter = enter,
                                       .tick = tick,
                                       .draw = draw};
