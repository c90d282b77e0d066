// The row on a game's menu or end card that shows how the player stands in the table.
#pragma once

#include "shell/context.h"

// A button with the current table's best score, which opens the tables. After a run that entered
// them it shows the player's place instead, and asks for a name if they have none. After any run,
// the faces of those who played go on one side of it, and a button that shares it on the other.
Next record_row(Context *ctx, Point size);
