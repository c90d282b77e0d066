#include "hosts/server/backlog.h"

static size_t charge_for(const Job *job) {
    return job->length > LEAST_JOB_BYTES ? job->length : LEAST_JOB_BYTES;
}

static size_t held_with(const Backlog *backlog, const Job *job, const Job *newcomer) {
    return backlog->bytes_of[job->origin] +
           (job->origin == newcomer->origin ? charge_for(newcomer) : 0);
}

Job *backlog_in_the_way(const Backlog *backlog, Job *newcomer) {
    if (backlog->bytes + charge_for(newcomer) <= BACKLOG_BYTES) {
        return NULL;
    }
    Job *worst = newcomer;
    for (int i = backlog->count - 1; i >= 0; i--) {
        Job *job = backlog->jobs[i];
        const size_t held = held_with(backlog, job, newcomer);
        const size_t most = held_with(backlog, worst, newcomer);
        if (held > most || (held == most && charge_for(job) > charge_for(worst))) {
            worst = job;
        }
    }
    return worst;
}

void backlog_add(Backlog *backlog, Job *job) {
    backlog->jobs[backlog->count++] = job;
    backlog->bytes += charge_for(job);
    backlog->bytes_of[job->origin] += charge_for(job);
}

bool backlog_remove(Backlog *backlog, const Job *job) {
    int kept = 0;
    for (int i = 0; i < backlog->count; i++) {
        if (backlog->jobs[i] != job) {
            backlog->jobs[kept++] = backlog->jobs[i];
        }
    }
    if (kept == backlog->count) {
        return false;
    }
    backlog->count = kept;
    backlog->bytes -= charge_for(job);
    backlog->bytes_of[job->origin] -= charge_for(job);
    return true;
}

static bool goes_before(const Backlog *backlog, const Job *job, const Job *other) {
    if (job->origin != other->origin) {
        return backlog->last_turn_of[job->origin] < backlog->last_turn_of[other->origin];
    }
    return job->trial || (!other->trial && job->length < other->length);
}

Job *backlog_take_turn(Backlog *backlog) {
    int trials = 0;
    for (int i = 0; i < backlog->count; i++) {
        trials += backlog->jobs[i]->trial != NULL;
    }
    Job *next = NULL;
    for (int i = 0; i < backlog->count; i++) {
        Job *job = backlog->jobs[i];
        if (job->has_arrived && (job->trial || trials < MOST_TRIALS) &&
            (!next || goes_before(backlog, job, next))) {
            next = job;
        }
    }
    if (next) {
        backlog->last_turn_of[next->origin] = ++backlog->turns;
    }
    return next;
}

void job_free(Job *job) {
    if (job) {
        blob_free(&job->body);
        blob_free(&job->answer.owned);
        free(job->trial);
        free(job);
    }
}
