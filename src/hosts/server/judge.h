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

typedef struct Submission {
    char name[SHARED_NAME_SIZE];
    int seat;
    int32_t day; // Of the daily challenge that it claims to be; 0 for none.
    Blob replay;
} Submission;

typedef struct Verdict {
    Objection objection;
    Error detail; // What was wrong with a replay that could not be verified.
    Phrase table;
    Credit credit;
} Verdict;

// `mods` is "" for none. A faulty mod is an error here, and not on some later request.
bool judge_open(Judge *judge, const char *pack, const char *mods, Error *error);
void judge_close(Judge *judge);

// `today` and `yesterday` are written as 20270131.
Verdict judge_submission(const Judge *judge, const Submission *submission, int32_t today,
                         int32_t yesterday);
