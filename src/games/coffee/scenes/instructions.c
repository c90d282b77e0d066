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

static Next tick(void *self, Context *ctx) {
    return coffee_page_tick(ctx, ((const CoffeePage *)self)->arrival, READING_TICKS);
}

static void draw(const void *self, Context *ctx) {
    (void)self;
    Gfx *gfx = ctx->gfx;
    coffee_menu_begin(ctx, tr(ctx, "coffee.help"));
    gfx_panel(gfx, "coffee/frame", (Rect){4, 33, 312, 62}, 0, WHITE);
    text_draw(gfx, tr(ctx, "coffee.goal"),
              (Text){.x = 160, .y = 54, .font = FONT, .width = 296, .lines = 2, .colour = CREAM});
    const Phrase keys =
        phrase("%s: %s   %s: %s", tr(ctx, "coffee.move"), coffee_keys(ctx, 0, false).text,
               tr(ctx, "coffee.fire"), coffee_keys(ctx, 0, true).text);
    coffee_label(gfx, keys.text, 160, 80, 300, YELLOW);
    for (int i = 0; i < COUNT_OF(entries); i++) {
        const int row = i / 2;
        const float away = 180 * (1 - ease_out(progress(scene_time(ctx), 10 + 6 * (float)i, 22)));
        const Rect box = {roundf(i % 2 ? 161 + away : 4 - away), 97 + 47 * (float)row, 155, 46};
        gfx_panel(gfx, "coffee/frame", box, 0, 0x9890b8ff);
        gfx_sprite(gfx, entries[i].picture,
                   (Sprite){.x = box.x + 24, .y = box.y + 23, .frame = ctx->age / 8 % 4});
        text_draw(gfx, tr(ctx, entries[i].text),
                  (Text){.x = box.x + 46,
                         .y = box.y + 22,
                         .font = FONT,
                         .align = ALIGN_LEFT,
                         .width = 100,
                         .lines = 3});
    }
    coffee_menu_end(ctx);
}

const SceneType coffee_instructions_scene = {
    .name = "coffee-instructions", SCENE_STATE(CoffeePage, arrival), .tick = tick, .draw = draw};
