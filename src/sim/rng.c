#include "sim/rng.h"

Rng rng_seeded(uint32_t seed, RngStream stream) {
    return (Rng){.state = (uint64_t)stream << 32 | seed};
}

// SplitMix64: a counter put through a strong mixer, so neighbouring seeds share nothing.
uint32_t rng_next(Rng *rng) {
    rng->state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t mixed = rng->state;
    mixed = (mixed ^ (mixed >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ (mixed >> 27)) * UINT64_C(0x94d049bb133111eb);
    return (uint32_t)((mixed ^ (mixed >> 31)) >> 32);
}

int32_t rng_below(Rng *rng, int32_t count) {
    return (int32_t)((uint64_t)rng_next(rng) * (uint32_t)count >> 32);
}

int32_t rng_between(Rng *rng, int32_t a, int32_t b) {
    return int_min(a, b) + rng_below(rng, int_abs(b - a) + 1);
}

bool rng_chance(Rng *rng, Fixed probability) {
    return rng_below(rng, FIXED_ONE) < probability;
}
