// The players as tiles to choose from, which need no reading.
#pragma once

#include "shell/widgets/face.h"

// What a dialog's tiles hold. It is the first member of the scene's state.
typedef struct Tiles {
    Roster roster; // Its last may be a guest.
    bool offers_new;
    char marked[RECORD_ID_SIZE]; // Whoever has the place now.
} Tiles;

enum { NO_TILE = -1 };

// Opens a dialog and declares its heading and the tiles, leaving it open. Returns the index of the
// one that has been pressed, which is the roster's count for a new player, or NO_TILE.
int tiles_declare(const Tiles *tiles, Context *ctx, const char *title, bool *is_closed);
