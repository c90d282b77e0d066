// The way from a level that a player has made, in any of its forms, to its goal card.
#pragma once

#include "shell/context.h"
#include "shell/custom/custom.h"

// Reads the level, and returns the way to it or else to the reason why it cannot be opened.
// `shelf_name` is its file on the shelf, or "".
Next custom_open(Context *ctx, LevelSource source, const char *shelf_name);

// The same for a scene that has been asked for a level's link.
Next custom_open_pasted(Context *ctx);

// The way to the map of that game's pack.
Next custom_open_pack(const Game *game);

// Whether the current game has such a level in play.
bool custom_is_on(const Context *ctx);

// Opens the editor's page, with that level or, for NULL, on the current game.
void custom_open_editor(Context *ctx, const CustomLevel *level);
