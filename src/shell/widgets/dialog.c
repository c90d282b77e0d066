#include "shell/widgets/dialog.h"

enum { NARROWEST = 320 }; // An upright phone narrows a dialog to no less than this.

void dialog_open(Context *ctx, float width) {
    static const Skin skin = {.panel = "shell/panel"};
    width = ui_is_wide(ctx->ui)
                ? width
                : fminf(width, fmaxf(NARROWEST, shell_space(ctx).w - 8 - 2 * DIALOG_MARGIN));
    ui_open_sheet(ctx->ui,
                  (UiItem){.skin = &skin,
                           .w = width > 0 ? width + 2 * DIALOG_MARGIN : 0,
                           .gap = DIALOG_GAP,
                           .padding = {DIALOG_MARGIN, DIALOG_MARGIN}},
                  (UiFit){0});
}

void dialog_title(Context *ctx, const char *title) {
    ui_heading(ctx->ui, (UiItem){.id = "title", .label = title, .skin = &title_skin, .h = 40});
}

bool dialog_cross(Context *ctx) {
    return ui_button(ctx->ui, (UiItem){NAMED(ctx, "shell.close"), .text = "✖", .skin = &icon_skin,
                                       .is_tool = true}) ||
           back_pressed(ctx);
}

bool dialog_header(Context *ctx, const char *title) {
    ui_open(ctx->ui, (UiItem){.flow = UI_ROW, .gap = 4});
    ui_gap(ctx->ui, CHIP_SIZE);
    dialog_title(ctx, title);
    const bool is_closed = dialog_cross(ctx);
    ui_close(ctx->ui);
    return is_closed;
}
