#include "shell/service/panel.h"

static const struct {
    Rect rect;
    const char *label;
    float turn; // The angle of a fire button's arrow, in turns clockwise.
} parts[CONTROLS] = {
    [CONTROL_UP] = {.rect = {28, 0, 28, 28}, .label = "↑"},
    [CONTROL_LEFT] = {.rect = {0, 28, 28, 28}, .label = "←"},
    [CONTROL_DOWN] = {.rect = {28, 56, 28, 28}, .label = "↓"},
    [CONTROL_RIGHT] = {.rect = {56, 28, 28, 28}, .label = "→"},
    [CONTROL_FIRE_LEFT] = {.rect = {176, 30, 40, 40}, .turn = -0.1F},
    [CONTROL_FIRE] = {.rect = {218, 12, 40, 40}},
    [CONTROL_FIRE_RIGHT] = {.rect = {260, 30, 40, 40}, .turn = 0.1F},
    [CONTROL_START] = {.rect = {100, 44, 60, 26}, .label = "Start"},
    [CONTROL_SERVICE] = {.rect = {94, 12, 34, 26}, .label = "⚙"},
    [CONTROL_COIN] = {.rect = {132, 12, 34, 26}, .label = "🪙"},
};

void panel_draw(Context *ctx, Point corner, unsigned lit) {
    gfx_push(ctx->gfx, (Space){.x = corner.x, .y = corner.y, .scale = 1});
    for (int i = 0; i < CONTROLS; i++) {
        const Point middle = rect_centre(parts[i].rect);
        const bool on = lit >> i & 1;
        gfx_panel(ctx->gfx, "shell/pill", parts[i].rect, on ? 0.1F : 0,
                  on ? NEON_PINK : colour_alpha(WHITE, 0.14F));
        if (parts[i].label) {
            text_draw(ctx->gfx, parts[i].label, (Text){.x = middle.x, .y = middle.y, .size = 15});
        } else {
            gfx_sprite(ctx->gfx, "shell/arrow-up",
                       (Sprite){.x = middle.x, .y = middle.y, .width = 24, .angle = parts[i].turn});
        }
    }
    gfx_pop(ctx->gfx);
}
