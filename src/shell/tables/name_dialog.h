// The dialog in which a name is typed, or picked out on a keyboard on the screen. Each of these is
// for a scene to return.
#pragma once

#include "shell/records/score_table.h"
#include "shell/scene.h"

// Names that seat's entries of the latest run. It may open when the player has not `asked`.
Next name_dialog_for_seat(int seat, bool asked);

// Renames the entry in that place, from 0. Under the lock, one from an earlier run takes a hold.
Next name_dialog_for_entry(Context *ctx, const ScoreTable *table, int place);

// The first, if a letter has just been pressed on a keyboard. The name then begins with it.
Next name_dialog_if_typed(const Context *ctx, int seat);

// Renames that player or, for "", adds one, who is then given that seat unless it is NO_SEAT.
Next name_dialog_for_player(const char *player, int seat);

// For a dialog that leads out of the run, on each tick. Once `way_out` is set, this ends the run,
// asks each seat that has made a table for its name, and then returns the way out and clears it.
Next name_dialog_on_way_out(Context *ctx, Next *way_out);
