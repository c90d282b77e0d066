// Shows the current game's hi-score tables, one at a time.
#include "shell/style.h"

enum { ROWS_TOP = 128, ROW_HEIGHT = 32, COLUMN_WIDTH = 320, MARGIN = 18, MAX_TABLES = 64 };

typedef struct Board {
    ScoreTable tables[MAX_TABLES];
    int count, shown;
} Board;

// A wide, low window gets two columns of five.
static int column_count(const Context *ctx) {
    const Space space = shell_space(ctx);
    return space.h < 480 && space.w > 1.6F * space.h ? 2 : 1;
}

static Space box(const Context *ctx) {
    const int columns = column_count(ctx);
    const int rows = SCORE_TABLE_SIZE / columns;
    return dialog_space(ctx, (float)(columns * (COLUMN_WIDTH + MARGIN) + MARGIN),
                        (float)(ROWS_TOP + rows * ROW_HEIGHT + MARGIN));
}

static void enter(void *self, Context *ctx) {
    Board *board = self;
    const Rules *rules = ctx->game->rules;
    const ScoreTable current = play_current_table(ctx);
    const int difficulties = int_max(1, names_count(rules->difficulties));
    const int presets = int_max(1, names_count(rules->presets));
    const int variants = int_max(1, names_count(rules->variants));
    for (int i = 0; i < int_min(MAX_TABLES, difficulties * presets * variants); i++) {
        const ScoreTable table = score_table(rules, i % difficulties, i / difficulties % presets,
                                             i / difficulties / presets);
        if (!rules->unranked_difficulty ||
            SDL_strcmp(table.difficulty, rules->unranked_difficulty) != 0) {
            board->shown =
                SDL_memcmp(&table, &current, sizeof table) == 0 ? board->count : board->shown;
            board->tables[board->count++] = table;
        }
    }
}

static Next tick(void *self, Context *ctx) {
    Board *board = self;
    const Space space = ctx->ui->space = box(ctx);
    const bool closed = dialog_closed(ctx, space);
    int turn = !!(ctx->input.actions & ACTION_RIGHT) - !!(ctx->input.actions & ACTION_LEFT);
    for (int side = -1; side <= 1 && board->count > 1; side += 2) {
        const Rect rect = rect_around(space.w / 2 + (float)side * 138, 94, CHIP_SIZE, CHIP_SIZE);
        turn +=
            side * ui_button(ctx->ui, (UiButton){rect, side < 0 ? "◀" : "▶", &icon_skin, true, 0});
    }
    board->shown = (board->shown + turn + 2 * board->count) % board->count;
    return closed ? CLOSE : STAY;
}

static void draw_row(Context *ctx, const Score *score, int place, Rect row) {
    static const Colour medals[] = {GOLD, 0xdfe6f5ff, 0xffb07aff};
    Gfx *gfx = ctx->gfx;
    const float y = rect_centre(row).y;
    const bool latest =
        score && SDL_strcmp(score->replay, ctx->play.replay_name) == 0 && score->replay[0];
    const Colour colour = place < COUNT_OF(medals) ? medals[place] : LILAC;
    gfx_panel(gfx, "shell/pill", rect_grown(row, -2), 0,
              latest ? colour_alpha(NEON_PINK, 0.5F) : colour_alpha(WHITE, score ? 0.1F : 0.04F));
    text_draw(gfx, phrase("%d", place + 1).text,
              (Text){row.x + 22, y, 16, .colour = colour, .fade = score ? 0 : 0.5F});
    if (score) {
        char name[SCORE_NAME_SIZE];
        SDL_utf8strlcpy(name, score->name[0] ? score->name : "· · ·", 17);
        text_draw(gfx, name, (Text){row.x + 42, y, 17, .align = ALIGN_LEFT, .width = 108});
        text_draw(gfx, score->date, (Text){row.x + 190, y, 12, .colour = LILAC, .fade = 0.2F});
        text_draw(
            gfx, phrase("%d", (int)score->score).text,
            (Text){row.x + row.w - 14, y, 17, .align = ALIGN_RIGHT, .width = 78, .colour = colour});
    }
}

static void draw(const void *self, Context *ctx) {
    const Board *board = self;
    const ScoreTable *table = &board->tables[board->shown];
    const Space space = box(ctx);
    const int rows = SCORE_TABLE_SIZE / column_count(ctx);
    dialog_begin(ctx, space, phrase("🏆 %s", tr(ctx, "shell.scores")).text);
    text_draw(ctx->gfx, score_table_title(&ctx->lang, table).text,
              (Text){space.w / 2, 94, 18, .width = 220, .colour = NEON_BLUE});
    for (int place = 0; place < SCORE_TABLE_SIZE; place++) {
        const int column = place / rows;
        const Rect row = {(float)(MARGIN + column * (COLUMN_WIDTH + MARGIN)),
                          (float)(ROWS_TOP + place % rows * ROW_HEIGHT), COLUMN_WIDTH, ROW_HEIGHT};
        draw_row(ctx, scores_at(&ctx->scores, table, place), place, row);
    }
    gfx_pop(ctx->gfx);
}

const SceneType scores_scene = {"scores",       sizeof(Board), .overlay = true,
                                .enter = enter, .tick = tick,  .draw = draw};
