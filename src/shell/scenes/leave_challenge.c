// Says what a challenge is, and offers the way back to ordinary play.
#include "shell/notices.h"
#include "shell/play/challenge.h"
#include "shell/widgets/question.h"

static Next tick(void *self, Context *ctx) {
    static const QuestionText text = {.title = "shell.challenge_question",
                                      .note = "shell.challenge_note",
                                      .safe = "shell.challenge_stay",
                                      .dangerous = "shell.challenge_leave"};
    const Answer answer = question_ask(self, ctx, &text);
    if (answer == ANSWER_DANGEROUS) {
        challenge_leave(ctx);
        notice_say(ctx->notices, "shell.challenge_left");
    }
    return answer == ANSWER_NONE ? STAY : CLOSE;
}

const SceneType leave_challenge_scene = {QUESTION_SCENE("leave-challenge", tick)};
