#include "games/coffee/view/canvas.h"

#include "shell/play/join.h"
#include "shell/settings/settings.h"

enum { THUMB_ROOM = 170, MARQUEE_HEIGHT = 108, DECK_HEIGHT = 240 };

static bool is_only_watched(const Context *ctx) {
    return ctx->base == &viewer_scene || ctx->base == &attract_scene;
}

Space coffee_canvas_space(const Context *ctx, int height) {
    Rect area = ctx->screen.safe;
    const float spare = area.h - area.w * (float)height / CANVAS_WIDTH;
    area.h -=
        clamp(spare, 0, THUMB_ROOM) * (area.h > area.w && !is_only_watched(ctx) ? 1.0F : 0.0F);
    // A phone's pixels are too fine for uneven ones to show, and its screen too small to waste.
    const bool phone = ctx->screen.density >= 2 && fminf(area.w, area.h) < 500;
    const bool integer = ctx->settings->now.integer_scale && !phone;
    return screen_canvas_space(&ctx->screen, area, CANVAS_WIDTH, height, integer);
}

Rect coffee_deck(const Context *ctx, int height) {
    const Rect safe = space_rect_in(coffee_canvas_space(ctx, height), ctx->screen.safe);
    const float below = safe.y + safe.h - (float)height;
    if (ctx->input.device != DEVICE_TOUCH || is_only_watched(ctx) || below < THUMB_ROOM - 20) {
        return (Rect){0};
    }
    return rect_around(CANVAS_WIDTH / 2.0F, (float)height + below / 2, safe.w,
                       fminf(below - 12, DECK_HEIGHT));
}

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
static void draw_surround(Context *ctx, Space canvas, bool marquee) {
    Gfx *gfx = ctx->gfx;
    const Rect window = ctx->screen.bounds;
    const Rect shown = space_rect_out(canvas, space_bounds(canvas));
    if (shown.w >= window.w && shown.h >= window.h) {
        return;
    }
    draw_wallpaper(gfx, window, canvas);
    gfx_fill(gfx, rect_grown(shown, 5 * canvas.scale), INK);
    gfx_fill(gfx, rect_grown(shown, 4 * canvas.scale), 0x5a3a7cff);
    gfx_fill(gfx, rect_grown(shown, 3 * canvas.scale), NIGHT);
    gfx_fill(gfx, rect_grown(shown, canvas.scale), BLACK);
    const float room = (shown.y - ctx->screen.safe.y - 44) / canvas.scale;
    if (room > MARQUEE_HEIGHT && marquee) {
        gfx_push(gfx, canvas);
        gfx_sprite(gfx, "coffee/logo-coffee", (Sprite){.x = 150, .y = -room / 2 - 24});
        gfx_sprite(gfx, "coffee/logo-crisis", (Sprite){.x = 170, .y = -room / 2 + 18});
        gfx_pop(gfx);
    }
}

void coffee_canvas_begin(Context *ctx, int height, bool marquee) {
    draw_surround(ctx, coffee_canvas_space(ctx, height), marquee);
    const Rect deck = coffee_deck(ctx, height);
    if (deck.h > 0) {
        gfx_push(ctx->gfx, coffee_canvas_space(ctx, height));
        gfx_tile(ctx->gfx, "coffee/deck", deck, WHITE);
        gfx_pop(ctx->gfx);
    }
    gfx_canvas_begin(ctx->gfx, CANVAS_WIDTH, height);
}

void coffee_canvas_end(Context *ctx, int height) {
    const Space canvas = coffee_canvas_space(ctx, height);
    gfx_canvas_end(ctx->gfx, space_rect_out(canvas, space_bounds(canvas)));
}

void coffee_label(Gfx *gfx, const char *text, float x, float y, float width, Colour colour) {
    text_draw(
        gfx, text,
        (Text){.x = x, .y = y, .font = FONT, .width = width, .colour = colour, .shadow = INK});
}

void coffee_heading(Gfx *gfx, const char *text, float x, float y) {
    text_draw(gfx, text, (Text){.x = x, .y = y, .font = BIG_FONT, .width = CANVAS_WIDTH});
}

Phrase coffee_keys(const Context *ctx, int seat, bool firing) {
    if (ctx->input.device == DEVICE_TOUCH) {
        return phrase("%s", firing ? "↖ ↑ ↗" : "◀ ▶");
    }
    if (!firing) {
        return phrase("%s %s", prompt_for(ctx, seat, CONTROL_LEFT).text,
                      prompt_for(ctx, seat, CONTROL_RIGHT).text);
    }
    return phrase("%s %s %s", prompt_for(ctx, seat, CONTROL_FIRE_LEFT).text,
                  prompt_for(ctx, seat, CONTROL_FIRE).text,
                  prompt_for(ctx, seat, CONTROL_FIRE_RIGHT).text);
}

Phrase coffee_start_key(const Context *ctx, int seat) {
    const bool would_share = seat == 1 && join_lacks_controls(ctx);
    return would_share ? phrase("2") : prompt_for(ctx, seat, CONTROL_START);
}
