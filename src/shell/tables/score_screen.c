#include "shell/tables/score_screen.h"

#include "shell/keeping/entries.h"
#include "shell/play/play.h"
#include "shell/play/replay_request.h"
#include "shell/tables/name_dialog.h"
#include "shell/tables/score_row.h"
#include "shell/widgets/menu.h"

// That of the game's newest entry which is on show; NULL if there is none.
static const ScoreTable *last_entered(const Context *ctx) {
    const RecordSet *records = &ctx->records->all;
    const Score *latest = NULL;
    for (int i = 0; i < records->lists[RECORD_ENTRY].count; i++) {
        const Score *score = record_set_at(records, RECORD_ENTRY, i);
        if ((!latest || score->made > latest->made) &&
            SDL_strcmp(score->table.game, ctx->game->rules->id) == 0 &&
            scores_at(ctx->scores, &score->table, 0)) {
            latest = score;
        }
    }
    return latest ? &latest->table : NULL;
}

ScoreTable score_screen_first_table(Context *ctx) {
    const ScoreTable *played = &ctx->entries->last_table;
    if (SDL_strcmp(played->game, ctx->game->rules->id) != 0 || !scores_at(ctx->scores, played, 0)) {
        played = last_entered(ctx);
    }
    return played ? *played : play_current_table(ctx);
}

void score_screen_enter(void *self, Context *ctx) {
    ScoreScreen *screen = self;
    const Rules *rules = ctx->game->rules;
    records_refresh(ctx->records);
    platform_has_replays();
    const ScoreTable first = score_screen_first_table(ctx);
    ScoreTable table;
    for (; score_table_at(rules, screen->table_count, &table); screen->table_count++) {
        if (score_table_equals(&table, &first)) {
            screen->table_index = screen->table_count;
        }
    }
    score_table_at(rules, screen->table_index, &screen->table);
}

Phrase score_screen_title(const ScoreScreen *screen, const Context *ctx) {
    const Phrase title = scores_title(ctx->scores, &ctx->lang, &screen->table);
    return title.text[0] ? title : phrase("%s", ctx->game->title);
}

void score_screen_step(ScoreScreen *screen, const Context *ctx, int step) {
    screen->table_index = (screen->table_index + step + screen->table_count) % screen->table_count;
    score_table_at(ctx->game->rules, screen->table_index, &screen->table);
}

Next score_screen_entry(const ScoreScreen *screen, Context *ctx, int place, const Skin *entry_skin,
                        const Skin *pencil_skin) {
    const Score *score = scores_at(ctx->scores, &screen->table, place);
    const Phrase words = score_row_words(ctx, score, place);
    const bool is_watched = ui_button(
        ctx->ui,
        (UiItem){.id = "entry", .number = place + 1, .label = words.text, .skin = entry_skin});
    if (ui_button(ctx->ui,
                  (UiItem){.id = "rename",
                           .number = place + 1,
                           .label = phrase("%s: %s", tr(ctx, "shell.rename"), words.text).text,
                           .text = "✏",
                           .skin = pencil_skin})) {
        return name_dialog_for_entry(ctx, &screen->table, place);
    }
    return is_watched ? replay_request_entry(ctx, score) : STAY;
}

typedef struct ScoreDialog {
    ScoreScreen screen; // First, for score_screen_enter.
    Menu menu;
} ScoreDialog;

static void draw_entry(const void *self, Context *ctx, const UiNode *node) {
    const int place = node->item.number - 1;
    const Score *score = scores_at(ctx->scores, &((const ScoreScreen *)self)->table, place);
    const Rect row = node->rect;
    menu_draw_pill(self, ctx, node);
    score_row_draw(ctx, score, place, (Rect){row.x, row.y, row.w - 22, row.h});
    text_draw(
        ctx->gfx, score && score->file.replay[0] ? "👁" : "",
        (Text){.x = row.x + row.w - 20, .y = rect_centre(row).y, .size = 17, .colour = NEON_BLUE});
}

static Next declare_place(ScoreDialog *dialog, Context *ctx, int place) {
    static const Skin skin = {.draw = draw_entry, .h = CHIP_SIZE};
    const Score *score = scores_at(ctx->scores, &dialog->screen.table, place);
    const UiItem item = {.id = "entry",
                         .number = place + 1,
                         .label = score ? score->name : NULL,
                         .skin = &skin,
                         .fade = 0.3F};
    // Empty places only fill up the first page, whose last row is for the latest run.
    const bool has_room = dialog->menu.count + 1 < dialog->menu.page_size;
    if ((!score && !has_room) || !menu_row(&dialog->menu, &item)) {
        return STAY;
    }
    if (!score) {
        ui_picture(ctx->ui, item);
        return STAY;
    }
    ui_open(ctx->ui, (UiItem){.flow = UI_ROW, .gap = 2});
    const Next next = score_screen_entry(&dialog->screen, ctx, place, &skin, &icon_skin);
    ui_close(ctx->ui);
    return next;
}

static Next tick(void *self, Context *ctx) {
    ScoreDialog *dialog = self;
    ScoreScreen *screen = &dialog->screen;
    Menu *menu = &dialog->menu;
    Next next = STAY;
    const bool is_empty = !scores_at(ctx->scores, &screen->table, 0);
    menu_begin(menu, ctx,
               (MenuText){.title = phrase("🏆 %s", tr(ctx, "shell.scores")).text,
                          .subtitle = ctx->game->title,
                          .slots = SCORE_TABLE_SIZE + 1 + (screen->table_count > 1),
                          .note = tr(ctx, is_empty ? "shell.no_scores" : "shell.watch_note")});
    if (screen->table_count > 1) {
        score_screen_step(
            screen, ctx,
            menu_stepper(menu, (UiItem){NAMED(ctx, "shell.table"),
                                        .value = score_screen_title(screen, ctx).text}));
    }
    for (int place = 0; place < SCORE_TABLE_SIZE; place++) {
        next = next_or(declare_place(dialog, ctx, place), next);
    }
    if (menu_action(menu, (UiItem){NAMED(ctx, "shell.last_run"), .value = "👁"})) {
        next = replay_request_last(ctx, ctx->game);
    }
    return next_or(next, menu_end(menu));
}

const SceneType scores_scene = {.name = "scores",
                                SCENE_STATE(ScoreDialog, screen.arrival),
                                .overlay = true,
                                .enter = score_screen_enter,
                                .tick = tick};
