// The operator's page: the price of a credit, and what the cabinet has taken.
#include "shell/cabinet/coins.h"
#include "shell/service/service.h"
#include "shell/widgets/question.h"

static void add_count(Menu *menu, const char *label, int32_t count) {
    menu_action(menu, label, phrase("%d", (int)count).text);
}

static Next tick_coins(void *self, Context *ctx) {
    Menu *menu = self;
    const Till *till = &ctx->coins->till;
    int32_t *price = &ctx->settings->now.coins_per_credit;
    menu_begin(menu, tr(ctx, "shell.coins"));
    const Phrase cost = *price ? lang_count(&ctx->lang, "shell.coin_count", *price)
                               : phrase("%s", tr(ctx, "shell.free_play"));
    const int step = menu_stepper(menu, tr(ctx, "shell.credit_costs"), cost.text);
    if (step) {
        *price = (*price + step + MOST_COINS_PER_CREDIT + 1) % (MOST_COINS_PER_CREDIT + 1);
        settings_changed(ctx->settings);
    }
    if (menu_action(menu, tr(ctx, "shell.give_credit"),
                    phrase("%d", coins_credits(ctx->coins)).text) &&
        lock_allows(ctx->lock)) {
        till_add(ctx->coins, (Till){.unspent = *price});
    }
    add_count(menu, tr(ctx, "shell.coins_taken"), till->coins);
    for (int i = 0; i < ctx->game_count; i++) {
        add_count(menu, phrase("▶ %s", ctx->games[i]->title).text, till->plays[i]);
    }
    add_count(menu, tr(ctx, "shell.continues"), till->continues);
    const Next next = service_link(menu, tr(ctx, "shell.clear_counts"), &service_clear_till_scene);
    menu->note = phrase(
        "%s", tr(ctx, ctx->host.has_retropads ? "shell.coins_note_retropad" : "shell.coins_note"));
    return next_or(next, menu_end(menu, ctx));
}

static Next tick_clear(void *self, Context *ctx) {
    static const QuestionText text = {.title = "shell.clear_counts",
                                      .note = "shell.clear_counts_note",
                                      .safe = "shell.keep_counts",
                                      .dangerous = "shell.zero_counts"};
    const Answer answer = question_ask(self, ctx, &text);
    if (answer == ANSWER_DANGEROUS && lock_allows(ctx->lock)) {
        till_clear(ctx->coins);
    }
    return answer == ANSWER_NONE ? STAY : CLOSE;
}

const SceneType service_coins_scene = MENU_SCENE("service-coins", tick_coins);
const SceneType service_clear_till_scene = {QUESTION_SCENE("service-clear-till", tick_clear)};
