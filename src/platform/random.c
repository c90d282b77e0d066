#ifdef _WIN32
#define _CRT_RAND_S // NOLINT(bugprone-reserved-identifier): it is how rand_s is asked for.
#else
#include <sys/random.h>
#endif

#include "platform/random.h"

#include <stdlib.h>

uint64_t random_bits(void) {
    unsigned halves[2];
#ifdef _WIN32
    const int failed = rand_s(&halves[0]) || rand_s(&halves[1]);
#else
    const int failed = getentropy(halves, sizeof halves);
#endif
    if (failed) {
        abort();
    }
    return (uint64_t)halves[0] << 32 | halves[1];
}
