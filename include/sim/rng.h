// A small seeded random generator that lives inside whatever state uses it.
// Call it once per statement: compilers evaluate arguments in different orders.
#pragma once

#include "sim/fixed.h"

#include <stdbool.h>

typedef struct Rng {
    uint64_t state;
} Rng;

// Generators with one seed and different streams are unrelated.
typedef enum RngStream { RNG_RULES, RNG_COSMETIC, RNG_BOT } RngStream;

Rng rng_seeded(uint32_t seed, RngStream stream);
uint32_t rng_next(Rng *rng);

// Returns a number from 0 to count - 1.
int32_t rng_below(Rng *rng, int32_t count);

// Returns a number between `a` and `b`, both included, given in either order. It suits Fixed too.
int32_t rng_between(Rng *rng, int32_t a, int32_t b);

// True with that probability, from 0 to FIXED_ONE.
bool rng_chance(Rng *rng, Fixed probability);
