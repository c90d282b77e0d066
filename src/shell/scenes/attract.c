// Attract mode: a game's demo fills the screen, and then its hi-score table drops over it.
// The games take turns, with the lobby in between; a cabinet given one game shows only that one.
#include "engine/motion.h"
#include "shell/score_row.h"
#include "shell/style.h"
#include "shell/toolbar.h"

enum {
    DEMO_TICKS = 18 * TICKS_PER_SECOND,
    TABLE_TICKS = 7 * TICKS_PER_SECOND,
    ROW_HEIGHT = 30,
    WIDTH = 372
};

typedef struct Attract {
    Session *session;
} Attract;

static const Game *only_game(const Context *ctx) {
    return lock_only_game(ctx);
}

static void enter(void *self, Context *ctx) {
    Attract *attract = self;
    const int count = ctx->game_count;
    settings_restore_language(ctx);
    play_choose_game(ctx, only_game(ctx) ? only_game(ctx) : ctx->games[ctx->attract_turns % count]);
    attract->session = session_create(ctx->game);
    session_start_demo(attract->session, ctx, SESSION_DEMO, ctx->attract_turns++ / count);
    audio_music(ctx->audio, phrase("%s/theme", ctx->game->rules->id).text);
}

static void leave(void *self, Context *ctx) {
    (void)ctx;
    session_destroy(((Attract *)self)->session);
}

static Next tick(void *self, Context *ctx) {
    const Attract *attract = self;
    session_step_replay(attract->session, ctx);
    toolbar_tick(ctx, 0, 60);
    if (input_any_unclaimed(&ctx->input)) {
        return go_to(only_game(ctx) ? ctx->game->menu : &lobby_scene, TRANSITION_FADE);
    }
    return ctx->age < DEMO_TICKS + TABLE_TICKS
               ? STAY
               : go_to(only_game(ctx) ? &attract_scene : &lobby_scene, TRANSITION_FADE);
}

static void draw_table(Context *ctx, float shown) {
    const ScoreTable table = play_current_table(ctx);
    int rows = 0;
    while (rows < SCORE_TABLE_SIZE && scores_at(&ctx->scores, &table, rows)) {
        rows++;
    }
    const Space space = dialog_space(ctx, WIDTH, (float)(108 + int_max(rows, 1) * ROW_HEIGHT));
    gfx_push(ctx->gfx, space);
    gfx_fade(ctx->gfx, 1 - shown);
    gfx_panel(ctx->gfx, "shell/panel", space_bounds(space), 0.1F * (shown - 1), WHITE);
    text_draw(ctx->gfx, phrase("🏆 %s", ctx->game->title).text,
              (Text){WIDTH / 2.0F, 38, 22, .width = WIDTH - 40});
    text_draw(ctx->gfx, score_table_title(&ctx->lang, &table).text,
              (Text){WIDTH / 2.0F, 68, 16, .colour = NEON_BLUE});
    for (int place = 0; place < rows; place++) {
        score_row_draw(ctx, scores_at(&ctx->scores, &table, place), place,
                       (Rect){14, (float)(88 + place * ROW_HEIGHT), WIDTH - 28, ROW_HEIGHT});
    }
    if (rows == 0) {
        text_draw(ctx->gfx, tr(ctx, "shell.no_scores"),
                  (Text){WIDTH / 2.0F, 102, 17, .width = WIDTH - 40, .colour = GOLD});
    }
    gfx_pop(ctx->gfx);
}

static void draw_call(Context *ctx, float fade) {
    const Space space = screen_canvas_space(&ctx->screen, ctx->screen.safe, 320, 240, true);
    gfx_push(ctx->gfx, space);
    text_draw(ctx->gfx, tr(ctx, "shell.press_to_play"),
              (Text){160, 76, 22, ctx->game->font, .width = 310,
                     .colour = ctx->game->font ? WHITE : GOLD,
                     .outline = ctx->game->font ? 0 : INDIGO, .fade = fade});
    gfx_pop(ctx->gfx);
}

static void draw(const void *self, Context *ctx) {
    const Session *session = ((const Attract *)self)->session;
    const float table = ease_out(progress(scene_time(ctx), DEMO_TICKS, 20));
    session->game->view_draw(session, ctx, ctx->screen.bounds);
    video_shade(ctx, false);
    gfx_fill(ctx->gfx, ctx->screen.bounds, colour_alpha(INDIGO, 0.6F * table));

    draw_call(ctx, fmaxf(table, clamp(-3 * wave(scene_time(ctx), 80) - 1.5F, 0, 1)));
    if (table > 0) {
        draw_table(ctx, table);
    }
}

const SceneType attract_scene = {"attract",    sizeof(Attract), .enter = enter,
                                 .tick = tick, .draw = draw,    .leave = leave};
