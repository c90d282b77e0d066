// Asks before ending a run, for a way out that lies on the playfield.
#include "shell/widgets/question.h"

static Next tick(void *self, Context *ctx) {
    static const QuestionText text = {
        .title = "shell.leave_question", .safe = "shell.resume", .dangerous = "shell.quit"};
    const Answer answer = question_ask(self, ctx, &text);
    if (answer == ANSWER_DANGEROUS) {
        return go_to(ctx->game->menu, TRANSITION_FADE);
    }
    return answer == ANSWER_SAFE ? CLOSE : STAY;
}

const SceneType leave_scene = {QUESTION_SCENE("leave", tick)};
