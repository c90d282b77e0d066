#include "shell/widgets/question.h"

#include "shell/widgets/dialog.h"

Answer question_ask(Question *question, Context *ctx, const QuestionText *text) {
    static const Skin safe_skin = {.panel = "shell/button",
                                   .text = {.y = -1, .size = 18, .shadow = 0x40104060},
                                   .padding = 14};
    Ui *ui = ctx->ui;
    if (ctx->age == 0) {
        question->swapped =
            input_is_pointing(&ctx->input) && ctx->input.last_tap.x > rect_centre(ui->room).x;
    }
    dialog_open(ctx, 348);
    dialog_title(ctx,
                 phrase_with(tr(ctx, text->title), "{name}", text->name ? text->name : "").text);
    if (text->note) {
        ui_text(ui, (UiItem){.id = "note", .label = tr(ctx, text->note), .skin = &note_skin});
    }
    ui_open(ui, (UiItem){.flow = question->swapped ? UI_ROW_LEFTWARD : UI_ROW,
                         .gap = 12,
                         .padding = {0, 6}});
    const bool is_safe =
        ui_button(ui, (UiItem){NAMED(ctx, text->safe), .skin = &safe_skin, .h = 52});
    const bool is_dangerous =
        ui_button(ui, (UiItem){NAMED(ctx, text->dangerous), .skin = &chip_skin, .h = 52});
    ui_close(ui);
    ui_close(ui);
    if (is_dangerous) {
        return ANSWER_DANGEROUS;
    }
    return is_safe || back_pressed(ctx) ? ANSWER_SAFE : ANSWER_NONE;
}
