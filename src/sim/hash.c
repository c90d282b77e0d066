#include "sim/hash.h"

static Hash mix(Hash hash, uint8_t byte) {
    return (hash ^ byte) * UINT64_C(0x100000001b3);
}

static void mix_integer(Hash *hash, uint64_t value, int bits) {
    for (int shift = 0; shift < bits; shift += 8) {
        *hash = mix(*hash, (uint8_t)(value >> shift));
    }
}

Hash hash_bytes(const void *bytes, size_t size) {
    Hash hash = HASH_START;
    for (size_t i = 0; i < size; i++) {
        hash = mix(hash, ((const uint8_t *)bytes)[i]);
    }
    return hash;
}

void hash_values(Hash *hash, const int32_t *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        mix_integer(hash, (uint32_t)values[i], 32);
    }
}

void hash_rng(Hash *hash, const Rng *rng) {
    mix_integer(hash, rng->state, 64);
}
