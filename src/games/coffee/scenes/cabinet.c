// Where the canvas lies in the window, and the deck and the toolbar that stand round it.
#include "games/coffee/scenes/scenes.h"
#include "shell/widgets/toolbar.h"

enum { THUMB_ROOM = 170, DECK_HEIGHT = 240, TOOL_ROOM = 54 };

// In a tall window it leaves room below for thumbs. Their buttons leave none to waste.
static UiFit fit_of(const Context *ctx, int height) {
    UiFit fit = {.area = ctx->screen.safe,
                 .most_scale = INFINITY,
                 .is_canvas = true,
                 .whole_pixels = media_of(ctx).whole_pixels && ctx->input.device != DEVICE_TOUCH};
    if (fit.area.h > fit.area.w) {
        fit.area.h -= clamp(fit.area.h - fit.area.w * (float)height / CANVAS_WIDTH, 0, THUMB_ROOM);
    }
    return fit;
}

// Where it is if nothing is in its way.
static Space usual_space(const Context *ctx, int height) {
    const UiFit fit = fit_of(ctx, height);
    return space_fit_pixels(fit.area, CANVAS_WIDTH, (float)height, ctx->screen.density,
                            fit.whole_pixels);
}

void coffee_open_canvas(Context *ctx, int height, UiItem item, bool overlaid) {
    UiFit fit = fit_of(ctx, height);
    fit.may_be_overlaid = overlaid;
    item.id = "canvas";
    item.w = CANVAS_WIDTH;
    item.h = (float)height;
    ui_open_sheet(ctx->ui, item, fit);
}

Space coffee_deck(const Context *ctx, int height) {
    const Space canvas = usual_space(ctx, height);
    const Rect safe = space_rect_in(canvas, ctx->screen.safe);
    const float below = safe.y + safe.h - (float)height;
    if (ctx->input.device != DEVICE_TOUCH || below < THUMB_ROOM - 20) {
        return (Space){0};
    }
    const Rect deck = rect_around(CANVAS_WIDTH / 2.0F, (float)height + below / 2, safe.w,
                                  fminf(below - 12, DECK_HEIGHT));
    return space_zoom(space_rect_out(canvas, rect_rounded(deck)), canvas.scale);
}

static void draw_deck_button(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    const Point middle = rect_centre(node->rect);
    const bool is_down = node->push > 0.5F;
    gfx_sprite(ctx->gfx, "coffee/deck-button",
               (Sprite){.x = middle.x, .y = middle.y, .frame = is_down});
    text_draw(ctx->gfx, node->item.label,
              (Text){.x = middle.x,
                     .y = middle.y - (is_down ? 2.0F : 6.0F),
                     .font = BIG_FONT,
                     .width = 150});
}

bool coffee_deck_button(Context *ctx, const char *key) {
    const Space deck = coffee_deck(ctx, MENU_HEIGHT);
    if (deck.h == 0) {
        return false;
    }
    ui_open_pinned(ctx->ui, (UiItem){0}, deck);
    const bool is_pressed = ui_button(ctx->ui, (UiItem){.id = "deck",
                                                        .label = tr(ctx, key),
                                                        .draw = draw_deck_button,
                                                        .w = 176,
                                                        .h = 56,
                                                        .nudge.y = -6,
                                                        .pointer_only = true});
    ui_close(ctx->ui);
    return is_pressed;
}

bool coffee_has_room_beside(const Context *ctx) {
    return ui_is_wide(ctx->ui) &&
           usual_space(ctx, MENU_HEIGHT).x - ctx->screen.safe.x >= TOOL_ROOM * ctx->ui->zoom;
}

Next coffee_toolbar(Context *ctx, unsigned tools) {
    return toolbar_tick(ctx, tools | (coffee_has_room_beside(ctx) ? TOOL_UPRIGHT : 0), 0);
}

void coffee_canvas_begin(Context *ctx, bool marquee) {
    const Media media = media_of(ctx);
    const Space canvas = ui_find(ctx->ui, "canvas", 0)->space;
    const Space deck = coffee_deck(ctx, (int)canvas.h);
    coffee_draw_surround(&media, ctx->screen.bounds, canvas, marquee);
    if (deck.h > 0) {
        gfx_push(ctx->gfx, deck);
        gfx_tile(ctx->gfx, "coffee/deck", space_bounds(deck), WHITE);
        gfx_pop(ctx->gfx);
    }
    gfx_canvas_begin(ctx->gfx, CANVAS_WIDTH, (int)canvas.h);
}

void coffee_canvas_end(Context *ctx) {
    ui_draw(ctx->ui, ctx->gfx, UI_ON_CANVAS);
    gfx_canvas_end(ctx->gfx, ui_place(ui_find(ctx->ui, "canvas", 0)));
}
