// The shelf: each game's medals, with what is still to do, and its looks to choose from.
#pragma once

#include "shell/context.h"

// For a scene to return. It opens at that prize of the current game or, for NO_PRIZE, the nearest.
Next shelf_open_at(int prize);
