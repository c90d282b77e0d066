#pragma once

#include "shell/context.h"

void notices_draw(Context *ctx);
void coins_draw(Context *ctx, bool is_in_dialog);
