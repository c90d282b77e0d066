// The row on a game's menu or end card that shows how the player stands in the table.
#pragma once

#include "shell/context.h"

// A button with the current table's best score, which opens the tables. After a run that entered
// them it shows the player's place and name instead, and opens name entry. After any run, a button
// that shares it goes beside it.
Next record_row(Context *ctx, Point size);
