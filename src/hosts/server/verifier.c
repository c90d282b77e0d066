#include "hosts/server/verifier.h"

#include "platform/daemon.h"

#include <time.h>

// Only this thread calls gmtime.
static int32_t date_of(time_t moment) {
    const struct tm *date = gmtime(&moment);
    return (date->tm_year + 1900) * 10000 + (date->tm_mon + 1) * 100 + date->tm_mday;
}

static Answer decide(Verifier *verifier, const Submission *submission) {
    enum { SECONDS_A_DAY = 24 * 60 * 60 };
    const time_t now = time(NULL);
    const Verdict verdict =
        judge_submission(verifier->judge, submission, date_of(now), date_of(now - SECONDS_A_DAY));
    if (!verdict.objection) {
        return tables_add(&verifier->tables, submission, &verdict);
    }
    const char *detail = verdict.detail.text;
    return answer_error(
        verdict.detail.kind == ERROR_TOO_LARGE ? 413 : 422, objection_name(verdict.objection),
        phrase("%s%s%.160s", objection_text(verdict.objection), detail[0] ? ": " : "", detail)
            .text);
}

static void *work(void *user) {
    Verifier *verifier = user;
    daemon_yield_to_others();
    pthread_mutex_lock(&verifier->lock);
    while (!verifier->must_stop) {
        if (verifier->finished == verifier->added) {
            pthread_cond_wait(&verifier->has_work, &verifier->lock);
            continue;
        }
        Job *job = verifier->jobs[verifier->finished % MOST_JOBS];
        pthread_mutex_unlock(&verifier->lock);
        job->answer = decide(verifier, &job->submission);
        pthread_mutex_lock(&verifier->lock);
        verifier->finished++;
        pthread_mutex_unlock(&verifier->lock);
        verifier->notify(verifier->user);
        pthread_mutex_lock(&verifier->lock);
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
    if (verifier->is_running) {
        pthread_mutex_lock(&verifier->lock);
        verifier->must_stop = true;
        pthread_cond_signal(&verifier->has_work);
        pthread_mutex_unlock(&verifier->lock);
        pthread_join(verifier->thread, NULL);
        verifier->is_running = false;
    }
    verifier->finished = verifier->added;
}

bool verifier_add(Verifier *verifier, Job *job) {
    pthread_mutex_lock(&verifier->lock);
    const bool has_room = verifier->added - verifier->taken < MOST_JOBS;
    if (has_room) {
        verifier->jobs[verifier->added++ % MOST_JOBS] = job;
        pthread_cond_signal(&verifier->has_work);
    }
    pthread_mutex_unlock(&verifier->lock);
    return has_room;
}

Job *verifier_take(Verifier *verifier) {
    pthread_mutex_lock(&verifier->lock);
    Job *job =
        verifier->taken < verifier->finished ? verifier->jobs[verifier->taken++ % MOST_JOBS] : NULL;
    pthread_mutex_unlock(&verifier->lock);
    return job;
}

void job_free(Job *job) {
    if (job) {
        blob_free(&job->submission.replay);
        blob_free(&job->answer.owned);
        free(job);
    }
}
