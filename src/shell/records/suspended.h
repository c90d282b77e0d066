// The runs that were interrupted, as files in suspended/. Each is its replay so far, and what a
// replay does not say. A run is resumed by playing that again, so it outlasts any release.
#pragma once

#include "shell/records/records.h"
#include "sim/replay.h"

enum { SUSPENDED_MAX_BYTES = REPLAY_MAX_BYTES + 1024 };

typedef struct SuspendedRun {
    RunIdentity identity; // First, so that its fields and these share one schema.
    // The player that it waits for, and then the others who were here, in the order of their seats.
    char players[MAX_PLAYERS][RECORD_ID_SIZE];
    char mode[16];
    int32_t local_seats, bot_seats; // A bit for each seat.
    int32_t lone_player;            // As in Input.
    int32_t keyboard_loan;          // Not 0 if the keyboard had been shared out for it.
    bool is_challenge;
    int32_t beat; // The challenge's score to beat.

    // These are set when a file is opened, and point into it.
    Bytes replay_file;
    Replay replay;
} SuspendedRun;

extern const FileFormat suspended_format;

// Writes the run so far into a buffer of SUSPENDED_MAX_BYTES. False if it is too long for a replay.
bool suspended_write(const SuspendedRun *suspended, const Recorder *recorder, const Run *run,
                     Writer *file);
// The file of one that has been opened, and then changed. The caller frees it.
Blob suspended_rewrite(const SuspendedRun *suspended);

bool suspended_open(SuspendedRun *suspended, Bytes file, Error *error);
// Where a run's file for that tick goes, from the home folder. No file is ever rewritten.
Phrase suspended_path(const char *run, uint32_t tick);
// Removes the run's files up to that tick. Another copy may have played it further.
void suspended_remove(const Storage *storage, const char *run, uint32_t last_tick);

// Whether the records say that the run has been left since that file was saved, or has finished.
bool suspended_is_over(const Records *records, const SuspendedRun *suspended);

typedef struct SuspendedFile {
    SuspendedRun run;
    Blob contents;
} SuspendedFile;

typedef struct SuspendedList {
    SuspendedFile *files; // The run that was begun last is first.
    int count;
} SuspendedList;

// The latest file of each run that is not over. A faulty one is refused, and the one before serves.
SuspendedList suspended_list(const Records *records);
// Opens a copy of the file and adds it, unless the list has that run at that tick or a later one.
bool suspended_list_add(SuspendedList *list, Bytes file, Error *error);
const SuspendedRun *suspended_list_find(const SuspendedList *list, const char *run);
// Takes out those that wait for anyone else.
void suspended_list_keep(SuspendedList *list, const char *player);
void suspended_list_free(SuspendedList *list);
