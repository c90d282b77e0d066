#include "shell/widgets/question.h"

#include "shell/widgets/style.h"

enum { WIDTH = 400, BUTTON_WIDTH = 170, BUTTON_HEIGHT = 52, MARGIN = 20, NOTE_HEIGHT = 44 };

static Space box(const Context *ctx, const QuestionText *text) {
    return dialog_space(ctx, WIDTH, text->note ? 156 + NOTE_HEIGHT : 156);
}

Answer question_ask(Question *question, Context *ctx, const QuestionText *text) {
    static const Skin safe_skin = {.panel = "shell/button",
                                   .text = {.y = -1, .size = 18, .shadow = 0x40104060},
                                   .padding = 14};
    const Space space = ctx->ui->space = box(ctx, text);
    if (!question->text) {
        const Point finger = space_point_in(space, ctx->stray.last_tap);
        question->text = text;
        question->swapped = input_is_pointing(&ctx->input) && finger.x > WIDTH / 2.0F;
    }
    const float y = space.h - BUTTON_HEIGHT - 26;
    const Rect left = {MARGIN, y, BUTTON_WIDTH, BUTTON_HEIGHT};
    const Rect right = {WIDTH - MARGIN - BUTTON_WIDTH, y, BUTTON_WIDTH, BUTTON_HEIGHT};
    const bool safe =
        dialog_button(ctx, question->swapped ? right : left, tr(ctx, text->safe), &safe_skin);
    if (dialog_button(ctx, question->swapped ? left : right, tr(ctx, text->dangerous),
                      &chip_skin)) {
        return ANSWER_DANGEROUS;
    }
    return safe || back_pressed(ctx) ? ANSWER_SAFE : ANSWER_NONE;
}

void question_draw(const void *self, Context *ctx) {
    const QuestionText *text = ((const Question *)self)->text;
    dialog_begin(ctx, box(ctx, text), tr(ctx, text->title));
    if (text->note) {
        text_draw(ctx->gfx, tr(ctx, text->note),
                  (Text){.x = WIDTH / 2.0F,
                         .y = 86,
                         .size = 16,
                         .width = WIDTH - 64,
                         .lines = 2,
                         .colour = LILAC});
    }
    gfx_pop(ctx->gfx);
}
