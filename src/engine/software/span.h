// Finds which pixels of a row a stamp covers.
#pragma once

#include "engine/software/placement.h"

// `to` is not included, and there are none if it is not more than `from`.
typedef struct RowSpan {
    int from, to;
} RowSpan;

// Rounds up. `divisor` is positive.
static inline int64_t ceiling_of(int64_t number, int64_t divisor) {
    return number > 0 ? (number + divisor - 1) / divisor : number / divisor;
}

// Narrows a span, which is counted from the pixel where the coordinate is `first`.
static inline RowSpan span_within(RowSpan span, const Axis *axis, int64_t first) {
    const int64_t start = first + span.from * axis->across;
    const int64_t last = first + (span.to - 1) * axis->across;
    if (axis->across == 0) {
        return first >= axis->low && first < axis->high ? span : (RowSpan){0};
    }
    // A coordinate that falls is turned round, so that it enters at `low` and leaves at `high`.
    const bool rises = axis->across > 0;
    const int64_t step = rises ? axis->across : -axis->across;
    if (rises ? start < axis->low : start >= axis->high) {
        const int64_t enters = ceiling_of(rises ? axis->low - first : first - axis->high + 1, step);
        span.from = (int)SDL_min(enters, span.to);
    }
    if (rises ? last >= axis->high : last < axis->low) {
        const int64_t leaves = ceiling_of(rises ? axis->high - first : first - axis->low + 1, step);
        span.to = (int)SDL_max(leaves, span.from);
    }
    return span;
}
