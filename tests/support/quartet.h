// A game for four, which only the tests have. Each seat scores for its own buttons and its pointer,
// in a way that depends on the others', so that any input in the wrong seat changes the hash.
#pragma once

#include "shell/game.h"

enum { QUARTET_TICKS = 600 };

extern const Game quartet_game;
