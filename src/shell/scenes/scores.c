// Shows the current game's hi-score tables, one at a time. Choosing an entry watches its replay.
#include "shell/menu.h"
#include "shell/score_row.h"
#include "shell/style.h"

enum { MAX_TABLES = 64, WATCH_WIDTH = 28 };

typedef struct Board {
    Menu menu;
    ScoreTable tables[MAX_TABLES];
    int count, shown;
    int first_entry; // Its row.
} Board;

static void enter(void *self, Context *ctx) {
    Board *board = self;
    const Rules *rules = ctx->game->rules;
    scores_refresh(&ctx->scores);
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
    Menu *menu = &board->menu;
    Next next = STAY;
    menu_begin(menu, phrase("🏆 %s", tr(ctx, "shell.scores")).text);
    menu->subtitle = phrase("%s", ctx->game->title);
    if (board->count > 1) {
        const Phrase title = score_table_title(&ctx->lang, &board->tables[board->shown]);
        board->shown =
            (board->shown + menu_stepper(menu, tr(ctx, "shell.table"), title.text) + board->count) %
            board->count;
    }
    board->first_entry = menu->count;
    const ScoreTable *table = &board->tables[board->shown];
    for (int place = 0; place < SCORE_TABLE_SIZE; place++) {
        const Score *score = scores_at(&ctx->scores, table, place);
        if (!score) {
            menu_empty_row(menu);
        } else if (menu_action(menu, "", score->replay[0] ? "👁" : "")) {
            next = screening_open_entry(ctx, score);
        }
    }
    menu->slots = menu->count + 2;
    menu->note = phrase(
        "%s", tr(ctx, scores_at(&ctx->scores, table, 0) ? "shell.watch_note" : "shell.no_scores"));
    if (menu_action(menu, tr(ctx, "shell.last_run"), "👁")) {
        next = screening_open_last(ctx, ctx->game);
    }
    return next_or(next, menu_end(menu, ctx));
}

static void draw(const void *self, Context *ctx) {
    const Board *board = self;
    menu_draw(&board->menu, ctx);
    gfx_push(ctx->gfx, board->menu.space);
    gfx_fade(ctx->gfx, 1 - dialog_shown(scene_time(ctx)));
    for (int row = board->first_entry; row < board->menu.count - 1; row++) {
        const int place = row - board->first_entry;
        Rect rect = menu_row_rect(&board->menu, row);
        rect.w -= WATCH_WIDTH;
        if (rect.w > 0) {
            score_row_draw(ctx, scores_at(&ctx->scores, &board->tables[board->shown], place), place,
                           rect);
        }
    }
    gfx_pop(ctx->gfx);
}

const SceneType scores_scene = {"scores",       sizeof(Board), .overlay = true,
                                .enter = enter, .tick = tick,  .draw = draw};
