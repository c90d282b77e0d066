#include "shell/widgets/sights.h"

void sights_draw_cross(Context *ctx, Point at, float size, int seat) {
    for (int layer = 0; layer < 2; layer++) {
        const float edge = layer == 0 ? 4 : 0;
        const Colour own = seat == 0 ? NEON_PINK : NEON_BLUE;
        const Colour colour = layer == 0 ? INDIGO : own;
        gfx_fill(ctx->gfx, rect_around(at.x, at.y, size + edge, 3 + edge), colour);
        gfx_fill(ctx->gfx, rect_around(at.x, at.y, 3 + edge, size + edge), colour);
    }
}

void sights_draw(Context *ctx) {
    enum { SIZE = 22 };
    const Input *input = &ctx->input;
    if (ctx->hide_cursor) {
        return;
    }
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (input->gun_seen[seat] && (input->guns.kind != GUNS_NONE || ctx->host.lacks_cursor)) {
            sights_draw_cross(ctx, input->pointers[GUN_POINTER + seat].at, SIZE, seat);
        }
    }
    if (ctx->host.lacks_cursor && input->mouse_inside && input->device == DEVICE_MOUSE) {
        sights_draw_cross(ctx, input->pointers[MOUSE_POINTER].at, SIZE, 0);
    }
}
