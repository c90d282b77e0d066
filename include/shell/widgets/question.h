// A dialog that asks before doing something that cannot be undone. The safe answer has the focus,
// and the other is put on the far side from the finger that opened the dialog.
#pragma once

#include "shell/context.h"

// A question's words, as the keys of strings. The note is optional.
typedef struct QuestionText {
    const char *title, *note, *safe, *dangerous;
    const char *name; // Optional: what goes in place of {name} in the title.
} QuestionText;

// A scene's state. Zeroed, it is ready.
typedef struct Question {
    bool swapped; // The dangerous answer is on the left.
} Question;

typedef enum Answer { ANSWER_NONE, ANSWER_SAFE, ANSWER_DANGEROUS } Answer;

// Declares the whole dialog. Going back is the safe answer.
Answer question_ask(Question *question, Context *ctx, const QuestionText *text);

#define QUESTION_SCENE(scene_name, tick_function)                                                  \
    .name = (scene_name), .size = sizeof(Question), .overlay = true, .tick = (tick_function)
