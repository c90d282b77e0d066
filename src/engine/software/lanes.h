// Four pixels at a time, in the compiler's vector types. They become SSE2, NEON or WebAssembly's
// vector instructions.
#pragma once

#include <stdint.h>
#include <string.h>

// Four pixels, and the same bits as eight lanes. A lane holds one channel, with room to multiply
// it.
typedef uint32_t Quad __attribute__((vector_size(16)));
typedef uint16_t Lanes __attribute__((vector_size(16)));
typedef uint64_t Pairs __attribute__((vector_size(16)));

static inline Quad quad_at(const uint32_t *pixels) {
    Quad quad;
    memcpy(&quad, pixels, sizeof quad);
    return quad;
}

static inline void quad_put(uint32_t *pixels, Quad quad) {
    memcpy(pixels, &quad, sizeof quad);
}

static inline Lanes blue_and_red(Quad pixels) {
    return (Lanes)pixels & 0xff;
}

static inline Lanes green_and_alpha(Quad pixels) {
    return (Lanes)pixels >> 8;
}
