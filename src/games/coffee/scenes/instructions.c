// How to play, and what each item does.
#include "engine/motion.h"
#include "games/coffee/scenes/scenes.h"

enum { READING_TICKS = 120 * TICKS_PER_SECOND };

static const struct {
    const char *picture, *text;
} entries[] = {
    {.picture = "coffee/item-coffee", .text = "coffee.about_coffee"},
    {.picture = "coffee/item-machine", .text = "coffee.about_machine"},
    {.picture = "coffee/item-clock", .text = "coffee.about_clock"},
    {.picture = "coffee/item-donut", .text = "coffee.about_points"},
    {.picture = "coffee/powerball", .text = "coffee.about_powerball"},
    {.picture = "coffee/tabe", .text = "coffee.about_tabe"},
};

static void draw_goal(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    const float x = rect_centre(node->rect).x;
    gfx_panel(ctx->gfx, "coffee/frame", node->rect, 0, WHITE);
    text_draw(ctx->gfx, node->item.label,
              (Text){.x = x,
                     .y = node->rect.y + 21,
                     .font = FONT,
                     .width = 296,
                     .lines = 2,
                     .colour = CREAM});
    coffee_label(ctx->gfx, node->item.value, x, node->rect.y + 47, 300, YELLOW);
}

// They slide in by turns from either side.
static void draw_entry(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    const int index = node->item.number - 1;
    const float away = 180 * (1 - ease_out(progress(scene_time(ctx), 10 + 6 * (float)index, 22)));
    Rect box = node->rect;
    box.x += roundf(index % 2 ? away : -away);
    gfx_panel(ctx->gfx, "coffee/frame", box, 0, 0x9890b8ff);
    gfx_sprite(ctx->gfx, entries[index].picture,
               (Sprite){.x = box.x + 24, .y = box.y + 23, .frame = ctx->age / 8 % 4});
    text_draw(ctx->gfx, node->item.label,
              (Text){.x = box.x + 46,
                     .y = box.y + 22,
                     .font = FONT,
                     .align = ALIGN_LEFT,
                     .width = 100,
                     .lines = 3});
}

static Next tick(void *self, Context *ctx) {
    Ui *ui = ctx->ui;
    coffee_open_menu(ctx, "coffee.help");
    ui_text(ui, (UiItem){NAMED(ctx, "coffee.goal"), .value = coffee_keys(ctx, 0, "   ").text,
                         .draw = draw_goal, .h = 62});
    ui_open(ui, (UiItem){.columns = 2, .gap = 2});
    for (int i = 0; i < COUNT_OF(entries); i++) {
        ui_text(ui, (UiItem){.id = "item",
                             .number = i + 1,
                             .label = tr(ctx, entries[i].text),
                             .draw = draw_entry,
                             .h = 46});
    }
    ui_close(ui);
    ui_close(ui);
    return coffee_page_tick(ctx, ((const CoffeePage *)self)->arrival, READING_TICKS);
}

const SceneType coffee_instructions_scene = {.name = "coffee-instructions",
                                             SCENE_STATE(CoffeePage, arrival),
                                             .tick = tick,
                                             .draw = coffee_draw_menu};
