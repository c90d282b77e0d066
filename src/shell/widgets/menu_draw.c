// How a Menu looks.
#include "engine/motion.h"
#include "shell/widgets/menu.h"
#include "shell/widgets/style.h"

enum { SWITCH_WIDTH = 52, SWITCH_HEIGHT = 28, PADDING = 18 };

// Each of these draws a row's value, and returns the width that it took.

static float draw_action(Gfx *gfx, const MenuRow *row, Rect place, Text text) {
    text.x = place.x + place.w - PADDING;
    text.align = ALIGN_RIGHT;
    text.width = place.w - PADDING;
    text_draw(gfx, row->value, text);
    return fminf(text_width(gfx, row->value, text), text.width) + 24;
}

static float draw_entry(Gfx *gfx, const MenuRow *row, Rect place, Text text) {
    text.x = rect_centre(menu_pencil_rect(place)).x;
    text_draw(gfx, "✏", text);
    text.x = place.x + place.w - PADDING - 4;
    text_draw(gfx, row->value, text);
    return 0;
}

static float draw_switch(Gfx *gfx, const MenuRow *row, Rect place, Text text) {
    const Rect track = rect_around(place.x + place.w - 10 - SWITCH_WIDTH / 2.0F, text.y,
                                   SWITCH_WIDTH, SWITCH_HEIGHT);
    const float knob = track.x + mix(track.h / 2, track.w - track.h / 2, row->shown_level);
    gfx_panel(gfx, "shell/pill", track, 0, colour_mix(0x120a34c0, 0x22b8e6ff, row->shown_level));
    gfx_panel(gfx, "shell/pill", rect_around(knob, text.y, 22, 22), 0,
              colour_mix(LILAC, WHITE, row->shown_level));
    place.w -= SWITCH_WIDTH;
    if (row->level <= 0) {
        text.colour = LILAC;
    }
    return SWITCH_WIDTH + draw_action(gfx, row, place, text);
}

static float draw_stepper(Gfx *gfx, const MenuRow *row, Rect place, Text text) {
    text_draw(
        gfx, "◀",
        (Text){.x = place.x + MENU_ARROW_WIDTH / 2.0F, .y = text.y, .size = 14, .colour = LILAC});
    text_draw(gfx, "▶",
              (Text){.x = place.x + place.w - MENU_ARROW_WIDTH / 2.0F - 4,
                     .y = text.y,
                     .size = 14,
                     .colour = LILAC});
    text.x = rect_centre(place).x - 2;
    text.width = place.w - 2 * MENU_ARROW_WIDTH + 6;
    text.lines = 2;
    if (text_width(gfx, row->value, text) > text.width) {
        text.size = 14;
    }
    text_draw(gfx, row->value, text);
    return place.w;
}

static float draw_slider(Gfx *gfx, const MenuRow *row, Rect place, Text text) {
    Rect bar = rect_around(rect_centre(place).x - 2, text.y, place.w - 2 * MENU_ARROW_WIDTH, 24);
    gfx_panel(gfx, "shell/pill", bar, 0, 0x120a34c0);
    bar.w = mix(bar.h, bar.w, row->shown_level);
    gfx_panel(gfx, "shell/pill", bar, 0, colour_alpha(0x1a8fc8ff, row->shown_level * 20));
    return draw_stepper(gfx, row, place, (Text){.y = text.y, .size = 15, .shadow = INDIGO});
}

static void draw_row(const Menu *menu, Context *ctx, int index) {
    static float (*const draw_value[])(Gfx *, const MenuRow *, Rect,
                                       Text) = {[ROW_ACTION] = draw_action,
                                                [ROW_STEPPER] = draw_stepper,
                                                [ROW_SWITCH] = draw_switch,
                                                [ROW_SLIDER] = draw_slider,
                                                [ROW_ENTRY] = draw_entry};
    Gfx *gfx = ctx->gfx;
    const MenuRow *row = &menu->rows[index];
    const Rect rect = menu_row_rect(menu, index);
    const float y = rect_centre(rect).y;
    const bool lit = index == menu->focus && (ctx->input.device != DEVICE_TOUCH || menu->frozen);
    if (row->kind == ROW_EMPTY) {
        gfx_panel(gfx, "shell/pill", rect_grown(rect, -1), 0, colour_alpha(WHITE, 0.03F));
        return;
    }
    gfx_panel(gfx, "shell/pill", rect_grown(rect, -1), 0,
              lit ? colour_alpha(NEON_PINK, 0.5F + 0.06F * wave(scene_time(ctx), 70))
                  : colour_alpha(WHITE, 0.08F));
    const float taken =
        draw_value[row->kind](gfx, row, menu_value_rect(rect),
                              (Text){.y = y, .size = 17, .colour = lit ? WHITE : NEON_BLUE});
    Text label = {.x = rect.x + PADDING,
                  .y = y,
                  .size = 17,
                  .align = ALIGN_LEFT,
                  .width = rect.w - taken - 20,
                  .lines = 2};
    if (text_width(gfx, row->label, label) > label.width) {
        label.size = 15;
    }
    text_draw(gfx, row->label, label);
}

void menu_draw(const void *self, Context *ctx) {
    const Menu *menu = self;
    const Space space = menu->space;
    dialog_begin(ctx, space, "");
    text_draw(ctx->gfx, menu->title.text,
              (Text){.x = space.w / 2,
                     .y = menu->subtitle.text[0] ? 28 : 38,
                     .size = 24,
                     .width = space.w - 160,
                     .shadow = 0xff4fb8a0});
    text_draw(
        ctx->gfx, menu->subtitle.text,
        (Text){.x = space.w / 2, .y = 53, .size = 14, .width = space.w - 160, .colour = LILAC});
    for (int i = menu->first; menu_row_rect(menu, i).w > 0; i++) {
        draw_row(menu, ctx, i);
    }
    if (menu->focus == menu->count && ui_shows_focus(ctx->ui)) {
        gfx_panel(ctx->gfx, "shell/ring", rect_grown(menu_way_out_rect(menu), 5), 0, WHITE);
    }
    text_draw(ctx->gfx, menu->note.text,
              (Text){.x = space.w / 2,
                     .y = space.h - MENU_MARGIN - MENU_NOTE_HEIGHT / 2.0F,
                     .size = 15,
                     .width = space.w - 64,
                     .lines = 2,
                     .colour = LILAC});
    gfx_pop(ctx->gfx);
}
