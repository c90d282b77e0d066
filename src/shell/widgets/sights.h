// Shows where each gun points, on screens that have no sights of their own.
#pragma once

#include "shell/context.h"

// `at` is in window points, and `size` is from one end to the other.
void sights_draw_cross(Context *ctx, Point at, float size, int seat);
void sights_draw(Context *ctx);
