// How far the players have got in each mode with levels, kept in progress.yaml.
//
// Progress only grows, so two records of a level merge by taking the better of each figure. Every
// change reads the file afresh under a lock and writes it at once. Entries and keys that this
// release does not know are kept.
#pragma once

#include "engine/data/storage.h"

enum { TOP_RATING = 3, FAILURES_TO_PASS = 3 };

// A mode of a game, by their names.
typedef struct Course {
    char game[24], mode[16];
} Course;

typedef struct LevelRecord {
    Course course;   // First, so that its fields and the record's share one schema.
    int32_t level;   // From 1.
    int32_t cleared; // How many times.
    int32_t rating, best_score, failures;
} LevelRecord;

typedef struct Progress {
    Storage *storage;
    LevelRecord *list;
    int count;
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

// What progress.yaml would say. The caller frees it.
Blob progress_text(const Progress *progress);
// Takes in the document of another progress.yaml, and saves.
void progress_merge(Progress *progress, YamlNode *document);
