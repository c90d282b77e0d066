// How a menu's rows look.
#include "engine/motion.h"
#include "shell/widgets/menu.h"

enum { SWITCH_WIDTH = 52, SWITCH_HEIGHT = 28, PADDING = 18, ARROW_WIDTH = 34 };
#define LABEL_SHARE 0.48F

void menu_draw_pill(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    const Colour lit = colour_alpha(NEON_PINK, 0.5F + 0.06F * wave(scene_time(ctx), 70));
    gfx_panel(ctx->gfx, "shell/pill", rect_grown(node->rect, -1), 0,
              colour_mix(colour_alpha(WHITE, 0.08F), lit, fmaxf(node->glow, node->push)));
}

// The value has taken that much of the row's width.
static void draw_label(Gfx *gfx, const UiNode *node, float taken) {
    Text label = {.x = node->rect.x + PADDING + node->item.padding.x,
                  .y = rect_centre(node->rect).y,
                  .size = 17,
                  .align = ALIGN_LEFT,
                  .width = node->rect.w - node->item.padding.x - taken - 20,
                  .lines = 2,
                  .unchecked = node->item.skin->text.unchecked};
    if (text_width(gfx, node->item.text, label) > label.width) {
        label.size = 15;
    }
    text_draw(gfx, node->item.text, label);
}

static void draw_with_value(Context *ctx, const UiNode *node, float taken, Colour colour) {
    const Text text = {.x = node->rect.x + node->rect.w - taken - PADDING,
                       .y = rect_centre(node->rect).y,
                       .size = 17,
                       .align = ALIGN_RIGHT,
                       .width = node->rect.w * (1 - LABEL_SHARE) - taken - PADDING,
                       .colour = colour_mix(colour, WHITE, node->glow)};
    menu_draw_pill(NULL, ctx, node);
    text_draw(ctx->gfx, node->item.value, text);
    draw_label(ctx->gfx, node,
               taken + fminf(text_width(ctx->gfx, node->item.value, text), text.width) + 24);
}

static void draw_action(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    draw_with_value(ctx, node, 0, NEON_BLUE);
}

static void draw_switch(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    const float y = rect_centre(node->rect).y;
    const Rect track = rect_around(node->rect.x + node->rect.w - 10 - SWITCH_WIDTH / 2.0F, y,
                                   SWITCH_WIDTH, SWITCH_HEIGHT);
    const float knob = track.x + mix(track.h / 2, track.w - track.h / 2, node->level);
    draw_with_value(ctx, node, SWITCH_WIDTH, node->item.level > 0 ? NEON_BLUE : LILAC);
    gfx_panel(ctx->gfx, "shell/pill", track, 0, colour_mix(0x120a34c0, 0x22b8e6ff, node->level));
    gfx_panel(ctx->gfx, "shell/pill", rect_around(knob, y, 22, 22), 0,
              colour_mix(LILAC, WHITE, node->level));
}

// From one arrow to the other.
static Rect value_rect(Rect row) {
    return (Rect){row.x + row.w * LABEL_SHARE, row.y, row.w * (1 - LABEL_SHARE) - 4, row.h};
}

static void draw_between_arrows(Gfx *gfx, const UiNode *node, Text text) {
    const Rect place = value_rect(node->rect);
    text.x = rect_centre(place).x;
    text.y = rect_centre(place).y;
    text.width = place.w - 2 * ARROW_WIDTH + 10;
    text.lines = 2;
    for (int way = -1; way <= 1; way += 2) {
        text_draw(gfx, way < 0 ? "◀" : "▶",
                  (Text){.x = text.x + (float)way * (place.w - ARROW_WIDTH) / 2,
                         .y = text.y,
                         .size = 14,
                         .colour = LILAC});
    }
    if (text_width(gfx, node->item.value, text) > text.width) {
        text.size = 14;
    }
    text_draw(gfx, node->item.value, text);
    draw_label(gfx, node, place.w);
}

static void draw_list(const void *self, Context *ctx, const UiNode *node) {
    menu_draw_pill(self, ctx, node);
    draw_between_arrows(ctx->gfx, node,
                        (Text){.size = 17, .colour = colour_mix(NEON_BLUE, WHITE, node->glow)});
}

static void draw_slider(const void *self, Context *ctx, const UiNode *node) {
    const Rect place = value_rect(node->rect);
    Rect bar =
        rect_around(rect_centre(place).x, rect_centre(place).y, place.w - 2 * ARROW_WIDTH + 4, 24);
    menu_draw_pill(self, ctx, node);
    gfx_panel(ctx->gfx, "shell/pill", bar, 0, 0x120a34c0);
    bar.w = mix(bar.h, bar.w, node->level);
    gfx_panel(ctx->gfx, "shell/pill", bar, 0, colour_alpha(0x1a8fc8ff, node->level * 20));
    draw_between_arrows(ctx->gfx, node, (Text){.size = 15, .shadow = INDIGO});
}

const Skin row_skin = {.draw = draw_action, .h = CHIP_SIZE};
const Skin row_name_skin = {.draw = draw_action, .text = {.unchecked = true}, .h = CHIP_SIZE};
const Skin row_switch_skin = {.draw = draw_switch, .h = CHIP_SIZE, .label_share = LABEL_SHARE};
const Skin row_list_skin = {
    .draw = draw_list, .h = CHIP_SIZE, .label_share = LABEL_SHARE, .arrow = ARROW_WIDTH};
const Skin row_slider_skin = {
    .draw = draw_slider, .h = CHIP_SIZE, .label_share = LABEL_SHARE, .arrow = ARROW_WIDTH};
