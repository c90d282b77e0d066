#include "engine/motion.h"
#include "games/selva/scenes/scenes.h"
#include "shell/widgets/style.h"
#include "shell/widgets/toolbar.h"

const Skin selva_skin = {.panel = "selva/button",
                         .text = {.y = -1, .size = 21, .colour = CREAM, .shadow = BARK},
                         .padding = 26,
                         .w = 230,
                         .h = 54,
                         .sound = "selva/pop"};
const Skin selva_main_skin = {.panel = "selva/button-main",
                              .text = {.y = -1, .size = 28, .shadow = BARK},
                              .padding = 28,
                              .w = 280,
                              .h = 62,
                              .sound = "selva/pop"};
const Skin selva_small_skin = {.panel = "selva/plate",
                               .text = {.size = 16, .colour = CREAM},
                               .padding = 12,
                               .sound = "selva/pop"};

const Skin selva_board_skin = {.panel = "selva/board"};
const Skin selva_heading_skin = {.panel = "selva/button",
                                 .text = {.y = -1, .size = 21, .colour = SUNNY, .shadow = BARK},
                                 .padding = 26,
                                 .w = 230,
                                 .h = 52};

static void draw_shout(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    const Point at = rect_centre(node->rect);
    text_draw(ctx->gfx, node->item.label,
              (Text){.x = at.x,
                     .y = at.y,
                     .size = 40,
                     .width = node->rect.w,
                     .colour = node->item.level < 0 ? CREAM : SUNNY,
                     .outline = BARK,
                     .grow = ease_back(progress(scene_time(ctx), 0, 20)) - 1});
}

const Skin selva_shout_skin = {.draw = draw_shout, .w = 370, .h = 46};

void selva_page_begin(Context *ctx, float gap) {
    Ui *ui = ctx->ui;
    const Space most =
        ui_is_wide(ui) ? space_fit(ui->room, 760, 420) : space_fit(ui->room, 384, 660);
    ctx->hide_cursor = true;
    ui_open_sheet(ui, (UiItem){.id = "page", .w = ui_is_wide(ui) ? 710 : 370, .gap = gap},
                  (UiFit){.most_scale = most.scale});
}

Next selva_home_button(Context *ctx) {
    const bool is_pressed =
        ui_button(ctx->ui, (UiItem){NAMED(ctx, "selva.home"), .skin = &selva_skin, .w = 240});
    return is_pressed || back_pressed(ctx) ? go_to(&selva_home_scene, TRANSITION_FADE) : STAY;
}

Next selva_page_end(Context *ctx) {
    const Next next = selva_home_button(ctx);
    ui_close(ctx->ui);
    return next_or(next, toolbar_tick(ctx, 0, 0));
}

void selva_draw_page(Context *ctx, const char *backdrop) {
    // A very long window would see past the backdrop's ends, so there it is enlarged.
    const Rect window = ctx->screen.bounds;
    const Point middle = rect_centre(window);
    const float scale =
        fmaxf(space_fit(window, SELVA_WIDTH, SELVA_HEIGHT).scale, fmaxf(window.w, window.h) / 1798);
    const Space field =
        space_fit(rect_around(middle.x, middle.y, SELVA_WIDTH * scale, SELVA_HEIGHT * scale),
                  SELVA_WIDTH, SELVA_HEIGHT);

    selva_draw_backdrop(ctx->gfx, backdrop, field, WHITE);
    selva_draw_fronds(ctx->gfx, field, window, scene_time(ctx));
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
