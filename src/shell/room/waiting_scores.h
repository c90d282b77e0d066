// The dialog in which a score that has not reached a server is watched, sent again or dropped.
#pragma once

#include "shell/widgets/menu.h"

// Adds a row that leads there, if any score is waiting.
Next waiting_scores_link(Menu *menu, Context *ctx);
