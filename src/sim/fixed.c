#include "sim/fixed.h"

static uint32_t square_root(uint64_t square) {
    uint64_t root = 0;
    for (uint64_t bit = UINT64_C(1) << 62; bit != 0; bit >>= 2) {
        if (square >= root + bit) {
            square -= root + bit;
            root += 2 * bit;
        }
        root >>= 1;
    }
    return (uint32_t)root;
}

Fixed fixed_sin(Fixed turns) {
    // A parabola through each half wave, then pulled toward its own square.
    const Fixed phase = (Fixed)((uint32_t)turns % FIXED_ONE);
    const Fixed half = phase % (FIXED_ONE / 2) * 2;
    const Fixed arch = fixed_mul(4 * half, FIXED_ONE - half);
    const Fixed sine = arch + fixed_mul(FIXED(0.225), fixed_mul(arch, arch) - arch);
    return phase < FIXED_ONE / 2 ? sine : -sine;
}

Fixed fixed_sqrt_product(Fixed a, Fixed b) {
    return a > 0 && b > 0 ? (Fixed)square_root((uint64_t)a * (uint64_t)b) : 0;
}

Fixed fixed_length(Fixed x, Fixed y) {
    return (Fixed)square_root((uint64_t)((int64_t)x * x + (int64_t)y * y));
}
