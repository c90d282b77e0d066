// Says which of the hi-score tables is meant. A game has one for each ranked mode, difficulty,
// preset and variant.
#pragma once

#include "engine/assets/lang.h"
#include "sim/run.h"

// By names, as the file has it. What a game lacks is "", and so is the mode `original`. A daily
// level's variant is its date, as "20270131", and all its dates count as one table.
typedef struct ScoreTable {
    char game[24], mode[16], difficulty[16], preset[16], variant[16];
} ScoreTable;

// By indexes into a game's lists.
typedef struct ScoreTableKey {
    int mode, difficulty, preset, variant;
} ScoreTableKey;

ScoreTable score_table(const Rules *rules, ScoreTableKey key);
ScoreTable score_table_of_run(const Run *run);
ScoreTable score_table_of_day(const Rules *rules, uint32_t date);
bool score_table_has_date(const ScoreTable *table);
bool score_table_equals(const ScoreTable *a, const ScoreTable *b);
Hash score_table_hash(const ScoreTable *table);

// A game's tables in turn. False past the last.
bool score_table_at(const Rules *rules, int index, ScoreTable *table);

// "Normal · Arcade". A game's language files have a string for each of those names.
Phrase score_table_title(const Lang *lang, const ScoreTable *table);
