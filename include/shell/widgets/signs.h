// The signs that can be on any screen: a notice, and a cabinet's credits.
#pragma once

#include "shell/context.h"

void signs_declare(Context *ctx, bool is_in_dialog);

// A sign of only words, as wide as they need. Its skin's padding goes all round them.
void sign_declare(Context *ctx, UiItem item, UiAnchor anchor);
