// A step of the arcade's attract cycle: a game's demo fills the screen, and then its hi-score table
// drops over it. The games take turns, with the lobby in between; a cabinet given one game shows
// only that one.
#include "engine/motion.h"
#include "shell/play/play.h"
#include "shell/scores/scores.h"
#include "shell/tables/score_row.h"
#include "shell/tables/score_screen.h"
#include "shell/video/video.h"
#include "shell/widgets/dialog.h"
#include "shell/widgets/toolbar.h"

enum { DEMO_TICKS = 18 * TICKS_PER_SECOND, ROW_HEIGHT = 30, WIDTH = 372 };

typedef struct Demo {
    AttractDemo shown; // First, for attract_demo_leave.
    ScoreTable table;
} Demo;

static void enter(void *self, Context *ctx) {
    AttractDemo *demo = &((Demo *)self)->shown;
    const int demos_shown = demo->arrival.turn / 2; // Every other step is the lobby.
    const Game *only_game = lock_only_game(ctx->lock);
    settings_restore_language(ctx->settings);
    play_choose_game(ctx, only_game ? only_game : ctx->games[demos_shown % ctx->game_count]);
    attract_demo_start(demo, ctx, only_game ? demos_shown : demos_shown / ctx->game_count);
    ((Demo *)self)->table = score_screen_first_table(ctx);
    audio_music(ctx->audio, phrase("%s/theme", ctx->game->rules->id).text);
}

static void draw_row(const void *self, Context *ctx, const UiNode *node) {
    const ScoreTable *table = &((const Demo *)self)->table;
    score_row_draw(ctx, scores_at(ctx->scores, table, node->item.number - 1), node->item.number - 1,
                   node->rect);
}

static void declare_table(const Demo *demo, Context *ctx) {
    static const Skin panel_skin = {.panel = "shell/panel"};
    static const Skin table_skin = {.text = {.size = 16, .colour = NEON_BLUE}};
    Ui *ui = ctx->ui;
    ui_open_sheet(ui,
                  (UiItem){.skin = &panel_skin,
                           .w = WIDTH,
                           .padding = {14, 18},
                           .fade = 1 - ease_out(progress((float)ctx->age, DEMO_TICKS, 20))},
                  (UiFit){0});
    dialog_title(ctx, phrase("🏆 %s", ctx->game->title).text);
    ui_text(ui, (UiItem){.id = "table",
                         .label = scores_title(ctx->scores, &ctx->lang, &demo->table).text,
                         .skin = &table_skin,
                         .h = 28});
    for (int place = 0; place < SCORE_TABLE_SIZE; place++) {
        const Score *score = scores_at(ctx->scores, &demo->table, place);
        if (score) {
            ui_text(ui, (UiItem){.id = "entry",
                                 .number = place + 1,
                                 .label = score_row_words(ctx, score, place).text,
                                 .draw = draw_row,
                                 .h = ROW_HEIGHT});
        } else if (place == 0) {
            ui_text(ui, (UiItem){NAMED(ctx, "shell.no_scores"), .skin = &gold_skin});
        }
    }
    ui_close(ui);
}

static void draw_call(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    const char *font = ctx->game->font;
    const Point at = rect_centre(node->rect);
    text_draw(ctx->gfx, node->item.label,
              (Text){.x = at.x,
                     .y = at.y,
                     .size = 22,
                     .font = font,
                     .width = node->rect.w,
                     .colour = font ? WHITE : GOLD,
                     .outline = font ? 0 : INDIGO,
                     .fade = clamp(-3 * wave(scene_time(ctx), 80) - 1.5F, 0, 1)});
}

static Next tick(void *self, Context *ctx) {
    const Demo *demo = self;
    Ui *ui = ctx->ui;
    bool is_called = false;
    match_advance(demo->shown.match, ctx);
    if (ctx->age < DEMO_TICKS) {
        const Space space = space_fit_pixels(ui->room, 320, 240, ui->density, true);
        ui_open_sheet(ui, (UiItem){.w = 310, .h = 120}, (UiFit){.most_scale = space.scale});
        is_called =
            ui_button(ui, (UiItem){NAMED(ctx, "shell.press_to_play"), .draw = draw_call, .h = 40});
        ui_gap(ui, 0);
        ui_close(ui);
    } else {
        declare_table(demo, ctx);
    }
    toolbar_tick(ctx, 0, match_declare_hud(demo->shown.match, ctx));
    if (is_called || input_any_unclaimed(&ctx->input)) {
        return attract_leave(ctx, demo->shown.arrival);
    }
    return attract_tick(ctx, demo->shown.arrival);
}

static void draw(const void *self, Context *ctx) {
    match_draw(((const Demo *)self)->shown.match, ctx, ctx->screen.bounds);
    video_shade(ctx, false);
    gfx_fill(ctx->gfx, ctx->screen.bounds,
             colour_alpha(INDIGO, 0.6F * ease_out(progress(scene_time(ctx), DEMO_TICKS, 20))));
}

const SceneType attract_scene = {.name = "attract",
                                 SCENE_STATE(Demo, shown.arrival),
                                 .enter = enter,
                                 .tick = tick,
                                 .draw = draw,
                                 .leave = attract_demo_leave};
