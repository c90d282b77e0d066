// The pack, which the assembler puts inside the core so that it is one file.
#pragma once

#include "base/bytes.h"

Bytes built_in_pack(void);
