// The thread on which replays are played and entered, so that no room waits for one.
#pragma once

#include "hosts/server/tables.h"

#include <pthread.h>

enum { MOST_JOBS = 64 };

typedef struct Job {
    Submission submission;
    Answer answer;
    void *asker; // Only the main thread uses it, and clears it if the asker goes away.
} Job;

// Jobs go round a ring: from `taken` to `finished` they are done, and from there to `added` not.
typedef struct Verifier {
    const Judge *judge;
    Tables tables;
    void (*notify)(void *user); // Called on its thread when a job is done.
    void *user;

    bool is_running, must_stop;
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t has_work;
    Job *jobs[MOST_JOBS];
    uint64_t taken, finished, added;
} Verifier;

// The caller has set `judge`, `notify` and `user`, and opened `tables`.
bool verifier_start(Verifier *verifier, Error *error);
// Waits for the job in hand, and drops the rest.
void verifier_stop(Verifier *verifier);

// Takes over the job, unless the queue is full.
bool verifier_add(Verifier *verifier, Job *job);
// A job that is done, for the caller to free; NULL if there is none.
Job *verifier_take(Verifier *verifier);

void job_free(Job *job);
