// A step of the arcade's attract cycle: a game's demo fills the screen, and then its hi-score table
// drops over it. The games take turns, with the lobby in between; a cabinet given one game shows
// only that one.
#include "engine/motion.h"
#include "shell/play/play.h"
#include "shell/scores/scores.h"
#include "shell/tables/score_row.h"
#include "shell/tables/score_screen.h"
#include "shell/video/video.h"
#include "shell/widgets/style.h"
#include "shell/widgets/toolbar.h"

enum { DEMO_TICKS = 18 * TICKS_PER_SECOND, ROW_HEIGHT = 30, WIDTH = 372 };

static void enter(void *self, Context *ctx) {
    AttractDemo *demo = self;
    const int demos_shown = demo->arrival.turn / 2; // Every other step is the lobby.
    const Game *only_game = lock_only_game(ctx->lock);
    settings_restore_language(ctx->settings);
    play_choose_game(ctx, only_game ? only_game : ctx->games[demos_shown % ctx->game_count]);
    attract_demo_start(demo, ctx, only_game ? demos_shown : demos_shown / ctx->game_count);
    audio_music(ctx->audio, phrase("%s/theme", ctx->game->rules->id).text);
}

static Next tick(void *self, Context *ctx) {
    const AttractDemo *demo = self;
    match_advance(demo->match, ctx);
    toolbar_tick(ctx, 0, 60);
    if (input_any_unclaimed(&ctx->input)) {
        return attract_leave(ctx, demo->arrival);
    }
    return attract_tick(ctx, demo->arrival);
}

static void draw_table(Context *ctx, float shown) {
    const ScoreTable table = score_screen_first_table(ctx);
    int rows = 0;
    while (rows < SCORE_TABLE_SIZE && scores_at(ctx->scores, &table, rows)) {
        rows++;
    }
    const Space space = dialog_space(ctx, WIDTH, (float)(108 + int_max(rows, 1) * ROW_HEIGHT));
    gfx_push(ctx->gfx, space);
    gfx_fade(ctx->gfx, 1 - shown);
    gfx_panel(ctx->gfx, "shell/panel", space_bounds(space), 0.1F * (shown - 1), WHITE);
    text_draw(ctx->gfx, phrase("🏆 %s", ctx->game->title).text,
              (Text){.x = WIDTH / 2.0F, .y = 38, .size = 22, .width = WIDTH - 40});
    text_draw(ctx->gfx, scores_title(ctx->scores, &ctx->lang, &table).text,
              (Text){.x = WIDTH / 2.0F, .y = 68, .size = 16, .colour = NEON_BLUE});
    for (int place = 0; place < rows; place++) {
        score_row_draw(ctx, scores_at(ctx->scores, &table, place), place,
                       (Rect){14, (float)(88 + place * ROW_HEIGHT), WIDTH - 28, ROW_HEIGHT});
    }
    if (rows == 0) {
        text_draw(
            ctx->gfx, tr(ctx, "shell.no_scores"),
            (Text){.x = WIDTH / 2.0F, .y = 102, .size = 17, .width = WIDTH - 40, .colour = GOLD});
    }
    gfx_pop(ctx->gfx);
}

static void draw_call(Context *ctx, float fade) {
    const Space space = screen_canvas_space(&ctx->screen, ctx->screen.safe, 320, 240, true);
    gfx_push(ctx->gfx, space);
    text_draw(ctx->gfx, tr(ctx, "shell.press_to_play"),
              (Text){.x = 160,
                     .y = 76,
                     .size = 22,
                     .font = ctx->game->font,
                     .width = 310,
                     .colour = ctx->game->font ? WHITE : GOLD,
                     .outline = ctx->game->font ? 0 : INDIGO,
                     .fade = fade});
    gfx_pop(ctx->gfx);
}

static void draw(const void *self, Context *ctx) {
    const Match *match = ((const AttractDemo *)self)->match;
    const float table = ease_out(progress(scene_time(ctx), DEMO_TICKS, 20));
    match->game->view_draw(match, ctx, ctx->screen.bounds);
    video_shade(ctx, false);
    gfx_fill(ctx->gfx, ctx->screen.bounds, colour_alpha(INDIGO, 0.6F * table));

    draw_call(ctx, fmaxf(table, clamp(-3 * wave(scene_time(ctx), 80) - 1.5F, 0, 1)));
    if (table > 0) {
        draw_table(ctx, table);
    }
}

const SceneType attract_scene = {.name = "attract",
                                 SCENE_STATE(AttractDemo, arrival),
                                 .enter = enter,
                                 .tick = tick,
                                 .draw = draw,
                                 .leave = attract_demo_leave};
