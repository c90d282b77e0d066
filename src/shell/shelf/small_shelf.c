#include "shell/shelf/small_shelf.h"

#include "shell/rewards/prizes.h"
#include "shell/widgets/style.h"

enum { MOST_SHOWN = 3, MEDAL_SIDE = 36, MEDAL_PITCH = 32 };

static int medals_in_all(const Context *ctx) {
    int count = 0;
    for (int i = 0; i < ctx->game_count; i++) {
        count += ctx->rewards->catalogues[i].medals_count;
    }
    return count;
}

bool small_shelf_button(Context *ctx, Rect rect) {
    static const Skin skin = {0};
    return medals_in_all(ctx) > 0 &&
           ui_button(ctx->ui, (UiButton){.rect = rect, .label = "🏅", .skin = &skin});
}

// A catalogue goes from the easiest to the hardest. With none won, this is the first.
static Prize finest_medal(const Context *ctx, const Game *game) {
    int index = rewards_catalogue(ctx->rewards, game)->medals_count - 1;
    while (index > 0 && !prizes_at(ctx->rewards, game, index).won) {
        index--;
    }
    return prizes_at(ctx->rewards, game, index);
}

void small_shelf_draw(Context *ctx, const Widget *widget) {
    if (medals_in_all(ctx) == 0) {
        return;
    }
    Gfx *gfx = ctx->gfx;
    const Rect rect = widget->button.rect;
    const float x = rect_centre(rect).x;
    const float grow = 0.08F * widget->glow - 0.1F * widget->push;
    gfx_panel(gfx, "shell/chip", rect, grow / 2, WHITE);
    gfx_panel(gfx, "shell/ring", rect_grown(rect, 3), grow / 2, colour_alpha(WHITE, widget->glow));
    gfx_sprite(gfx, "shell/shelf", (Sprite){.x = x, .y = rect.y + 30, .width = rect.w + 4});
    int won = 0;
    int shown = 0;
    for (const Game *const *game = ctx->games; *game; game++) {
        won += prizes_medals_won(ctx->rewards, *game);
        if (rewards_catalogue(ctx->rewards, *game)->medals_count > 0 && shown < MOST_SHOWN) {
            const Prize prize = finest_medal(ctx, *game);
            const Point at = {x + MEDAL_PITCH * (float)(shown++ - 1), rect.y + 10};
            prize_draw(ctx->gfx, &prize, at, MEDAL_SIDE, !prize.won, grow);
        }
    }
    text_draw(gfx, phrase("🏅 %d / %d", won, medals_in_all(ctx)).text,
              (Text){.x = x, .y = rect.y + 41, .size = 14, .colour = GOLD});
}
