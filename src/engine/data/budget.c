#include "engine/data/budget.h"

static const Budget LIMIT = {.bytes = INT64_C(128) << 20, .nanoseconds = INT64_C(5000000000)};

bool budget_spend(Budget *spent, Budget cost, const char *file, Error *error) {
    const bool has_memory = spent->bytes + cost.bytes <= LIMIT.bytes;
    if (!has_memory || spent->nanoseconds + cost.nanoseconds > LIMIT.nanoseconds) {
        return error_add(error_of(error, ERROR_TOO_LARGE),
                         "%s: with this file the mod passes its budget of %s", file,
                         has_memory ? "5 s of work" : "128 MiB of memory");
    }
    spent->bytes += cost.bytes;
    spent->nanoseconds += cost.nanoseconds;
    return true;
}
