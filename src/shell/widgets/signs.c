#include "shell/widgets/signs.h"

#include "engine/motion.h"
#include "shell/cabinet/coins.h"
#include "shell/notices.h"
#include "shell/widgets/style.h"

enum { SLIDE_TICKS = NOTICE_SLIDE_TICKS };

void notices_draw(Context *ctx) {
    const Notices *notices = ctx->notices;
    if (notices->ticks_left == 0) {
        return;
    }
    const float ticks = (float)SDL_min(notices->ticks_left, notices->age);
    const float shown = ease_out(progress(ticks, 0, SLIDE_TICKS));
    const Space space = shell_space(ctx);
    Text text = {.x = space.w / 2,
                 .size = 16,
                 .width = fminf(space.w - 56, 640),
                 .lines = 6,
                 .unchecked = true};
    const Point size = text_size(ctx->gfx, notices->message.text, text);
    text.y = mix(-10, 28, shown) + size.y / 2;
    if (ctx->base == &viewer_scene) { // The viewer's controls are at the top.
        text.y = space.h - text.y;
    }
    const Rect box = rect_around(text.x, text.y, size.x + 44, size.y + 24);
    gfx_push(ctx->gfx, space);
    gfx_fade(ctx->gfx, 1 - shown);
    gfx_panel(ctx->gfx, "shell/panel", box, 0, WHITE);
    text_draw(ctx->gfx, notices->message.text, text);
    gfx_pop(ctx->gfx);
}

void coins_draw(Context *ctx, bool is_in_dialog) {
    // A game's own figures fill the edges of its screen, so during a run it shows only when lit.
    const bool is_in_play = ctx->play.running && !is_in_dialog;
    if (!coins_are_on(ctx->coins) || (is_in_play && ctx->coins->flash_ticks == 0)) {
        return;
    }
    const int price = ctx->settings->now.coins_per_credit;
    const int odd = ctx->coins->till.unspent % price;
    Phrase words = lang_count(&ctx->lang, "shell.credits_left", coins_credits(ctx->coins));
    if (coins_credits(ctx->coins) == 0) {
        words = phrase("%s", tr(ctx, "shell.insert_coin"));
    }
    words = odd > 0 ? phrase("🪙 %s · %d/%d", words.text, odd, price)
                    : phrase("🪙 %s", words.text);
    const Space space = shell_space(ctx);
    const bool is_lit = ctx->coins->flash_ticks > 0;
    Text text = {.y = space.h - 12 + ctx->screen.foot / space.scale,
                 .size = 14,
                 .colour = is_lit ? INDIGO : GOLD,
                 .unchecked = true};
    const float swell =
        0.15F * progress((float)ctx->coins->flash_ticks, COIN_FLASH_TICKS - 12, COIN_FLASH_TICKS);
    const float width = text_size(ctx->gfx, words.text, text).x + 24;
    text.x = 4 + width / 2;
    gfx_push(ctx->gfx, space);
    gfx_panel(ctx->gfx, "shell/pill", rect_around(text.x, text.y, width, COIN_SIGN_HEIGHT), swell,
              is_lit ? GOLD : 0x1b1040d8);
    text_draw(ctx->gfx, words.text, text);
    gfx_pop(ctx->gfx);
}
