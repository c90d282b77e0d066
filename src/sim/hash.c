#include "sim/hash.h"

static void mix_integer(Hash *hash, uint64_t value, int bits) {
    for (int shift = 0; shift < bits; shift += 8) {
        *hash = hash_add_byte(*hash, (uint8_t)(value >> shift));
    }
}

void hash_values(Hash *hash, const int32_t *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        mix_integer(hash, (uint32_t)values[i], 32);
    }
}

void hash_rng(Hash *hash, const Rng *rng) {
    mix_integer(hash, rng->state, 64);
}
