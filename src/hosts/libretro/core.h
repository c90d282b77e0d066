// What the core has beyond libretro's own API. It is not exported.
#pragma once

#include "app/app.h"

// NULL unless a game is loaded.
App *core_app(void);
