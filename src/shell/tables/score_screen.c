#include "shell/tables/score_screen.h"

#include "shell/keeping/entries.h"
#include "shell/play/play.h"
#include "shell/play/replay_request.h"
#include "shell/tables/name_dialog.h"
#include "shell/tables/score_row.h"
#include "shell/widgets/style.h"

ScoreTable score_screen_first_table(Context *ctx) {
    const Rules *rules = ctx->game->rules;
    const ScoreTable current = play_current_table(ctx);
    const ScoreTable *played = &ctx->entries->last_table;
    if (SDL_strcmp(played->game, rules->id) == 0 && scores_at(ctx->scores, played, 0)) {
        // The player may have chosen another difficulty or preset since, but a variant is no
        // choice.
        ScoreTable chosen = current;
        SDL_strlcpy(chosen.variant, played->variant, sizeof chosen.variant);
        return scores_at(ctx->scores, &chosen, 0) ? chosen : *played;
    }
    if (scores_at(ctx->scores, &current, 0)) {
        return current;
    }
    ScoreTable table;
    for (int i = 0; score_table_at(rules, i, &table); i++) {
        if (scores_at(ctx->scores, &table, 0)) {
            return table;
        }
    }
    return current;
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

static void add_table_row(ScoreScreen *screen, Context *ctx) {
    const Phrase title = scores_title(ctx->scores, &ctx->lang, &screen->table);
    const int step = menu_stepper(&screen->menu, tr(ctx, "shell.table"),
                                  title.text[0] ? title.text : ctx->game->title);
    if (step) {
        screen->table_index =
            (screen->table_index + step + screen->table_count) % screen->table_count;
        score_table_at(ctx->game->rules, screen->table_index, &screen->table);
    }
}

static Next add_entry_row(ScoreScreen *screen, Context *ctx, int place) {
    const Score *score = scores_at(ctx->scores, &screen->table, place);
    if (!score) {
        menu_empty_row(&screen->menu);
        return STAY;
    }
    switch (menu_entry(&screen->menu, score->file.replay[0] ? "👁" : "")) {
    case ENTRY_EDITED:
        return name_dialog_for_entry(ctx, &screen->table, place);
    case ENTRY_CHOSEN:
        return replay_request_entry(ctx, score);
    default:
        return STAY;
    }
}

Next score_screen_tick(void *self, Context *ctx) {
    ScoreScreen *screen = self;
    Menu *menu = &screen->menu;
    Next next = STAY;
    menu_begin(menu, phrase("🏆 %s", tr(ctx, "shell.scores")).text);
    menu->subtitle = phrase("%s", ctx->game->title);
    if (screen->table_count > 1) {
        add_table_row(screen, ctx);
    }
    screen->first_entry = menu->count;
    for (int place = 0; place < SCORE_TABLE_SIZE; place++) {
        next = next_or(add_entry_row(screen, ctx, place), next);
    }
    menu->slots = menu->count + 2;
    const bool empty = !scores_at(ctx->scores, &screen->table, 0);
    menu->note = phrase("%s", tr(ctx, empty ? "shell.no_scores" : "shell.watch_note"));
    if (menu_action(menu, tr(ctx, "shell.last_run"), "👁")) {
        next = replay_request_last(ctx, ctx->game);
    }
    return next_or(next, menu_end(menu, ctx));
}

static void draw(const void *self, Context *ctx) {
    const ScoreScreen *screen = self;
    menu_draw(&screen->menu, ctx);
    gfx_push(ctx->gfx, screen->menu.space);
    gfx_fade(ctx->gfx, 1 - dialog_shown(scene_time(ctx)));
    for (int place = 0; place < SCORE_TABLE_SIZE; place++) {
        Rect rect = menu_row_rect(&screen->menu, screen->first_entry + place);
        if (rect.w > 0) {
            rect.w = menu_pencil_rect(rect).x - rect.x + 14;
            score_row_draw(ctx, scores_at(ctx->scores, &screen->table, place), place, rect);
        }
    }
    gfx_pop(ctx->gfx);
}

const SceneType scores_scene = {.name = "scores",
                                SCENE_STATE(ScoreScreen, arrival),
                                .overlay = true,
                                .enter = score_screen_enter,
                                .tick = score_screen_tick,
                                .draw = draw};
