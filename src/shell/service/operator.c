// The pages for whoever builds or runs a cabinet: its monitor, its guns, the price of a credit, and
// what it has taken.
#include "shell/cabinet/coins.h"
#include "shell/service/service.h"
#include "shell/widgets/question.h"

// A browser has no coin slot, and in a cabinet their page is the operator's.
static bool coins_are_offered(const Context *ctx) {
    if (ctx->host.is_public) {
        return ctx->lock->by_operator;
    }
    return !ctx->host.can_download || ctx->settings->now.coins_per_credit > 0;
}

static Next tick_operator(void *self, Context *ctx) {
    Menu *menu = self;
    Options *options = &ctx->settings->now;
    Next next = STAY;
    menu_begin(menu, ctx,
               (MenuText){.title = tr(ctx, "shell.operator"),
                          .note = tr(ctx, "shell.operator_note"),
                          .slots = SERVICE_SLOTS - 1});
    if (coins_are_offered(ctx)) {
        next = menu_link(menu, (UiItem){NAMED(ctx, "shell.coins")}, &service_coins_scene);
    }
    next =
        next_or(menu_link(menu, (UiItem){NAMED(ctx, "shell.real_crt")}, &service_crt_scene), next);
    if (!ctx->host.can_download) { // A browser turns by itself.
        menu_choice(menu, "shell.rotation", "shell.rotation_", settings_rotation_names,
                    &options->rotation);
    }
    if (ctx->host.tells_mice_apart) {
        menu_choice(menu, "shell.sights", "shell.sights_", gun_kind_names, &options->sights);
    }
    if (ctx->input.guns.kind != GUNS_NONE) {
        next = next_or(
            menu_link(menu, (UiItem){NAMED(ctx, "shell.calibrate")}, &service_calibration_scene),
            next);
    }
    return next_or(next, menu_end(menu));
}

static void add_count(Menu *menu, UiItem item, int32_t count) {
    const Phrase value = phrase("%d", (int)count);
    item.value = value.text;
    menu_action(menu, item);
}

static Next tick_coins(void *self, Context *ctx) {
    Menu *menu = self;
    const Till *till = &ctx->coins->till;
    int32_t *price = &ctx->settings->now.coins_per_credit;
    menu_begin(menu, ctx,
               (MenuText){.title = tr(ctx, "shell.coins"),
                          .note = tr(ctx, ctx->host.has_retropads ? "shell.coins_note_retropad"
                                                                  : "shell.coins_note"),
                          .slots = SERVICE_SLOTS - 1});
    const Phrase cost = *price ? lang_count(&ctx->lang, "shell.coin_count", *price)
                               : phrase("%s", tr(ctx, "shell.free_play"));
    const int step =
        menu_stepper(menu, (UiItem){NAMED(ctx, "shell.credit_costs"), .value = cost.text});
    if (step) {
        *price = (*price + step + MOST_COINS_PER_CREDIT + 1) % (MOST_COINS_PER_CREDIT + 1);
        settings_changed(ctx->settings);
    }
    if (menu_action(menu, (UiItem){NAMED(ctx, "shell.give_credit"),
                                   .value = phrase("%d", coins_credits(ctx->coins)).text}) &&
        lock_allows(ctx->lock)) {
        till_add(ctx->coins, (Till){.unspent = *price});
    }
    add_count(menu, (UiItem){NAMED(ctx, "shell.coins_taken")}, till->coins);
    for (int i = 0; i < ctx->game_count; i++) {
        add_count(
            menu,
            (UiItem){.id = "plays", .number = i + 1, .label = ctx->games[i]->title, .icon = "▶"},
            till->plays[i]);
    }
    add_count(menu, (UiItem){NAMED(ctx, "shell.continues")}, till->continues);
    const Next next =
        menu_link(menu, (UiItem){NAMED(ctx, "shell.clear_counts")}, &service_clear_till_scene);
    return next_or(next, menu_end(menu));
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

const SceneType service_operator_scene = {MENU_SCENE("service-operator", tick_operator)};
const SceneType service_coins_scene = {MENU_SCENE("service-coins", tick_coins)};
const SceneType service_clear_till_scene = {QUESTION_SCENE("service-clear-till", tick_clear)};
