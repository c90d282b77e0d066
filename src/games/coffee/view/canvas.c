#include "games/coffee/view/canvas.h"

enum { THUMB_ROOM = 170, MARQUEE_HEIGHT = 108 };

Space coffee_canvas_space(const Context *ctx, int height) {
    Rect area = ctx->screen.safe;
    const float spare = area.h - area.w * (float)height / CANVAS_WIDTH;
    area.h -= clamp(spare, 0, THUMB_ROOM) * (area.h > area.w ? 1.0F : 0.0F);
    // A phone's pixels are too fine for uneven ones to show, and its screen too small to waste.
    const bool integer = ctx->settings.now.integer_scale && ctx->screen.density < 2.5F;
    return screen_canvas_space(&ctx->screen, area, CANVAS_WIDTH, height, integer);
}

// Above a canvas in a tall window hangs the game's logo, as on a cabinet.
static void draw_surround(Context *ctx, Space canvas) {
    Gfx *gfx = ctx->gfx;
    const Rect window = ctx->screen.bounds;
    const Rect shown = space_rect_out(canvas, space_bounds(canvas));
    if (shown.w >= window.w && shown.h >= window.h) {
        return;
    }
    gfx_fill(gfx, window, INK);
    gfx_fill(gfx, rect_grown(shown, 3 * canvas.scale), NIGHT);
    gfx_fill(gfx, rect_grown(shown, canvas.scale), BLACK);
    const float room = (shown.y - ctx->screen.safe.y - 44) / canvas.scale;
    if (room > MARQUEE_HEIGHT && ctx->play.running) {
        gfx_push(gfx, canvas);
        gfx_sprite(gfx, "coffee/logo-coffee", (Sprite){.x = 150, .y = -room / 2 - 24});
        gfx_sprite(gfx, "coffee/logo-crisis", (Sprite){.x = 170, .y = -room / 2 + 18});
        gfx_pop(gfx);
    }
}

void coffee_canvas_begin(Context *ctx, int height) {
    draw_surround(ctx, coffee_canvas_space(ctx, height));
    gfx_canvas_begin(ctx->gfx, CANVAS_WIDTH, height);
}

void coffee_canvas_end(Context *ctx, int height) {
    const Space canvas = coffee_canvas_space(ctx, height);
    gfx_canvas_end(ctx->gfx, space_rect_out(canvas, space_bounds(canvas)));
}

void coffee_label(Gfx *gfx, const char *text, float x, float y, float width, Colour colour) {
    text_draw(gfx, text,
              (Text){x, y, .font = FONT, .width = width, .colour = colour, .shadow = INK});
}

void coffee_heading(Gfx *gfx, const char *text, float x, float y) {
    text_draw(gfx, text, (Text){x, y, .font = BIG_FONT, .width = CANVAS_WIDTH});
}
