// Which of the shared tables is meant, and the rows of a menu that choose it: a game, then a mode,
// then whatever else that mode has.
#pragma once

#include "shell/widgets/menu.h"

typedef struct TableChoice {
    const Game *game;
    RunOptions options; // Its mode, level, difficulty and preset.
    int players;
    bool is_daily;
    int days_ago;
} TableChoice;

// That of the latest run, if it was of the current game and has one; or else that game's usual.
TableChoice table_choice_latest(const Context *ctx);
// As the server knows it.
Phrase table_choice_name(const TableChoice *choice);
// True if the player has changed it.
bool table_choice_declare(TableChoice *choice, Menu *menu);

// The day of the daily table that a run belongs in, as 20270131; 0 if it is no such run.
int32_t table_choice_day_of(const Match *match);
