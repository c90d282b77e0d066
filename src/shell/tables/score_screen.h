// The score screen: the current game's tables, one at a time. Choosing an entry watches its replay,
// and its pencil renames it.
//
// scores_scene is this screen as a dialog. To dress it in its own art, a game makes a scene whose
// state is a ScoreScreen, gives the menu a shape, and draws the rows itself.
#pragma once

#include "shell/play/attract.h"
#include "shell/records/score_table.h"
#include "shell/widgets/menu.h"

typedef struct ScoreScreen {
    Menu menu;       // A row to change table if there are several, the entries, and the last run.
    Arrival arrival; // The scene's arguments.
    ScoreTable table;
    int table_index, table_count;
    int first_entry; // The menu's row for the first place.
} ScoreScreen;

// The table to open on: the one just played or, if that is empty, one with entries.
ScoreTable score_screen_first_table(Context *ctx);

void score_screen_enter(void *self, Context *ctx);

// It returns CLOSE when the player has asked to go back.
Next score_screen_tick(void *self, Context *ctx);
