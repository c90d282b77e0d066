// An HTTP answer, before it is sent.
#pragma once

#include "base/memory.h"

typedef struct Answer {
    int status; // 0 for none yet.
    const char *type, *caching;
    Bytes body; // It points into `owned`, or at what outlasts the answer.
    Blob owned;
    const char *encoding_header; // A whole line, or NULL if the body is not compressed.
    bool is_private;             // No other site may read it or frame it, and it may run no script.
} Answer;

// Takes over the blob.
Answer answer_json(int status, Blob json);

// {"error": TEXT, "reason": WORD}. The text may quote a stranger, so only its ASCII is kept.
Answer answer_error(int status, const char *reason, const char *text);
