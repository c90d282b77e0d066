// Decides whether a replay has earned a place in a shared table, by playing it.
#pragma once

#include "hosts/server/folder.h"
#include "net/ranking.h"

// The rules of every game in this build. The list ends with NULL.
extern const Rules *const server_rules[];

// The server's own tuning: the pack's, under any mods.
typedef struct Judge {
    Blob pack;
    Reader files;
    Folder mods; // Its files have the names of those that they replace.
} Judge;

// What a replay's set-up says, with no tick played.
typedef struct Specimen {
    Phrase course;
    Hash tuning; // Of its numbers and its rules' version. Another release may hash them otherwise.
    bool is_own; // The tuning is this server's.
    bool is_stock; // The tuning is the pack's.
    uint32_t seed;
} Specimen;

typedef struct Submission {
    char name[SHARED_NAME_SIZE];
    char key[LONGEST_PLAYER_KEY + 1]; // "" if the player is known only by their name.
    int seat;
    int32_t day; // Of the daily challenge that it claims to be; 0 for none.
} Submission;

// The days whose challenges are still taken, as 20270131. Yesterday's is, since a run may end after
// midnight or wait in a queue.
typedef struct OpenDays {
    int32_t today, yesterday;
} OpenDays;

// A replay that is being judged.
typedef struct Trial {
    Replay replay;
    Specimen specimen;
    Objection objection;
    Error detail; // What was wrong with a replay that could not be verified.
    Credit credit;
    ReplayProof proof;
    Run run;
} Trial;

// `mods` is "" for none. A faulty mod is an error here, and not on some later request.
bool judge_open(Judge *judge, const char *pack, const char *mods, Error *error);
void judge_close(Judge *judge);

// It needs only the replay's game, rules version and set-up. False if this build cannot read them.
bool judge_describe(const Judge *judge, const Replay *replay, Specimen *specimen);

// Judges all that can be without playing. `file` must outlive the trial, which the caller frees.
Trial *judge_begin(const Judge *judge, const Submission *submission, Bytes file, OpenDays days);
// Plays at most so many ticks more. True once it has either an objection or its credit.
bool judge_play(Trial *trial, int ticks);
