// The system's own source of secrets. It needs no SDL, so the server has it too.
#pragma once

#include <stdint.h>

// It ends the program if the system has none to give.
uint64_t random_bits(void);
