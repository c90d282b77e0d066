// The thread on which the clerk works, so that no room waits for a replay or for the disk. Every
// function here is for the main thread.
#pragma once

#include "hosts/server/clerk.h"

#include <pthread.h>

typedef struct Verifier {
    Clerk clerk;
    void (*notify)(void *user); // Called on its thread when a job is done.
    void *user;

    bool is_running, must_stop;
    pthread_t thread;
    pthread_mutex_t lock; // For all that follows.
    pthread_cond_t has_work;
    Backlog backlog;
    Job *in_hand; // The one whose turn it is.
    Job *done;    // The first of a list.
} Verifier;

// The caller has made the clerk ready, and set `notify` and `user`.
bool verifier_start(Verifier *verifier, Error *error);
// Waits for the turn in hand to end.
void verifier_stop(Verifier *verifier);

// Makes room for a job whose body is about to arrive. It returns NULL once the job is in, and until
// then a job for the caller to drop, which may be that one.
Job *verifier_admit(Verifier *verifier, Job *job);
// Its whole body has come.
void verifier_queue(Verifier *verifier, Job *job);
// Nobody waits for it any more. It gets no further turn, and is freed.
void verifier_drop(Verifier *verifier, Job *job);
// A job that is done, for the caller to free; NULL if there is none.
Job *verifier_take(Verifier *verifier);
