// What the menus of Coffee Crisis have in common.
#include "engine/motion.h"
#include "games/coffee/scenes/scenes.h"
#include "shell/widgets/style.h"
#include "shell/widgets/toolbar.h"

static bool is_lit(const UiNode *node) {
    return node->glow > 0.5F || node->push > 0.5F;
}

// A skin's tint is the colour inside the frame.
Rect coffee_draw_frame(Context *ctx, const UiNode *node) {
    const Colour inside = node->item.skin->tint;
    Rect rect = node->rect;
    rect.y += roundf(node->push + arch(node->pop));
    gfx_panel(ctx->gfx, "coffee/frame", rect, 0, is_lit(node) || inside ? WHITE : 0x9890b8ff);
    gfx_fill(ctx->gfx, rect_grown(rect, -4), inside);
    gfx_fill(ctx->gfx, rect_grown(rect, -4),
             colour_alpha(inside ? 0xff6a50ff : 0x2f7fe8ff,
                          node->glow * (0.5F + 0.12F * wave(scene_time(ctx), 50))));
    return rect;
}

static void draw_button(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    const Rect rect = coffee_draw_frame(ctx, node);
    coffee_label(ctx->gfx, node->item.text, rect_centre(rect).x, rect_centre(rect).y - 1,
                 rect.w - 8, is_lit(node) ? YELLOW : CREAM);
}

static void draw_heading(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    const Point at = rect_centre(node->rect);
    coffee_heading(ctx->gfx, node->item.label, at.x,
                   mix(-12, at.y + 1, ease_back(progress(scene_time(ctx), 8, 24))));
}

const Skin coffee_skin = {.draw = draw_button, .h = 39};
const Skin coffee_main_skin = {.draw = draw_button, .tint = 0xb01c38ff, .h = 39};
const Skin coffee_heading_skin = {.draw = draw_heading, .w = 190, .h = 28};

void coffee_open_menu(Context *ctx, const char *key) {
    coffee_open_canvas(ctx, MENU_HEIGHT, (UiItem){.gap = 1, .padding = {4, 2}}, true);
    if (key) {
        ui_heading(ctx->ui,
                   (UiItem){.id = "title", .label = tr(ctx, key), .skin = &coffee_heading_skin});
    }
}

void coffee_menu_begin(Context *ctx) {
    const int shift = ctx->age / 3 % TILE;
    coffee_canvas_begin(ctx, true);
    for (int y = shift - TILE / 2; y < MENU_HEIGHT + TILE / 2; y += TILE) {
        for (int x = shift - TILE / 2; x < CANVAS_WIDTH + TILE / 2; x += TILE) {
            gfx_sprite(ctx->gfx, "coffee/logo-tile", (Sprite){.x = (float)x, .y = (float)y});
        }
    }
}

void coffee_draw_menu(const void *self, Context *ctx) {
    (void)self;
    coffee_menu_begin(ctx);
    coffee_canvas_end(ctx);
}

bool coffee_way_back(Context *ctx) {
    const bool is_pressed = coffee_deck_button(ctx, "shell.back");
    coffee_toolbar(ctx, coffee_deck(ctx, MENU_HEIGHT).h > 0 ? 0 : TOOL_BACK);
    return is_pressed || back_pressed(ctx);
}

Next coffee_page_tick(Context *ctx, Arrival arrival, int ticks) {
    // A page that the player asked for leads back; any other invites them in.
    const bool is_asked_for =
        arrival.reason == ARRIVED_BY_CHOICE && ctx->base != &coffee_intro_scene;
    const bool is_pressed =
        is_asked_for ? coffee_way_back(ctx) : coffee_deck_button(ctx, "shell.play");
    const Next tools = is_asked_for ? STAY : coffee_toolbar(ctx, 0);
    if (tools.kind != NEXT_STAY) {
        return tools;
    }
    if (is_pressed || input_any_unclaimed(&ctx->input)) {
        audio_play(ctx->audio, "shell/back");
        return attract_leave(ctx, arrival);
    }
    if (arrival.reason == ARRIVED_ATTRACTING) {
        return attract_tick(ctx, arrival);
    }
    return ctx->age >= ticks ? coffee_go(&coffee_title_scene) : STAY;
}
