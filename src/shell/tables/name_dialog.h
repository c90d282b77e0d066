// The dialog in which a name is typed, or picked out on a keyboard on the screen. Each of these is
// for a scene to return.
#pragma once

#include "shell/records/score_table.h"
#include "shell/scene.h"

// Names that seat's entries of the latest run. It may open when the player has not `asked`.
Next name_dialog_for_seat(int seat, bool asked);

// Renames the entry in that place, from 0. Under the lock, one from an earlier run takes a hold.
Next name_dialog_for_entry(Context *ctx, const ScoreTable *table, int place);
