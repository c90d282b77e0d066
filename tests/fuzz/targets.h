// Each of our parsers, as a function that takes any bytes and uses whatever it accepts.
// `make fuzz` feeds them through libFuzzer; the tests feed them what it has found.
#pragma once

#include "base/bytes.h"

// False if there is no target of that name.
bool fuzz_run(const char *target, Bytes input);
