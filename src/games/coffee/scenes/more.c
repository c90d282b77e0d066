// The pages that are seldom wanted, one step in from the title.
#include "games/coffee/scenes/scenes.h"

static const struct {
    const char *key, *picture;
    const SceneType *scene;
} pages[] = {
    {.key = "coffee.help", .picture = "coffee/item-coffee", .scene = &coffee_instructions_scene},
    {.key = "coffee.options", .picture = "coffee/item-machine", .scene = &coffee_options_scene},
    {.key = "coffee.credits", .picture = "coffee/item-donut", .scene = &coffee_credits_scene},
};

static void draw_page(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    const Rect rect = coffee_draw_frame(ctx, node);
    const Point at = rect_centre(rect);
    gfx_sprite(
        ctx->gfx, node->item.text,
        (Sprite){.x = rect.x + 28, .y = at.y, .frame = node->glow > 0.5F ? ctx->age / 8 : 0});
    coffee_heading(ctx->gfx, node->item.label, at.x + 16, at.y);
}

static Next tick(void *self, Context *ctx) {
    (void)self;
    const Arrival arrival = {.back = &coffee_more_scene};
    Next next = STAY;
    coffee_open_menu(ctx, "coffee.more");
    ui_open(ctx->ui, (UiItem){.gap = 8, .grows = true});
    for (int i = 0; i < COUNT_OF(pages); i++) {
        if (ui_button(ctx->ui, (UiItem){NAMED(ctx, pages[i].key), .text = pages[i].picture,
                                        .draw = draw_page, .w = 220, .h = 54})) {
            next = WITH(coffee_go(pages[i].scene), arrival);
        }
    }
    ui_close(ctx->ui);
    ui_close(ctx->ui);
    return coffee_way_back(ctx) ? go_to(&coffee_title_scene, TRANSITION_FADE) : next;
}

const SceneType coffee_more_scene = {.name = "coffee-more", .tick = tick, .draw = coffee_draw_menu};
