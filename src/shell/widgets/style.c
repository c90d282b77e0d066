#include "shell/widgets/style.h"

#include "engine/motion.h"
#include "engine/ui/tree.h"

static void draw_bar(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    dialog_draw_bar(ctx, node->rect, node->item.level);
}

static void draw_stepper(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    const Point middle = rect_centre(node->rect);
    gfx_panel(ctx->gfx, "shell/ring", rect_grown(node->rect, 4), 0,
              colour_alpha(WHITE, ui_shows_focus(ctx->ui) ? node->glow : 0));
    for (int way = -1; way <= 1; way += 2) {
        const float x = middle.x + (float)way * (node->rect.w - CHIP_SIZE) / 2;
        gfx_panel(ctx->gfx, "shell/chip", rect_around(x, middle.y, CHIP_SIZE, CHIP_SIZE),
                  ui_swell(node), WHITE);
        text_draw(ctx->gfx, way < 0 ? "◀" : "▶", (Text){.x = x, .y = middle.y, .size = 20});
    }
    text_draw(ctx->gfx, node->item.value,
              (Text){.x = middle.x,
                     .y = middle.y,
                     .size = 19,
                     .width = node->rect.w - 2 * CHIP_SIZE - 8,
                     .colour = NEON_BLUE});
}

const Skin stepper_skin = {.draw = draw_stepper, .h = CHIP_SIZE, .arrow = CHIP_SIZE};
const Skin main_skin = {.panel = "shell/button",
                        .text = {.y = -1, .size = 21, .shadow = 0x40104060},
                        .padding = 16,
                        .h = 54};
const Skin chip_skin = {.panel = "shell/chip", .text = {.size = 17}, .padding = 12, .h = 46};
const Skin icon_skin = {
    .panel = "shell/chip", .text = {.size = 20}, .w = CHIP_SIZE, .h = CHIP_SIZE};

const Skin title_skin = {.text = {.size = 24, .shadow = 0xff4fb8a0}, .padding = 4};
const Skin line_skin = {.text = {.size = 16}};
const Skin gold_skin = {.text = {.size = 18, .colour = GOLD}};
const Skin note_skin = {.text = {.size = 15, .lines = 2, .colour = LILAC}};
const Skin bar_skin = {.draw = draw_bar, .w = 160, .h = 6};

Space shell_space(const Context *ctx) {
    return ui_shell_space(ctx->screen.safe);
}

bool back_pressed(Context *ctx) {
    const bool pressed = (ctx->input.actions & ACTION_BACK) != 0;
    if (pressed) {
        audio_play(ctx->audio, "shell/back");
    }
    return pressed;
}

void dialog_draw_bar_between(Context *ctx, Rect bar, float from, float to) {
    const Rect part = {bar.x + (bar.w - bar.h) * from, bar.y, mix(bar.h, bar.w, to - from), bar.h};
    gfx_panel(ctx->gfx, "shell/pill", bar, 0, colour_alpha(WHITE, 0.15F));
    gfx_panel(ctx->gfx, "shell/pill", part, 0, NEON_PINK);
}

void dialog_draw_bar(Context *ctx, Rect bar, float filled) {
    dialog_draw_bar_between(ctx, bar, 0, filled);
}

const char *yes_or_no(const Context *ctx, bool yes) {
    return tr(ctx, yes ? "shell.yes" : "shell.no");
}
