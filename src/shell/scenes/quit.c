// Asks before closing the program.
#include "shell/widgets/question.h"

static Next tick(void *self, Context *ctx) {
    static const QuestionText text = {
        .title = "shell.quit_question", .safe = "shell.stay", .dangerous = "shell.quit"};
    const Answer answer = question_ask(self, ctx, &text);
    if (answer == ANSWER_DANGEROUS) {
        return (Next){.kind = NEXT_QUIT};
    }
    return answer == ANSWER_SAFE ? CLOSE : STAY;
}

const SceneType quit_scene = {QUESTION_SCENE("quit", tick), .guarded = true};
