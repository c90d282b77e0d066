// The hi-score tables, kept in scores.yaml, and the replays that their entries point to.
//
// Every change reads the file afresh under a lock and writes it at once, so two running copies lose
// nothing, and entries or keys that this release does not know are kept.
#pragma once

#include "engine/data/storage.h"
#include "engine/lang.h"
#include "sim/rules.h"

enum { SCORE_TABLE_SIZE = 10, SCORE_NAME_SIZE = 33, SCORE_FILE_SIZE = 64 };

// Which table. What a game lacks is "".
typedef struct ScoreTable {
    char game[24], difficulty[16], preset[16], variant[16];
} ScoreTable;

typedef struct Score {
    ScoreTable table; // First, so that its fields and the entry's share one schema.
    char name[SCORE_NAME_SIZE];
    int32_t score;
    char date[11];                // YYYY-MM-DD, local.
    char replay[SCORE_FILE_SIZE]; // In replays/. With `player`, it also says whose entry this is.
    int32_t player, last_tick;    // The first player is 1.
    int32_t speed;                // Percent.
    int order;                    // In the file.
    YamlNode *node;
} Score;

typedef struct Scores {
    Storage *storage;
    YamlNode *document;
    Score *list; // Best first; of equal scores, the earlier.
    int count;
    bool read_only; // The file is there but unreadable, so it must not be replaced.
    bool unsaved;   // The last change did not reach the file.
} Scores;

void scores_open(Scores *scores, Storage *storage);
// Tries once more to save what a full or missing disk has refused.
void scores_retry(Scores *scores);
// Takes in what other running copies have saved.
void scores_refresh(Scores *scores);
void scores_close(Scores *scores);

ScoreTable score_table(const Rules *rules, int difficulty, int preset, int variant);

// "Normal · Arcade". A game's language files have a string for each difficulty, preset and variant.
Phrase score_table_title(const Lang *lang, const ScoreTable *table);

// The entry in that place, from 0; NULL if there is none.
const Score *scores_at(const Scores *scores, const ScoreTable *table, int place);

// The best in any of a game's tables; 0 if they are empty.
int32_t scores_best(const Scores *scores, const char *game);

// Returns its place, or -1 if it is not good enough. The one that drops off takes its replay along.
int scores_add(Scores *scores, const Score *score);

// Empties every table, and removes their replays. False, with nothing changed, if that cannot be
// saved.
bool scores_clear(Scores *scores);
// The name comes from a file that people edit, so it must not lead out of the folder.
bool scores_is_replay_name(const char *name);

// Names every entry that this player made in that run.
void scores_rename(Scores *scores, const char *replay, int player, const char *name);
