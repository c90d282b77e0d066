// Asks for coins, and starts the run as soon as there are enough.
#include "engine/motion.h"
#include "shell/cabinet/coins.h"
#include "shell/play/join.h"
#include "shell/widgets/style.h"

enum { WIDTH = 320, HEIGHT = 220 };

typedef struct CoinDialog {
    PlayRequest request;
} CoinDialog;

static Next tick(void *self, Context *ctx) {
    const PlayRequest request = ((const CoinDialog *)self)->request;
    const Space space = ctx->ui->space = dialog_space(ctx, WIDTH, HEIGHT);
    if (coins_are_on(ctx->coins) && play_credits_lacking(ctx, request) == 0) {
        return play_go(ctx, request, TRANSITION_FADE);
    }
    // Whoever presses Start again still wants to play.
    return dialog_closed(ctx, space) && !join_seats_pressing_start(ctx) ? CLOSE : STAY;
}

static void draw(const void *self, Context *ctx) {
    const int price = ctx->settings->now.coins_per_credit;
    const int credits = play_price(ctx, ((const CoinDialog *)self)->request);
    const int wanted = int_max(1, credits * price - ctx->coins->till.unspent);
    dialog_begin(ctx, dialog_space(ctx, WIDTH, HEIGHT), tr(ctx, "shell.insert_coin"));
    gfx_sprite(ctx->gfx, "shell/coin-icon",
               (Sprite){.x = WIDTH / 2.0F, .y = 112 + 4 * wave(scene_time(ctx), 70), .width = 76});
    text_draw(ctx->gfx, lang_count(&ctx->lang, "shell.coins_wanted", wanted).text,
              (Text){.x = WIDTH / 2.0F, .y = 180, .size = 20, .width = WIDTH - 40, .colour = GOLD});
    gfx_pop(ctx->gfx);
}

const SceneType coin_scene = {
    .name = "coin", SCENE_STATE(CoinDialog, request), .overlay = true, .tick = tick, .draw = draw};
