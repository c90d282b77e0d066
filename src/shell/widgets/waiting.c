#include "shell/widgets/waiting.h"

#include "shell/widgets/style.h"

void waiting_draw(Context *ctx, Waiting waiting) {
    const Rect bar = {0, waiting.has_emblem ? 136 : 74, 220, 12};
    Gfx *gfx = ctx->gfx;
    const Point middle = rect_centre(ctx->screen.safe);
    const float zoom = fmaxf(1, ctx->ui->zoom);
    gfx_push(gfx, space_zoom(rect_around(middle.x, middle.y, 220 * zoom, 160 * zoom), zoom));
    if (waiting.has_emblem) {
        gfx_sprite(gfx, "shell/emblem", (Sprite){.x = 110, .y = 56, .width = 96});
    }
    dialog_draw_bar_between(ctx, bar, waiting.from, waiting.to);
    gfx_pop(gfx);
}
