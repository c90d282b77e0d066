// The shell's score screen in this game's art. In attract mode and after a run it is only shown.
#include "engine/motion.h"
#include "games/coffee/scenes/scenes.h"
#include "shell/keeping/entries.h"
#include "shell/play/replay_request.h"
#include "shell/tables/score_row.h"
#include "shell/tables/score_screen.h"

enum { SHOWN_TICKS = 10 * TICKS_PER_SECOND, ROW_HEIGHT = 16 };

static void enter(void *self, Context *ctx) {
    score_screen_enter(self, ctx);
    audio_music(ctx->audio, "coffee/title");
}

static void draw_glow(Context *ctx, const UiNode *node) {
    gfx_fill(ctx->gfx, node->rect,
             colour_alpha(0x2f7fe8ff, node->glow * (0.5F + 0.12F * wave(scene_time(ctx), 50))));
}

static void draw_line(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    draw_glow(ctx, node);
    coffee_label(ctx->gfx, node->item.text, rect_centre(node->rect).x,
                 rect_centre(node->rect).y - 1, node->rect.w, node->item.skin->tint);
}

// Rows slide in by turns from either side.
static void draw_row(const void *self, Context *ctx, const UiNode *node) {
    const ScoreScreen *screen = self;
    const int place = node->item.number - 1;
    static const Colour medals[] = {YELLOW, WHITE, ORANGE};
    Gfx *gfx = ctx->gfx;
    const Score *score = scores_at(ctx->scores, &screen->table, place);
    const float away = 320 * (1 - ease_out(progress(scene_time(ctx), 12 + 3 * (float)place, 24)));
    Rect row = node->rect;
    draw_glow(ctx, node);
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

    text_draw(gfx,
              slowed ? lang_count(&ctx->lang, "coffee.slowed", score->speed).text : score->date,
              (Text){.x = row.x + row.w - (node->role == UI_BUTTON ? 12.0F : 8.0F),
                     .y = text.y,
                     .font = FONT,
                     .align = ALIGN_RIGHT,
                     .unchecked = true,
                     .colour = GREY});
    if (node->role == UI_BUTTON && score->file.replay[0]) {
        coffee_label(gfx, "▶", row.x + row.w - 5, text.y, 0, CREAM);
    }
}

// In place of an empty table: a podium that is waiting for somebody.
static void draw_invitation(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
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
    text_draw(gfx, node->item.label,
              (Text){.x = 160, .y = 194, .font = FONT, .width = 270, .lines = 2, .colour = CREAM});
}

static Next declare_places(const ScoreScreen *screen, Context *ctx, bool is_worked) {
    static const Skin entry_skin = {.draw = draw_row, .h = ROW_HEIGHT};
    static const Skin pencil_skin = {.draw = draw_line, .tint = CREAM, .w = 14, .h = ROW_HEIGHT};
    Ui *ui = ctx->ui;
    Next next = STAY;
    if (!scores_at(ctx->scores, &screen->table, 0)) {
        ui_text(ui, (UiItem){NAMED(ctx, "shell.no_scores"), .draw = draw_invitation,
                             .h = SCORE_TABLE_SIZE * ROW_HEIGHT});
        return STAY;
    }
    for (int place = 0; place < SCORE_TABLE_SIZE; place++) {
        const Score *score = scores_at(ctx->scores, &screen->table, place);
        ui_open(ui, (UiItem){.flow = UI_ROW});
        if (score && is_worked) {
            next = next_or(score_screen_entry(screen, ctx, place, &entry_skin, &pencil_skin), next);
        } else {
            ui_text(ui, (UiItem){.id = "entry",
                                 .number = place + 1,
                                 .label = score ? score_row_words(ctx, score, place).text : NULL,
                                 .skin = &entry_skin});
        }
        ui_close(ui);
    }
    return next;
}

static Next tick(void *self, Context *ctx) {
    static const Skin frame_skin = {.panel = "coffee/frame"};
    static const Skin table_skin = {.draw = draw_line, .tint = CREAM, .h = ROW_HEIGHT};
    static const Skin last_skin = {.draw = draw_line, .tint = SKY_BLUE, .h = ROW_HEIGHT};
    ScoreScreen *screen = self;
    Ui *ui = ctx->ui;
    const bool is_worked = screen->arrival.reason == ARRIVED_BY_CHOICE;
    const Phrase title = score_screen_title(screen, ctx);
    coffee_open_menu(ctx, "shell.scores");
    ui_open(ui, (UiItem){.skin = &frame_skin, .padding = {7, 7}});
    if (is_worked) {
        score_screen_step(
            screen, ctx,
            ui_list(ui, (UiItem){NAMED(ctx, "shell.table"), .value = title.text,
                                 .text = phrase("◀ %s ▶", title.text).text, .skin = &table_skin}));
    } else {
        ui_text(ui, (UiItem){.id = "table", .label = title.text, .skin = &table_skin});
    }
    Next next = declare_places(screen, ctx, is_worked);
    if (!is_worked) {
        ui_gap(ui, ROW_HEIGHT);
    } else if (ui_button(ui, (UiItem){NAMED(ctx, "shell.last_run"),
                                      .text = phrase("%s ▶", tr(ctx, "shell.last_run")).text,
                                      .skin = &last_skin})) {
        next = replay_request_last(ctx, ctx->game);
    }
    ui_close(ui);
    ui_close(ui);
    if (!is_worked) {
        return coffee_page_tick(ctx, screen->arrival, SHOWN_TICKS);
    }
    return coffee_way_back(ctx) ? go_to(&coffee_title_scene, TRANSITION_FADE) : next;
}

const SceneType coffee_scores_scene = {.name = "coffee-scores",
                                       SCENE_STATE(ScoreScreen, arrival),
                                       .enter = enter,
                                       .tick = tick,
                                       .draw = coffee_draw_menu};
