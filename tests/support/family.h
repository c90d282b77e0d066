// Players on the rig.
#pragma once

#include "shell/play/play.h"
#include "shell/players/seats.h"
#include "support/rig.h"

// Adds one, who becomes the current player.
PlayerRecord family_add(const char *name, Assistance help);
PlayerRecord family_find(const char *name);
void family_choose(const char *name);

// Starts a run of that game at once. The second plays it to its end with bots.
void family_start(const char *game, PlayRequest request);
void family_finish(BotSkill skill);

// The stars that a player has in the game's mode with levels.
int family_stars(const char *name, const char *game);
MedalRecord family_medal(const char *name, const char *game, const char *medal);
