// Asks before ending a run, for a way out that lies on the playfield.
#include "shell/tables/name_dialog.h"
#include "shell/widgets/question.h"

typedef struct Leaving {
    Question question;
    Next way_out;
} Leaving;

static Next tick(void *self, Context *ctx) {
    static const QuestionText text = {
        .title = "shell.leave_question", .safe = "shell.resume", .dangerous = "shell.quit"};
    Leaving *leaving = self;
    const Answer answer = question_ask(&leaving->question, ctx, &text);
    if (answer == ANSWER_DANGEROUS) {
        leaving->way_out = go_to(ctx->game->menu, TRANSITION_FADE);
    }
    return next_or(name_dialog_on_way_out(ctx, &leaving->way_out),
                   answer == ANSWER_SAFE ? CLOSE : STAY);
}

const SceneType leave_scene = {
    .name = "leave", .size = sizeof(Leaving), .overlay = true, .tick = tick};
