// The hi-score table for the chosen difficulty and preset.
#include "engine/motion.h"
#include "games/coffee/scenes/scenes.h"

enum { SHOWN_TICKS = 10 * TICKS_PER_SECOND, ROWS_TOP = 62, ROW_HEIGHT = 17 };

static void enter(void *self, Context *ctx) {
    (void)self;
    audio_music(ctx->audio, "coffee/title");
}

static Next tick(void *self, Context *ctx) {
    (void)self;
    return coffee_page_tick(ctx, SHOWN_TICKS, &coffee_title_scene);
}

static void draw_row(Context *ctx, const Score *score, int place) {
    static const Colour medals[] = {YELLOW, WHITE, ORANGE};
    const float away = 320 * (1 - ease_out(progress(scene_time(ctx), 12 + 3 * (float)place, 24)));
    const float x = roundf(place % 2 ? away : -away);
    Text text = {x + 44,
                 (float)(ROWS_TOP + place * ROW_HEIGHT),
                 .font = FONT,
                 .align = ALIGN_RIGHT,
                 .colour = place < COUNT_OF(medals) ? medals[place] : SKY_BLUE,
                 .shadow = INK,
                 .fade = score ? 0 : 0.3F};
    if (score && score->replay[0] && SDL_strcmp(score->replay, ctx->play.replay_name) == 0) {
        gfx_fill(ctx->gfx, rect_around(x + 160, text.y + 0.5F, 284, 15),
                 colour_alpha(RED, 0.55F + 0.2F * wave(scene_time(ctx), 50)));
    }
    text_draw(ctx->gfx, phrase("%d.", place + 1).text, text);
    text.x = x + 204;
    text_draw(ctx->gfx, score ? phrase("%d", (int)score->score).text : "-", text);
    text.x = x + 296;
    const bool slowed = score && score->speed < 100 && ctx->age % 180 >= 90;
    const char *date = score ? score->date : "";
    text_draw(ctx->gfx, slowed ? lang_count(&ctx->lang, "coffee.slowed", score->speed).text : date,
              (Text){text.x, text.y, .font = FONT, .align = ALIGN_RIGHT, .colour = GREY});
    text.x = x + 54;
    text.align = ALIGN_LEFT;
    text_draw(ctx->gfx, score && score->name[0] ? phrase("%.12s", score->name).text : "· · ·",
              text);
}

// In place of an empty table: a podium that is waiting for somebody.
static void draw_invitation(Context *ctx) {
    static const struct {
        Rect rect;
        Colour colour;
        const char *label;
    } steps[] = {{{134, 128, 52, 48}, YELLOW, "1"},
                 {{82, 146, 52, 30}, GREY, "2"},
                 {{186, 154, 52, 22}, ORANGE, "3"}};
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
              (Text){160, 202, .font = FONT, .width = 270, .lines = 2, .colour = CREAM});
}

static void draw(const void *self, Context *ctx) {
    (void)self;
    const ScoreTable table = play_current_table(ctx);
    coffee_menu_begin(ctx, tr(ctx, "shell.scores"));
    coffee_label(ctx->gfx, score_table_title(&ctx->lang, &table).text, 160, 37, 300, CREAM);
    gfx_panel(ctx->gfx, "coffee/frame", (Rect){10, 46, 300, 186}, 0, WHITE);
    if (scores_at(&ctx->scores, &table, 0)) {
        for (int place = 0; place < SCORE_TABLE_SIZE; place++) {
            draw_row(ctx, scores_at(&ctx->scores, &table, place), place);
        }
    } else {
        draw_invitation(ctx);
    }
    coffee_menu_end(ctx);
}

const SceneType coffee_scores_scene = {"coffee-scores", .enter = enter, .tick = tick, .draw = draw};
