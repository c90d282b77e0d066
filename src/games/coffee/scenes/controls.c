// The touch controls, which put left and right under one thumb and the three shots under the other,
// and the mouse.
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
static float lay_out_for_one(const Context *ctx, int height, Point centres[BUTTONS]) {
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

// Each of two players has a corner, with the three shots above the two arrows.
static float lay_out_for_two(const Context *ctx, int height, int seat, Point centres[BUTTONS]) {
    const Rect safe = ctx->screen.safe;
    const Space canvas = coffee_canvas_space(ctx, height);
    const float below = safe.y + safe.h - (canvas.y + canvas.h * canvas.scale);
    const bool tall = below > 150;
    const float pitch = clamp(((tall ? safe.w / 2 : canvas.x - safe.x) - 12) / 3, 48, 76);
    const float x = seat == 0 ? safe.x + 4 + 1.5F * pitch : safe.x + safe.w - 4 - 1.5F * pitch;
    const float y =
        safe.y + safe.h - (tall ? fmaxf(pitch * 0.6F, below / 2 - pitch * 0.6F) : pitch * 0.8F);
    centres[0] = (Point){x - pitch * 0.6F, y};
    centres[1] = (Point){x + pitch * 0.6F, y};
    for (int i = 0; i < 3; i++) {
        centres[2 + i] = (Point){x + pitch * (float)(i - 1), y - pitch * 1.15F};
    }
    return pitch;
}

static float lay_out(const Context *ctx, int height, int32_t seats, int seat,
                     Point centres[BUTTONS]) {
    return seats_count(seats) == 2 ? lay_out_for_two(ctx, height, seat, centres)
                                   : lay_out_for_one(ctx, height, centres);
}

// Thumbs stray, so each button takes more than its picture.
static Rect reach_of(int index, Point centre, float pitch, bool for_two) {
    const bool is_arrow = index < 2;
    if (for_two) {
        return is_arrow ? rect_around(centre.x + pitch * (index ? 0.15F : -0.15F),
                                      centre.y + pitch * 0.2F, pitch * 1.5F, pitch * 1.5F)
                        : rect_around(centre.x, centre.y - pitch * 0.2F, pitch, pitch * 1.6F);
    }
    Rect rect = rect_around(centre.x, centre.y, pitch, pitch * (is_arrow ? 2.2F : 0.86F));
    if (controls[index].button == BUTTON_FIRE) {
        rect = (Rect){rect.x - pitch / 2, rect.y - pitch / 3, 2 * pitch, rect.h + pitch / 3};
    } else if (!is_arrow) {
        rect.h += pitch / 2;
    }
    return rect;
}

void coffee_touch_read(Context *ctx, int height, int32_t seats, unsigned held[HEROES]) {
    for (int seat = 0; seat < HEROES; seat++) {
        Point centres[BUTTONS];
        TouchButton buttons[BUTTONS];
        const float pitch = lay_out(ctx, height, seats, seat, centres);
        for (int i = 0; i < BUTTONS; i++) {
            buttons[i] =
                (TouchButton){.rect = reach_of(i, centres[i], pitch, seats_count(seats) == 2),
                              .button = controls[i].button};
        }
        const bool is_used = (seats >> seat & 1) && ctx->input.device == DEVICE_TOUCH;
        held[seat] = is_used ? touch_buttons_read(&ctx->input, buttons, BUTTONS) : 0;
    }
}

static void draw_set(Context *ctx, int height, int32_t seats, int seat, unsigned held) {
    Point centres[BUTTONS];
    const float pitch = lay_out(ctx, height, seats, seat, centres);
    const Space canvas = coffee_canvas_space(ctx, height);
    const float density = ctx->screen.density;
    const float whole = fmaxf(1, floorf(pitch * density / PICTURE_SIZE)) * PICTURE_SIZE / density;
    const float width = whole < 0.7F * pitch ? pitch : whole;
    for (int i = 0; i < BUTTONS; i++) {
        const bool covers = rect_contains(space_bounds(canvas), space_point_in(canvas, centres[i]));
        gfx_sprite(ctx->gfx, controls[i].picture,
                   (Sprite){.x = centres[i].x,
                            .y = centres[i].y,
                            .width = width,
                            .fade = covers ? 0.55F : 0,
                            .frame = (held & controls[i].button) != 0,
                            .flip = controls[i].flip});
    }
    if (seats_count(seats) == 2) {
        gfx_sprite(ctx->gfx, coffee_hero(seat, "-face").text,
                   (Sprite){.x = centres[3].x,
                            .y = centres[3].y - pitch * 0.9F,
                            .width = 36,
                            .flip = seat == 1});
    }
}

// Of two players, one who has a pad needs no buttons on the screen.
int32_t coffee_touch_seats(const Context *ctx) {
    const int32_t seats = ctx->play.match->run.options.seats;
    if (ctx->input.lone_player) {
        return 1 << (ctx->input.lone_player - 1);
    }
    if (seats_count(seats) < 2 || !pads_any(&ctx->input.pads)) {
        return seats;
    }
    return pads_seated(&ctx->input.pads, 0) ? 2 : 1;
}

void coffee_touch_draw(Context *ctx, int height, int32_t seats, const unsigned held[HEROES]) {
    for (int seat = 0; seat < HEROES && ctx->input.device == DEVICE_TOUCH; seat++) {
        if (seats >> seat & 1) {
            draw_set(ctx, height, seats, seat, held[seat]);
        }
    }
}

unsigned coffee_mouse_read(const Context *ctx, int height, int seat) {
    enum { WALKING_ZONE = 56, CLOSE_ENOUGH = 3 }; // Pixels.
    const Match *match = ctx->play.match;
    const Pointer *mouse = &ctx->input.pointers[MOUSE_POINTER];
    if (!pointer_is_active(mouse)) {
        return 0;
    }
    const Point at = space_point_in(coffee_canvas_space(ctx, height), mouse->at);
    const float across = at.x - fixed_to_float(coffee_state(match)->players[seat].x);
    const float above = fixed_to_float(coffee_floor(coffee_tuning(match))) - at.y;
    if (above < WALKING_ZONE) {
        const unsigned way = across < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
        return BUTTON_FIRE | (fabsf(across) > CLOSE_ENOUGH ? way : 0);
    }
    if (fabsf(across) < above / 4) {
        return BUTTON_FIRE;
    }
    return across < 0 ? BUTTON_FIRE_LEFT : BUTTON_FIRE_RIGHT;
}
