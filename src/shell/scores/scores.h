// The hi-score tables that are on show. Each is only a view: the best entries in the records for
// one table, under the rules that are being played. An entry that drops out of it is still there.
#pragma once

#include "shell/records/records.h"

enum { SCORE_TABLE_SIZE = 10 };

typedef struct TopTen {
    ScoreTable table;
    char mod[MOD_ID_SIZE];
    Score best[SCORE_TABLE_SIZE];
    int count;
    Moment newest; // For a daily level, whose table has the date of its newest entry.
} TopTen;

typedef struct Scores {
    Records *records;
    TopTen *boards;
    int board_count;
    HashIndex places; // By the table's hash.
} Scores;

// Adds every table of a game.
void scores_add_game(Scores *scores, const Rules *rules);
// Fills the tables, and from then on follows the records. Neither may move afterwards.
void scores_open(Scores *scores, Records *records);
void scores_close(Scores *scores);

// From now on, the game's tables are those of that mod's rules; "" is none.
void scores_set_mod(Scores *scores, const char *game, const char *mod);

// The entry in that place, from 0; NULL if there is none.
const Score *scores_at(const Scores *scores, const ScoreTable *table, int place);

// The best in any table of a game's `original`; 0 if they are empty.
int32_t scores_best(const Scores *scores, const char *game);

// As score_table_title, but it says so if the table is a mod's.
Phrase scores_title(const Scores *scores, const Lang *lang, const ScoreTable *table);

// Gives that entry the name, whatever has become of its score.
void scores_rename(Scores *scores, const Score *entry, const char *name);
