// What a mod's pictures and sounds may cost, all together. Each is charged before the work is done.
// The cost is worked out and not timed, so a mod that passes on one machine passes on all.
// A zeroed Budget has spent nothing.
#pragma once

#include "base/error.h"

#include <stdint.h>

typedef struct Budget {
    int64_t bytes;       // Of memory, once decoded.
    int64_t nanoseconds; // Of a desktop's time, to decode everything and draw it once.
} Budget;

// No one drawing may cost more than this, since it is painted again whenever the window is resized.
#define BUDGET_DRAWING_NANOSECONDS INT64_C(600000000)

// If the cost does not fit, it is not charged, and the error names the file.
bool budget_spend(Budget *spent, Budget cost, const char *file, Error *error);
