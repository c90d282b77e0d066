// What the menus of Coffee Crisis have in common.
#include "engine/motion.h"
#include "games/coffee/scenes/scenes.h"
#include "shell/widgets/toolbar.h"

enum { DEAF_TICKS = 20 };

static const Skin pixel_skin = {0};
static const Skin deck_skin = {.sound = "shell/press"};

bool coffee_button(Context *ctx, Rect rect, const char *label) {
    return ui_button(ctx->ui, (UiButton){.rect = rect, .label = label, .skin = &pixel_skin});
}

void coffee_draw_buttons(Context *ctx) {
    const Ui *ui = ctx->ui;
    for (const Widget *widget = ui->widgets; widget < ui->widgets + ui->count; widget++) {
        if (widget->button.skin != &pixel_skin) {
            continue;
        }
        const bool lit = widget->glow > 0.5F || widget->push > 0.5F;
        Rect rect = widget->button.rect;
        rect.y += roundf(widget->push + arch(widget->pop));
        gfx_panel(ctx->gfx, "coffee/frame", rect, 0, lit ? WHITE : 0x9890b8ff);
        gfx_fill(
            ctx->gfx, rect_grown(rect, -4),
            colour_alpha(0x2f7fe8ff, widget->glow * (0.5F + 0.12F * wave(scene_time(ctx), 50))));
        coffee_label(ctx->gfx, widget->label, rect_centre(rect).x, rect_centre(rect).y - 1,
                     rect.w - 8, lit ? YELLOW : CREAM);
    }
}

void coffee_menu_begin(Context *ctx, const char *heading) {
    const int shift = ctx->age / 3 % TILE;
    coffee_canvas_begin(ctx, MENU_HEIGHT, true);
    for (int y = shift - TILE / 2; y < MENU_HEIGHT + TILE / 2; y += TILE) {
        for (int x = shift - TILE / 2; x < CANVAS_WIDTH + TILE / 2; x += TILE) {
            gfx_sprite(ctx->gfx, "coffee/logo-tile", (Sprite){.x = (float)x, .y = (float)y});
        }
    }
    coffee_heading(ctx->gfx, heading, CANVAS_WIDTH / 2.0F,
                   mix(-12, 17, ease_back(progress(scene_time(ctx), 8, 24))));
}

bool coffee_deck_button(Context *ctx, const char *label) {
    const Rect deck = coffee_deck(ctx, MENU_HEIGHT);
    const Rect rect = rect_around(CANVAS_WIDTH / 2.0F, roundf(rect_centre(deck).y) - 6, 176, 56);
    ctx->ui->space = coffee_canvas_space(ctx, MENU_HEIGHT);
    return deck.h > 0 &&
           ui_button(
               ctx->ui,
               (UiButton){.rect = rect, .label = label, .skin = &deck_skin, .pointer_only = true});
}

void coffee_draw_deck_button(Context *ctx) {
    Gfx *gfx = ctx->gfx;
    const Ui *ui = ctx->ui;
    for (const Widget *widget = ui->widgets; widget < ui->widgets + ui->count; widget++) {
        if (widget->button.skin == &deck_skin) {
            const Point middle = rect_centre(widget->button.rect);
            const bool down = widget->push > 0.5F;
            gfx_push(gfx, widget->space);
            gfx_sprite(gfx, "coffee/deck-button",
                       (Sprite){.x = middle.x, .y = middle.y, .frame = down});
            text_draw(gfx, widget->label,
                      (Text){.x = middle.x,
                             .y = middle.y - (down ? 2.0F : 6.0F),
                             .font = BIG_FONT,
                             .width = 150});
            gfx_pop(gfx);
        }
    }
}

void coffee_menu_end(Context *ctx) {
    coffee_canvas_end(ctx, MENU_HEIGHT);
    coffee_draw_deck_button(ctx);
}

bool coffee_back_button(Context *ctx) {
    if (coffee_deck(ctx, MENU_HEIGHT).h > 0) {
        return coffee_deck_button(ctx, tr(ctx, "coffee.back"));
    }
    return toolbar_back(ctx);
}

Next coffee_page_tick(Context *ctx, Arrival arrival, int ticks) {
    const Next tools = toolbar_tick(ctx, 0, 0);
    if (tools.kind != NEXT_STAY) {
        return tools;
    }
    // A page that the player asked for leads back; any other invites them in.
    const bool asked_for = arrival.reason == ARRIVED_BY_CHOICE && ctx->base != &coffee_intro_scene;
    const bool way_out =
        asked_for ? coffee_back_button(ctx) : coffee_deck_button(ctx, tr(ctx, "shell.play"));
    const bool deaf = arrival.reason == ARRIVED_AFTER_RUN && ctx->age < DEAF_TICKS;
    if ((way_out || input_any_unclaimed(&ctx->input)) && !deaf) {
        audio_play(ctx->audio, "shell/back");
        return attract_leave(ctx, arrival);
    }
    if (arrival.reason == ARRIVED_ATTRACTING) {
        return attract_tick(ctx, arrival);
    }
    return ctx->age >= ticks ? coffee_go(&coffee_title_scene) : STAY;
}
