// Asks before closing the program.
#include "shell/style.h"

static Space box(const Context *ctx) {
    return dialog_space(ctx, 350, 156);
}

static Next tick(void *self, Context *ctx) {
    (void)self;
    ctx->ui->space = box(ctx);
    const bool stay =
        dialog_button(ctx, (Rect){24, 78, 160, 52}, tr(ctx, "shell.stay"), &main_skin);
    if (dialog_button(ctx, (Rect){198, 78, 128, 52}, tr(ctx, "shell.quit"), &chip_skin)) {
        return (Next){.kind = NEXT_QUIT};
    }
    return stay || back_pressed(ctx) ? CLOSE : STAY;
}

static void draw(const void *self, Context *ctx) {
    (void)self;
    dialog_begin(ctx, box(ctx), tr(ctx, "shell.quit_question"));
    gfx_pop(ctx->gfx);
}

const SceneType quit_scene = {"quit", .overlay = true, .tick = tick, .draw = draw};
