// Asks for coins, and starts the run as soon as there are enough.
#include "engine/motion.h"
#include "shell/cabinet/coins.h"
#include "shell/play/join.h"
#include "shell/widgets/dialog.h"

typedef struct CoinDialog {
    PlayRequest request;
} CoinDialog;

static void draw_coin(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    const Point at = rect_centre(node->rect);
    gfx_sprite(ctx->gfx, "shell/coin-icon",
               (Sprite){.x = at.x, .y = at.y + 4 * wave(scene_time(ctx), 70), .width = 76});
}

static Next tick(void *self, Context *ctx) {
    const PlayRequest request = ((const CoinDialog *)self)->request;
    const int price = ctx->settings->now.coins_per_credit;
    const int wanted = int_max(1, play_price(ctx, request) * price - ctx->coins->till.unspent);
    dialog_open(ctx, 310);
    const bool is_closed = dialog_header(ctx, tr(ctx, "shell.insert_coin"));
    ui_picture(ctx->ui, (UiItem){.draw = draw_coin, .h = 88});
    ui_text(ctx->ui, (UiItem){.id = "wanted",
                              .label = lang_count(&ctx->lang, "shell.coins_wanted", wanted).text,
                              .skin = &gold_skin,
                              .h = 36});
    ui_close(ctx->ui);
    if (coins_are_on(ctx->coins) && play_credits_lacking(ctx, request) == 0) {
        return play_go(ctx, request, TRANSITION_FADE);
    }
    // Whoever presses Start again still wants to play.
    return is_closed && !join_seats_pressing_start(ctx) ? CLOSE : STAY;
}

const SceneType coin_scene = {
    .name = "coin", SCENE_STATE(CoinDialog, request), .overlay = true, .tick = tick};
