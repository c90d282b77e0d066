// A front end's saved states: the run that is going, as its rules hold it. Menus are not in them.
// A state is good only for the release that wrote it. docs/formats.md gives the layout.
#pragma once

#include "app/app.h"

// A front end needs one size for all.
enum { SAVE_STATE_SIZE = RULES_STATE_LIMIT + RULES_TUNING_LIMIT / 4 };

// `release` stands for the program and its data. `out` has room for SAVE_STATE_SIZE bytes.
bool save_state_write(const App *app, Hash release, uint8_t *out);

// Goes to the state's run, from any screen. The run then earns nothing. If the state is refused,
// the player is told why, and nothing else changes.
bool save_state_restore(App *app, Hash release, Bytes state);
