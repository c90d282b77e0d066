// The hi-score tables, kept in scores.yaml, and the replays that their entries point to.
//
// Every change reads the file afresh under a lock and writes it at once, so two running copies lose
// nothing, and entries or keys that this release does not know are kept.
#pragma once

#include "engine/data/storage.h"

#include "shell/scores/score_table.h"

enum { SCORE_TABLE_SIZE = 10, SCORE_NAME_LETTERS = 12 };
enum { SCORE_NAME_SIZE = 4 * SCORE_NAME_LETTERS + 1, SCORE_FILE_SIZE = 64 }; // Bytes.

typedef struct Score {
    ScoreTable table; // First, so that its fields and the entry's share one schema.
    char mod[12];     // Each mod has tables of its own. "" for the stock game; scores_add sets it.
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
    const Assets *assets; // Optional: says which mod is on, and so whose tables are seen.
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

// The entry in that place, from 0; NULL if there is none.
const Score *scores_at(const Scores *scores, const ScoreTable *table, int place);

// The best in any table of a game's `original`; 0 if they are empty.
int32_t scores_best(const Scores *scores, const char *game);

// Returns its place, or -1 if it is not good enough. The one that drops off takes its replay along.
int scores_add(Scores *scores, const Score *unstamped);

// Takes out the entry that was added as `score`, whatever it is called now. Its replay stays.
void scores_withdraw(Scores *scores, const Score *score);

// Empties every table, and removes their replays. False, with nothing changed, if that cannot be
// saved.
bool scores_clear(Scores *scores);
// The name comes from a file that people edit, so it must not lead out of the folder.
bool scores_is_replay_name(const char *name);

// Names one entry, which is found again by all that `score` says.
void scores_rename(Scores *scores, const Score *score, const char *name);
// Names the entries that this player made in that run, from that tick on.
void scores_rename_run(Scores *scores, const char *replay, int player, int32_t first_tick,
                       const char *name);

// Enters what is new and good enough from the document of another scores.yaml. Returns how many.
int scores_merge(Scores *scores, YamlNode *document);
