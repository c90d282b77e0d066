#include "games/coffee/view/canvas.h"

enum { MARQUEE_HEIGHT = 108 };

// The menus' pattern, dimmed, wherever the canvas will not cover it.
static void draw_wallpaper(Gfx *gfx, Rect window, Space canvas) {
    const Rect seen = space_rect_in(canvas, window);
    const Rect covered = rect_grown(space_bounds(canvas), -TILE / 2.0F);
    gfx_push(gfx, canvas);
    for (int row = (int)floorf(seen.y / TILE); (float)(row * TILE) < seen.y + seen.h; row++) {
        for (int column = (int)floorf(seen.x / TILE); (float)(column * TILE) < seen.x + seen.w;
             column++) {
            const Point at = {((float)column + 0.5F) * TILE, ((float)row + 0.5F) * TILE};
            if (!rect_contains(rect_grown(covered, 0.5F), at)) {
                gfx_sprite(gfx, "coffee/logo-tile",
                           (Sprite){.x = at.x, .y = at.y, .grow = 0.02F, .tint = 0x787090ff});
            }
        }
    }
    gfx_pop(gfx);
}

// Above a canvas in a tall window hangs the game's logo, as on a cabinet.
void coffee_draw_surround(const Media *media, Rect window, Space canvas, bool marquee) {
    Gfx *gfx = media->gfx;

    const Rect shown = space_rect_out(canvas, space_bounds(canvas));
    if (shown.w >= window.w && shown.h >= window.h) {
        return;
    }
    draw_wallpaper(gfx, window, canvas);
    gfx_fill(gfx, rect_grown(shown, 5 * canvas.scale), INK);
    gfx_fill(gfx, rect_grown(shown, 4 * canvas.scale), 0x5a3a7cff);
    gfx_fill(gfx, rect_grown(shown, 3 * canvas.scale), NIGHT);
    gfx_fill(gfx, rect_grown(shown, canvas.scale), BLACK);
    const float room = (shown.y - media->safe.y - 44) / canvas.scale;
    if (room > MARQUEE_HEIGHT && marquee) {
        gfx_push(gfx, canvas);
        gfx_sprite(gfx, "coffee/logo-coffee", (Sprite){.x = 150, .y = -room / 2 - 24});
        gfx_sprite(gfx, "coffee/logo-crisis", (Sprite){.x = 170, .y = -room / 2 + 18});
        gfx_pop(gfx);
    }
}

void coffee_label(Gfx *gfx, const char *text, float x, float y, float width, Colour colour) {
    text_draw(
        gfx, text,
        (Text){.x = x, .y = y, .font = FONT, .width = width, .colour = colour, .shadow = INK});
}

void coffee_heading(Gfx *gfx, const char *text, float x, float y) {
    text_draw(gfx, text, (Text){.x = x, .y = y, .font = BIG_FONT, .width = CANVAS_WIDTH});
}
