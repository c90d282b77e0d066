#include "hosts/server/verifier.h"

#include "platform/daemon.h"

#include <uv.h>

// It gives way to the rooms, and yet has its share of a core that they would fill.
static void *work(void *user) {
    Verifier *verifier = user;
    uv_thread_setpriority(uv_thread_self(), UV_THREAD_PRIORITY_LOWEST);
    pthread_mutex_lock(&verifier->lock);
    while (!verifier->must_stop) {
        Job *job = verifier->in_hand = backlog_take_turn(&verifier->backlog);
        if (!job) {
            pthread_cond_wait(&verifier->has_work, &verifier->lock);
            continue;
        }
        pthread_mutex_unlock(&verifier->lock);
        const bool is_done = clerk_work(&verifier->clerk, job, clerk_open_days(), daemon_now());
        pthread_mutex_lock(&verifier->lock);
        verifier->in_hand = NULL;
        if (is_done || !job->asker) {
            backlog_remove(&verifier->backlog, job);
            job->next_done = verifier->done;
            verifier->done = job;
            pthread_mutex_unlock(&verifier->lock);
            verifier->notify(verifier->user);
            pthread_mutex_lock(&verifier->lock);
        }
    }
    pthread_mutex_unlock(&verifier->lock);
    return NULL;
}

bool verifier_start(Verifier *verifier, Error *error) {
    pthread_mutex_init(&verifier->lock, NULL);
    pthread_cond_init(&verifier->has_work, NULL);
    verifier->is_running = pthread_create(&verifier->thread, NULL, work, verifier) == 0;
    return verifier->is_running || error_add(error, "cannot start a thread");
}

void verifier_stop(Verifier *verifier) {
    if (verifier->is_running && !verifier->must_stop) {
        pthread_mutex_lock(&verifier->lock);
        verifier->must_stop = true;
        pthread_cond_signal(&verifier->has_work);
        pthread_mutex_unlock(&verifier->lock);
        pthread_join(verifier->thread, NULL);
    }
}

Job *verifier_admit(Verifier *verifier, Job *job) {
    pthread_mutex_lock(&verifier->lock);
    Job *in_the_way = backlog_in_the_way(&verifier->backlog, job);
    if (!in_the_way) {
        backlog_add(&verifier->backlog, job);
    }
    pthread_mutex_unlock(&verifier->lock);
    return in_the_way;
}

void verifier_queue(Verifier *verifier, Job *job) {
    pthread_mutex_lock(&verifier->lock);
    job->has_arrived = true;
    pthread_mutex_unlock(&verifier->lock);
    pthread_cond_signal(&verifier->has_work);
}

// One that is in hand, or done, is freed when it is taken.
void verifier_drop(Verifier *verifier, Job *job) {
    pthread_mutex_lock(&verifier->lock);
    job->asker = NULL;
    const bool was_waiting = backlog_remove(&verifier->backlog, job) && job != verifier->in_hand;
    const bool is_idle = was_waiting || !job->has_arrived;
    pthread_mutex_unlock(&verifier->lock);
    if (is_idle) {
        job_free(job);
    }
}

Job *verifier_take(Verifier *verifier) {
    if (!verifier->is_running) {
        return NULL;
    }
    pthread_mutex_lock(&verifier->lock);
    Job *job = verifier->done;
    if (job) {
        verifier->done = job->next_done;
    }
    pthread_mutex_unlock(&verifier->lock);
    return job;
}
