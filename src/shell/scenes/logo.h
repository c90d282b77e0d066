// The arcade's logo, for games whose attract cycle shows it too.
#pragma once

#include "shell/scene.h"

enum { LOGO_TICKS = 80 };

void logo_declare(Context *ctx);
// Draws the logo, which is animated by the current scene's age.
void logo_draw(Context *ctx);
