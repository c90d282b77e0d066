// What the map, the goal card and the tally show of levels that players have made.
#pragma once

#include "shell/context.h"
#include "shell/custom/custom.h"

// `about` may be a stranger's, so these must be drawn `unchecked`.
Phrase custom_title(const Context *ctx, const Byline *about);
// Who has won it, and in what time, a line each.
Phrase custom_credits(const Context *ctx, const Byline *about);
// What its maker has said of the match's level; NULL for a stock one.
const Byline *custom_byline_of(const Match *match);
// If the level in play was kept from somebody's link, and has just been won better than its answer
// there, this saves that win with it.
void custom_keep_result(Context *ctx);
// How a win stands against the better of its two signatures; "" if it has none.
Phrase custom_verdict(const Context *ctx, const Byline *about, Feat own);

// The key of the string for sending the level that is in play.
const char *custom_sending_key(const Context *ctx);

// The button that leads to all that can be done with that level.
Next custom_options_button(Context *ctx);
// A sign that leads to the shelf.
Next custom_shelf_sign(Context *ctx);
