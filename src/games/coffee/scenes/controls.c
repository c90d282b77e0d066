// The touch controls: left and right under one thumb, and the three shots under the other.
#include "engine/ui/touch_buttons.h"
#include "games/coffee/scenes/scenes.h"

static const struct {
    const char *picture;
    Button button;
    bool flip;
} controls[] = {
    {.picture = "coffee/touch-left", .button = BUTTON_LEFT, .flip = false},
    {.picture = "coffee/touch-right", .button = BUTTON_RIGHT, .flip = false},
    {.picture = "coffee/touch-fire-diagonal", .button = BUTTON_FIRE_LEFT, .flip = true},
    {.picture = "coffee/touch-fire", .button = BUTTON_FIRE, .flip = false},
    {.picture = "coffee/touch-fire-diagonal", .button = BUTTON_FIRE_RIGHT, .flip = false},
};

enum { BUTTONS = COUNT_OF(controls), PICTURE_SIZE = 32 };

// They go below the picture or beside it, and over its corners only where there is no room.
// The upward shot stands above the other two, as its arrow does.
static float lay_out(const Context *ctx, int height, Point centres[BUTTONS]) {
    const Rect safe = ctx->screen.safe;
    const Space canvas = coffee_canvas_space(ctx, height);
    const float below = safe.y + safe.h - (canvas.y + canvas.h * canvas.scale);
    const bool tall = below > 150;
    const float side = tall ? safe.w / 2 - 14 : canvas.x - safe.x;
    const float pitch = clamp((side - 8) / 2, 62, 88);
    const float left = safe.x + fmaxf(4, fminf(side - 2 * pitch, 40) / 2) + pitch / 2;
    const float right = 2 * safe.x + safe.w - left;
    const float y =
        safe.y + safe.h - (tall ? fmaxf(pitch * 0.6F, below / 2 - pitch * 0.4F) : pitch * 0.9F);
    centres[0] = (Point){left, y};
    centres[1] = (Point){left + pitch, y};
    centres[2] = (Point){right - pitch, y};
    centres[3] = (Point){right - pitch / 2, y - pitch * 0.86F};
    centres[4] = (Point){right, y};
    return pitch;
}

unsigned coffee_touch_read(Context *ctx, int height) {
    Point centres[BUTTONS];
    TouchButton buttons[BUTTONS];
    const float pitch = lay_out(ctx, height, centres);
    for (int i = 0; i < BUTTONS; i++) { // Thumbs stray, so each takes more than its picture.
        Rect rect = rect_around(centres[i].x, centres[i].y, pitch, pitch * (i < 2 ? 2.2F : 0.86F));
        if (controls[i].button == BUTTON_FIRE) {
            rect = (Rect){rect.x - pitch / 2, rect.y - pitch / 3, 2 * pitch, rect.h + pitch / 3};
        } else if (i >= 2) {
            rect.h += pitch / 2;
        }
        buttons[i] = (TouchButton){.rect = rect, .button = controls[i].button};
    }
    return ctx->input.device == DEVICE_TOUCH ? touch_buttons_read(&ctx->input, buttons, BUTTONS)
                                             : 0;
}

void coffee_touch_draw(Context *ctx, int height, unsigned held) {
    Point centres[BUTTONS];
    const float pitch = lay_out(ctx, height, centres);
    const Space canvas = coffee_canvas_space(ctx, height);
    const float density = ctx->screen.density;
    const float width = fmaxf(1, floorf(pitch * density / PICTURE_SIZE)) * PICTURE_SIZE / density;
    for (int i = 0; i < BUTTONS && ctx->input.device == DEVICE_TOUCH; i++) {
        const bool covers = rect_contains(space_bounds(canvas), space_point_in(canvas, centres[i]));
        gfx_sprite(ctx->gfx, controls[i].picture,
                   (Sprite){.x = centres[i].x,
                            .y = centres[i].y,
                            .width = width,
                            .fade = covers ? 0.55F : 0,
                            .frame = (held & controls[i].button) != 0,
                            .flip = controls[i].flip});
    }
}
