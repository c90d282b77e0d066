// A player as they are shown: their face on a disc of their colour.
#pragma once

#include "shell/players/players.h"
#include "shell/widgets/style.h"

// One with no name has a plain figure.
void face_draw(Gfx *gfx, const PlayerRecord *player, Point at, float side);

// Their name or, if they have none, what they are called meanwhile.
Phrase face_name(const Context *ctx, const PlayerRecord *player);

// The button that shows who is playing, and leads to the players. A cabinet has none. With a width,
// it shows their name too.
Next face_button(Context *ctx, UiItem item);

// The face of each named player who has a seat in the run, only to be looked at.
void face_seats(Context *ctx);

// After a run, a button for each seat that shows who had it. It leads to the players, where the run
// can also be given to someone else. There are none until a player has a name. The second says how
// many there are.
Next face_seat_buttons(Context *ctx, UiItem item);
int face_seat_count(const Context *ctx);
