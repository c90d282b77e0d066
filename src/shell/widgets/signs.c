#include "shell/widgets/signs.h"

#include "engine/motion.h"
#include "shell/cabinet/coins.h"
#include "shell/notices.h"
#include "shell/widgets/style.h"

enum { WIDEST = 660, BESIDE_TOOLS = 60 };

void sign_declare(Context *ctx, UiItem item, UiAnchor anchor) {
    const Skin *skin = item.skin;
    Text text = skin->text;
    text.width =
        fminf(shell_space(ctx).w - (ui_is_wide(ctx->ui) ? 2 * BESIDE_TOOLS : 14.0F), WIDEST) -
        2 * skin->padding;
    const Point size = text_size(ctx->gfx, item.label, text);
    ui_open_sign(ctx->ui, (UiItem){.nudge = item.nudge}, anchor);
    item.w = ceilf(size.x) + 2 + 2 * skin->padding;
    item.h = fmaxf(skin->h, size.y + skin->padding);
    item.nudge = (Point){0};
    ui_text(ctx->ui, item);
    ui_close(ctx->ui);
}

static void declare_notice(Context *ctx) {
    static const Skin skin = {
        .panel = "shell/panel", .text = {.size = 16, .lines = 6, .unchecked = true}, .padding = 22};
    const Notices *notices = ctx->notices;
    const float shown = ease_out(
        progress((float)SDL_min(notices->ticks_left, notices->age), 0, NOTICE_SLIDE_TICKS));
    if (notices->ticks_left > 0) {
        sign_declare(
            ctx,
            (UiItem){
                .id = "notice", .label = notices->message.text, .skin = &skin, .fade = 1 - shown},
            UI_TOP);
    }
}

static void declare_credits(Context *ctx) {
    static const Skin skins[] = {{.panel = "shell/pill",
                                  .tint = 0x1b1040d8,
                                  .text = {.size = 14, .colour = GOLD, .unchecked = true},
                                  .padding = 9},
                                 {.panel = "shell/pill",
                                  .tint = GOLD,
                                  .text = {.size = 14, .colour = INDIGO, .unchecked = true},
                                  .padding = 9}};
    const int price = ctx->settings->now.coins_per_credit;
    const int odd = ctx->coins->till.unspent % price;
    const int credits = coins_credits(ctx->coins);
    Phrase words = credits > 0 ? lang_count(&ctx->lang, "shell.credits_left", credits)
                               : phrase("%s", tr(ctx, "shell.insert_coin"));
    words = odd > 0 ? phrase("🪙 %s · %d/%d", words.text, odd, price)
                    : phrase("🪙 %s", words.text);
    sign_declare(ctx,
                 (UiItem){.id = "credits-left",
                          .label = words.text,
                          .skin = &skins[ctx->coins->flash_ticks > 0]},
                 UI_BOTTOM_LEFT);
}

// During a run the credits show only while they are lit, since they lie over the field.
void signs_declare(Context *ctx, bool is_in_dialog) {
    const bool is_in_play = ctx->play.running && !is_in_dialog;
    if (coins_are_on(ctx->coins) && (!is_in_play || ctx->coins->flash_ticks > 0)) {
        declare_credits(ctx);
    }
    declare_notice(ctx);
}
