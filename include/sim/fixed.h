// Q16.16 fixed-point numbers: the only fractions that rules may use.
// Every division rounds toward zero, so mirrored motion stays mirrored on every CPU.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef int32_t Fixed;

enum { FIXED_ONE = 1 << 16, TICKS_PER_SECOND = 60 };

typedef struct FixedPoint {
    Fixed x, y;
} FixedPoint;

// For constants only: the compiler folds it, and no float reaches the program.
#define FIXED(constant) ((Fixed)((constant)*65536.0 + ((constant) < 0 ? -0.5 : 0.5)))

static inline Fixed fixed_from_int(int32_t whole) {
    return whole * FIXED_ONE;
}

static inline int32_t fixed_to_int(Fixed value) {
    return value / FIXED_ONE;
}

static inline Fixed fixed_mul(Fixed a, Fixed b) {
    return (Fixed)((int64_t)a * b / FIXED_ONE);
}

// value * numerator / denominator, with no overflow on the way.
static inline int32_t fixed_scale(int32_t value, int32_t numerator, int32_t denominator) {
    return (int32_t)((int64_t)value * numerator / denominator);
}

// The value that lies `done` / `total` of the way from `from` to `to`.
static inline int32_t fixed_between(int32_t from, int32_t to, int32_t done, int32_t total) {
    return from + fixed_scale(to - from, done, total);
}

// Tuning speaks in seconds and units a second; rules run in ticks.
static inline int32_t fixed_ticks(Fixed seconds) {
    return (int32_t)(((int64_t)seconds * TICKS_PER_SECOND + FIXED_ONE / 2) / FIXED_ONE);
}

static inline Fixed fixed_per_tick(Fixed per_second) {
    return per_second / TICKS_PER_SECOND;
}

// Whole seconds on a countdown, rounded up.
static inline int32_t seconds_from_ticks(int32_t ticks) {
    return (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

static inline int32_t int_abs(int32_t value) {
    return value < 0 ? -value : value;
}

static inline int32_t int_min(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t int_max(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline int32_t int_clamp(int32_t value, int32_t low, int32_t high) {
    return int_max(low, int_min(value, high));
}

// Whether the vector (x, y) is shorter than `length`.
static inline bool fixed_within(Fixed x, Fixed y, Fixed length) {
    return int_abs(x) < length && int_abs(y) < length &&
           (int64_t)x * x + (int64_t)y * y < (int64_t)length * length;
}

// The sine of an angle in whole turns, within 0.002.
Fixed fixed_sin(Fixed turns);

// The square root of a * b.
Fixed fixed_sqrt_product(Fixed a, Fixed b);

// The length of the vector (x, y).
Fixed fixed_length(Fixed x, Fixed y);
