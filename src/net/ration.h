// A limit on how often something may be done: a burst at once, and then so many a minute.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct Rate {
    uint32_t burst, per_minute;
} Rate;

// A zeroed Ration is full.
typedef struct Ration {
    uint64_t full_at; // When it will be full again, in microseconds.
} Ration;

// `now` is in milliseconds, here and below.
static inline bool ration_has(const Ration *ration, Rate rate, uint64_t now) {
    return ration->full_at <=
           now * 1000 + (rate.burst - 1) * (UINT64_C(60000000) / rate.per_minute);
}

// Takes that many, even if that leaves it owing.
static inline void ration_spend(Ration *ration, Rate rate, uint32_t count, uint64_t now) {
    const uint64_t from = ration->full_at > now * 1000 ? ration->full_at : now * 1000;
    ration->full_at = from + count * (UINT64_C(60000000) / rate.per_minute);
}

// Takes that many, if there is any left.
static inline bool ration_take(Ration *ration, Rate rate, uint32_t count, uint64_t now) {
    const bool has_some = ration_has(ration, rate, now);
    if (has_some) {
        ration_spend(ration, rate, count, now);
    }
    return has_some;
}
