// What one player has done, as the records have it: levels, medals and daily challenges.
#pragma once

#include "shell/game.h"
#include "shell/records/records.h"

// What one seat has earned in one run, so that it can be given to someone else.
typedef struct Takings {
    RecordSet deeds;
    RecordSet before; // The player's records about the same things, as they were.
} Takings;

typedef struct Progress {
    Records *records;
    char player[RECORD_ID_SIZE]; // "" for a guest, of whom nothing is kept.
    Takings *takings;            // Optional.
} Progress;

// Adds a record of the player's. Returns whether that changed anything.
bool progress_put(const Progress *progress, RecordKind kind, const void *record);

// Moves its takings to that player, whose progress it is from then on.
void progress_give(Progress *progress, const char *player);
void takings_free(Takings *takings);

// The mode under that mod's rules; "" is none.
Course progress_course(const Game *game, int mode, const char *mod);

// What a level's record needs to know besides the run.
typedef struct LevelTry {
    ReplayFile replay;
    bool is_new; // If it has been added before, it is not counted again.
    bool is_assisted, matches_expert;
} LevelTry;

// Adds a level that has ended.
void progress_add_level(const Progress *progress, const Course *course, const Run *run,
                        LevelTry how);

// Its figures are zero for a level that has not been played.
LevelRecord progress_of(const Progress *progress, const Course *course, int level);

// The first level is open. So is any after one that was cleared or has been failed three times.
bool progress_is_open(const Progress *progress, const Course *course, int level);

// The sum of the ratings of the first `levels` levels.
int progress_stars(const Progress *progress, const Course *course, int levels);

// Its figures are zero for a medal toward which nothing has been done.
MedalRecord progress_of_medal(const Progress *progress, const char *game, const char *medal);

// A date is written as 20270131.
bool progress_is_stamped(const Progress *progress, const char *game, int32_t date);
bool progress_stamp_is_assisted(const Progress *progress, const char *game, int32_t date);

// Returns whether the stamp is new.
bool progress_stamp(const Progress *progress, const char *game, int32_t date, bool is_assisted);

// The id of the look that they have chosen in that game; NULL if they never have.
const char *progress_look(const Progress *progress, const char *game);
void progress_choose_look(const Progress *progress, const char *game, const char *look);
