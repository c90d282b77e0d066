// libFuzzer's way in. FUZZ_TARGET names the target.
#include "fuzz/targets.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *target = getenv("FUZZ_TARGET");
    if (!target || !fuzz_run(target, (Bytes){.data = data, .size = size})) {
        abort();
    }
    return 0;
}
