// The score screen: the current game's tables, one at a time. Choosing an entry watches its replay,
// and its pencil renames it.
//
// scores_scene is this screen as a dialog. To dress it in its own art, a game makes a scene whose
// state is a ScoreScreen, and declares the rows with its own skins.
#pragma once

#include "shell/context.h"
#include "shell/play/attract.h"
#include "shell/records/score_table.h"

typedef struct ScoreScreen {
    Arrival arrival; // The scene's arguments.
    ScoreTable table;
    int table_index, table_count;
} ScoreScreen;

// The table to open on: the one last played or, if that is empty, one with entries.
ScoreTable score_screen_first_table(Context *ctx);

void score_screen_enter(void *self, Context *ctx);

// The value of a list that goes through the tables, and what to do when that is stepped.
Phrase score_screen_title(const ScoreScreen *screen, const Context *ctx);
void score_screen_step(ScoreScreen *screen, const Context *ctx, int step);

// Declares the entry in that place, which must have one, as two buttons in the current row. Their
// items' numbers are the place, from 1.
Next score_screen_entry(const ScoreScreen *screen, Context *ctx, int place, const Skin *entry_skin,
                        const Skin *pencil_skin);
