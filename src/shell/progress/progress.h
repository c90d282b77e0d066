// What the players have done, kept in progress.yaml: levels, medals and daily challenges.
//
// Progress only grows, so two records of the same thing merge by taking the better of each figure.
// Every change reads the file afresh under a lock and writes it at once. Entries and keys that this
// release does not know are kept.
#pragma once

#include "engine/data/storage.h"

enum { TOP_RATING = 3, FAILURES_TO_PASS = 3, PROGRESS_NAME_SIZE = 24 };

// A mode of a game, by their names.
typedef struct Course {
    char game[PROGRESS_NAME_SIZE], mode[16];
} Course;

typedef struct LevelRecord {
    Course course;   // First, so that its fields and the record's share one schema.
    int32_t level;   // From 1.
    int32_t cleared; // How many times.
    int32_t rating, best_score, failures;
} LevelRecord;

typedef struct MedalRecord {
    char game[PROGRESS_NAME_SIZE], medal[PROGRESS_NAME_SIZE];
    int32_t best; // The nearest that one run has come to the medal's goal.
    bool earned;  // It stays so even if a later release raises the goal.
} MedalRecord;

// The daily challenges of one game that were played in one month.
typedef struct MonthRecord {
    char game[PROGRESS_NAME_SIZE];
    int32_t month; // As 202701.
    int32_t days;  // A bit for each day, with the first as the lowest.
} MonthRecord;

typedef union ProgressRecord {
    LevelRecord level;
    MedalRecord medal;
    MonthRecord month;
} ProgressRecord;

typedef enum RecordKind { RECORD_LEVEL, RECORD_MEDAL, RECORD_MONTH, RECORD_KINDS } RecordKind;

typedef struct Progress {
    Storage *storage;
    ProgressRecord *lists[RECORD_KINDS];
    int counts[RECORD_KINDS];
    bool unsaved; // The last change did not reach the file.
} Progress;

void progress_open(Progress *progress, Storage *storage);
// Takes in what other running copies have saved.
void progress_refresh(Progress *progress);
// Tries once more to save what a full or missing disk has refused, and frees it.
void progress_close(Progress *progress);

// All zero for a level that has not been played.
LevelRecord progress_of(const Progress *progress, const Course *course, int level);

// The first level is open. So is any after one that was cleared or has been failed three times.
bool progress_is_open(const Progress *progress, const Course *course, int level);

// The sum of the ratings of the first `levels` levels.
int progress_stars(const Progress *progress, const Course *course, int levels);

// Adds one run: its `cleared` or its `failures` is 1.
void progress_add_run(Progress *progress, const LevelRecord *run);

// Its figures are zero for a medal toward which nothing has been done.
MedalRecord progress_of_medal(const Progress *progress, const char *game, const char *medal);
// Saves only if one of them is better than what is known.
void progress_add_medals(Progress *progress, const MedalRecord *records, int count);

// A date is written as 20270131.
bool progress_is_stamped(const Progress *progress, const char *game, int32_t date);
void progress_stamp(Progress *progress, const char *game, int32_t date);

// What progress.yaml would say. The caller frees it.
Blob progress_text(const Progress *progress);
// Takes in the document of another progress.yaml, and saves.
void progress_merge(Progress *progress, const YamlNode *document);
