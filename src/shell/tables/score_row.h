// One line of a hi-score table, as the shell shows it.
#pragma once

#include "shell/context.h"
#include "shell/records/record.h"

// `score` is NULL for an empty place. A run with assists, or a slowed one, is marked.
void score_row_draw(Context *ctx, const Score *score, int place, Rect row);

// The same in words, for its node's label.
Phrase score_row_words(const Context *ctx, const Score *score, int place);
