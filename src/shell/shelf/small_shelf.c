#include "shell/shelf/small_shelf.h"

#include "shell/rewards/prizes.h"

enum { MOST_SHOWN = 3, MEDAL_SIDE = 36, MEDAL_PITCH = 32 };

static int medals_in_all(const Context *ctx) {
    int count = 0;
    for (int i = 0; i < ctx->game_count; i++) {
        count += ctx->rewards->catalogues[i].medals_count;
    }
    return count;
}

// A catalogue goes from the easiest to the hardest. With none won, this is the first.
static Prize finest_medal(const Context *ctx, const Game *game) {
    const Catalogue *catalogue = rewards_catalogue(ctx->rewards, game);
    int index = catalogue->medals_count - 1;
    while (index > 0 && !prizes_has_medal(ctx->rewards, game, &catalogue->medals[index])) {
        index--;
    }
    return prizes_at(ctx->rewards, game, index);
}

static void draw(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    Gfx *gfx = ctx->gfx;
    const Rect rect = node->rect;
    const float x = rect_centre(rect).x;
    const float grow = 0.08F * node->glow - 0.1F * node->push;
    gfx_panel(gfx, "shell/chip", rect, grow / 2, WHITE);
    gfx_panel(gfx, "shell/ring", rect_grown(rect, 3), grow / 2, colour_alpha(WHITE, node->glow));
    gfx_sprite(gfx, "shell/shelf", (Sprite){.x = x, .y = rect.y + 30, .width = rect.w + 4});

    int shown = 0;
    for (const Game *const *game = ctx->games; *game; game++) {

        if (rewards_catalogue(ctx->rewards, *game)->medals_count > 0 && shown < MOST_SHOWN) {
            const Prize prize = finest_medal(ctx, *game);
            const Point at = {x + MEDAL_PITCH * (float)(shown++ - 1), rect.y + 10};
            prize_draw(ctx->gfx, &prize, at, MEDAL_SIDE, !prize.won, grow);
        }
    }
    text_draw(gfx, node->item.value, (Text){.x = x, .y = rect.y + 41, .size = 14, .colour = GOLD});
}

bool small_shelf_button(Context *ctx) {
    int won = 0;
    for (const Game *const *game = ctx->games; *game; game++) {
        won += prizes_medals_won(ctx->rewards, *game);
    }
    return medals_in_all(ctx) > 0 &&
           ui_button(ctx->ui,
                     (UiItem){NAMED(ctx, "shell.medals"),
                              .value = phrase("🏅 %d / %d", won, medals_in_all(ctx)).text,
                              .draw = draw, .w = SMALL_SHELF_WIDTH, .h = SMALL_SHELF_HEIGHT});
}
