#include "engine/motion.h"
#include "games/selva/scenes/scenes.h"
#include "shell/widgets/style.h"
#include "shell/widgets/toolbar.h"

const Skin selva_skin = {.panel = "selva/button",
                         .text = {.y = -1, .size = 21, .colour = CREAM, .shadow = BARK},
                         .padding = 26,
                         .sound = "selva/pop"};
const Skin selva_main_skin = {.panel = "selva/button-main",
                              .text = {.y = -1, .size = 28, .shadow = BARK},
                              .padding = 28,
                              .sound = "selva/pop"};
const Skin selva_small_skin = {.panel = "selva/plate",
                               .text = {.size = 16, .colour = CREAM},
                               .padding = 12,
                               .sound = "selva/pop"};

Page selva_page(const Context *ctx) {
    Rect area = ctx->screen.safe;
    const bool tall = area.h > area.w;
    const float toolbar = tall ? 50 * shell_space(ctx).scale : 0;
    area = (Rect){area.x, area.y + toolbar, area.w, area.h - toolbar};
    return (Page){.space = tall ? space_fit(area, 390, 700) : space_fit(area, 800, 450),
                  .tall = tall};
}

Page selva_menu_begin(Context *ctx) {
    const Page page = selva_page(ctx);
    ctx->ui->space = page.space;
    ctx->hide_cursor = true;
    return page;
}

bool selva_button(Context *ctx, Rect rect, const char *label, const Skin *skin) {
    return ui_button(ctx->ui, (UiButton){.rect = rect, .label = label, .skin = skin});
}

Next selva_menu_end(Context *ctx, const Rect *place) {
    const Page page = selva_page(ctx);
    const Rect foot = rect_around(page.space.w / 2, page.space.h - 36, 240, 52);
    ctx->ui->space = page.space;
    const bool back =
        selva_button(ctx, place ? *place : foot, tr(ctx, "selva.home"), &selva_skin) ||
        back_pressed(ctx);
    return next_or(toolbar_tick(ctx, 0, 0),
                   back ? go_to(&selva_home_scene, TRANSITION_FADE) : STAY);
}

Page selva_draw_page(Context *ctx, const char *backdrop) {
    // A very long window would see past the backdrop's ends, so there it is enlarged.
    const Rect window = ctx->screen.bounds;
    const Point middle = rect_centre(window);
    const float scale =
        fmaxf(space_fit(window, SELVA_WIDTH, SELVA_HEIGHT).scale, fmaxf(window.w, window.h) / 1798);
    const Space field =
        space_fit(rect_around(middle.x, middle.y, SELVA_WIDTH * scale, SELVA_HEIGHT * scale),
                  SELVA_WIDTH, SELVA_HEIGHT);
    const Page page = selva_page(ctx);
    selva_draw_backdrop(ctx->gfx, backdrop, field, WHITE);
    selva_draw_fronds(ctx->gfx, field, window, scene_time(ctx));
    gfx_push(ctx->gfx, page.space);
    return page;
}

Rect selva_heading_rect(Page page) {
    return rect_around(page.space.w / 2, 36, 220, 52);
}

void selva_draw_heading(Gfx *gfx, Rect rect, const char *text) {
    Text style = selva_skin.text;
    style.x = rect_centre(rect).x;
    style.y += rect_centre(rect).y;
    style.width = rect.w - 2 * selva_skin.padding;
    style.colour = SUNNY;
    gfx_panel(gfx, selva_skin.panel, rect, 0, WHITE);
    text_draw(gfx, text, style);
}

void selva_draw_cursor(const void *scene, Context *ctx) {
    (void)scene;
    const Pointer *mouse = &ctx->input.pointers[MOUSE_POINTER];
    if (ctx->input.device == DEVICE_MOUSE && ctx->input.mouse_inside) {
        gfx_sprite(ctx->gfx, "selva/cursor",
                   (Sprite){.x = mouse->at.x,
                            .y = mouse->at.y,
                            .width = 40 * shell_space(ctx).scale,
                            .grow = mouse->down ? -0.2F : 0,
                            .angle = scene_time(ctx) / 150});
    }
}
