// Where a game written for release 0.1 looks for this header. See compat.h.
#pragma once

#include "shell/widgets/style.h"
