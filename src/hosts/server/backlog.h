// The POSTs that the server has in hand, from their first byte to their answer, and how memory and
// turns are dealt between the addresses that sent them. It knows no thread and no socket.
#pragma once

#include "hosts/server/answer.h"
#include "hosts/server/judge.h"
#include "net/relay.h"

enum {
    BACKLOG_BYTES = 64 * 1024 * 1024,
    LEAST_JOB_BYTES =
        64 * 1024, // A smaller job counts as this much, so that there are only so many.
    MOST_JOBS = BACKLOG_BYTES / LEAST_JOB_BYTES,
    MOST_TRIALS = 32, // Replays that are partly played.
};

typedef struct Job {
    bool is_operators; // Its body is the operator's form, and not a replay.
    Submission submission;
    uint32_t origin; // Below RELAY_ORIGINS.
    size_t length;   // Bytes, of the whole body.
    Blob body;
    bool has_arrived;
    Trial *trial; // NULL until its first turn.
    Answer answer;
    void *asker; // The socket that waits for it; NULL once none does.
    struct Job *next_done;
} Job;

typedef struct Backlog {
    Job *jobs[MOST_JOBS]; // The oldest first.
    int count;
    size_t bytes, bytes_of[RELAY_ORIGINS];
    uint64_t turns, last_turn_of[RELAY_ORIGINS];
} Backlog;

// The job that must go before the newcomer fits: the largest of the address that holds most. It may
// be the newcomer itself. NULL if there is room.
Job *backlog_in_the_way(const Backlog *backlog, Job *newcomer);
void backlog_add(Backlog *backlog, Job *job);
// False if it was not there.
bool backlog_remove(Backlog *backlog, const Job *job);

// The job to work on for a moment; NULL if none has arrived. Addresses take turns, and each
// finishes what it has begun and then takes its shortest.
Job *backlog_take_turn(Backlog *backlog);

void job_free(Job *job);
