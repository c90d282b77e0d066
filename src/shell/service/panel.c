#include "shell/service/panel.h"

#include "shell/style.h"

static const struct {
    Rect rect;
    const char *label;
    float turn;
} parts[CONTROLS] = {
    [CONTROL_UP] = {{28, 0, 28, 28}, "↑"},
    [CONTROL_LEFT] = {{0, 28, 28, 28}, "←"},
    [CONTROL_DOWN] = {{28, 56, 28, 28}, "↓"},
    [CONTROL_RIGHT] = {{56, 28, 28, 28}, "→"},
    [CONTROL_FIRE_LEFT] = {{176, 30, 40, 40}, NULL, -0.1F},
    [CONTROL_FIRE] = {{218, 12, 40, 40}, NULL, 0},
    [CONTROL_FIRE_RIGHT] = {{260, 30, 40, 40}, NULL, 0.1F},
    [CONTROL_START] = {{100, 44, 60, 26}, "Start"},
    [CONTROL_SERVICE] = {{112, 12, 36, 26}, "⚙"},
};

void panel_draw(Context *ctx, Point corner, unsigned lit) {
    gfx_push(ctx->gfx, (Space){corner.x, corner.y, .scale = 1});
    for (int i = 0; i < CONTROLS; i++) {
        const Point middle = rect_centre(parts[i].rect);
        const bool on = lit >> i & 1;
        gfx_panel(ctx->gfx, "shell/pill", parts[i].rect, on ? 0.1F : 0,
                  on ? NEON_PINK : colour_alpha(WHITE, 0.14F));
        if (parts[i].label) {
            text_draw(ctx->gfx, parts[i].label, (Text){middle.x, middle.y, .size = 15});
        } else {
            gfx_sprite(ctx->gfx, "shell/arrow-up",
                       (Sprite){middle.x, middle.y, 24, .angle = parts[i].turn});
        }
    }
    gfx_pop(ctx->gfx);
}
