// The arcade's logo, for games whose attract cycle shows it too.
#pragma once

#include "shell/scene.h"

enum { LOGO_TICKS = 80 };

// Animated by the scene's age.
void logo_draw(Context *ctx);
