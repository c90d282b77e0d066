// Easing and other small helpers for movement that is only for show. Time is in ticks.
#pragma once

#include "engine/geometry.h"
#include "sim/rng.h"

// How far `time` is through the stretch that begins at `start`: 0 before it, 1 after.
static inline float progress(float time, float start, float length) {
    return clamp((time - start) / length, 0, 1);
}

static inline float ease_out(float t) {
    return 1 - (1 - t) * (1 - t) * (1 - t);
}

static inline float ease_in_out(float t) {
    return t * t * (3 - 2 * t);
}

// Overshoots, then settles.
static inline float ease_back(float t) {
    return 1 + 2.7F * (t - 1) * (t - 1) * (t - 1) + 1.7F * (t - 1) * (t - 1);
}

// Rises from 0 to 1 and falls back as `t` goes from 0 to 1.
static inline float arch(float t) {
    return 4 * t * (1 - t);
}

// A sine wave between -1 and 1 that repeats every `period`.
static inline float wave(float time, float period) {
    return sinf(time * TURN / period);
}

// Moves the value toward the target by that share of the remaining distance.
static inline void approach(float *value, float target, float share) {
    *value = fabsf(target - *value) < 0.002F ? target : mix(*value, target, share);
}

// Moves a displayed number toward the real one, faster the further it has to go.
static inline void counter_roll(int32_t *shown, int32_t target) {
    *shown += (target - *shown) / 6 + (target > *shown) - (target < *shown);
}

static inline float random_between(Rng *rng, float low, float high) {
    return mix(low, high, (float)(rng_next(rng) >> 8) / (1 << 24));
}

// A number from 0 to 1 that depends only on its arguments, for scattering scenery.
static inline float scatter(int index, int aspect) {
    Rng rng = rng_seeded((uint32_t)(index * 16 + aspect), RNG_COSMETIC);
    return random_between(&rng, 0, 1);
}
