#include "shell/widgets/waiting.h"

#include "shell/widgets/style.h"

void waiting_draw(Context *ctx, Waiting waiting) {
    const Rect bar = {0, waiting.has_emblem ? 136 : 74, 220, 12};
    Gfx *gfx = ctx->gfx;
    const Point middle = rect_centre(ctx->screen.safe);
    const float zoom = fmaxf(1, ctx->ui->zoom);
    const float travel = bar.w - bar.h;
    gfx_push(gfx, space_zoom(rect_around(middle.x, middle.y, 220 * zoom, 160 * zoom), zoom));
    if (waiting.has_emblem) {
        gfx_sprite(gfx, "shell/emblem", (Sprite){.x = 110, .y = 56, .width = 96});
    }
    gfx_panel(gfx, "shell/pill", bar, 0, colour_alpha(WHITE, 0.15F));
    gfx_panel(
        gfx, "shell/pill",
        (Rect){travel * waiting.from, bar.y, bar.h + travel * (waiting.to - waiting.from), bar.h},
        0, NEON_PINK);
    gfx_pop(gfx);
}
