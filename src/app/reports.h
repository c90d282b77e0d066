// Tells the player whatever the storage, the assets and the pads have to report.
#pragma once

#include "shell/context.h"

void reports_tick(Context *ctx);
