#include "hosts/server/clerk.h"

#include "hosts/server/entering.h"

#include <pthread.h>
#include <time.h>

enum { TICKS_A_TURN = 1000, SECONDS_A_DAY = 24 * 60 * 60 };

// So that one address cannot fill the disk before the operator notices.
static const Rate KIBIBYTES_KEPT = {.burst = 64 * 1024, .per_minute = 250};

// Both threads ask, and gmtime has one buffer.
static int32_t date_of(time_t moment) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&lock);
    const struct tm date = *gmtime(&moment);
    pthread_mutex_unlock(&lock);
    return (date.tm_year + 1900) * 10000 + (date.tm_mon + 1) * 100 + date.tm_mday;
}

OpenDays clerk_open_days(void) {
    const time_t now = time(NULL);
    return (OpenDays){.today = date_of(now), .yesterday = date_of(now - SECONDS_A_DAY)};
}

static Answer objection_to(const Trial *trial) {
    const char *detail = trial->detail.text;
    return answer_error(
        trial->detail.kind == ERROR_TOO_LARGE ? 413 : 422, objection_name(trial->objection),
        phrase("%s%s%.160s", objection_text(trial->objection), detail[0] ? ": " : "", detail).text);
}

static Answer begin_score(Clerk *clerk, Job *job, OpenDays days, uint64_t now) {
    if (!ration_has(&clerk->kibibytes_kept[job->origin], KIBIBYTES_KEPT, now)) {
        return answer_error(429, "too_often",
                            "this address has sent too much to keep: wait a while");
    }
    job->trial = judge_begin(clerk->judge, &job->submission, blob_bytes(job->body), days);
    return job->trial->objection ? objection_to(job->trial)
                                 : entering_refusal(&clerk->database, &job->submission, job->trial);
}

static Answer play_score(Clerk *clerk, Job *job, uint64_t now) {
    if (!judge_play(job->trial, TICKS_A_TURN)) {
        return (Answer){0};
    }
    if (job->trial->objection) {
        return objection_to(job->trial);
    }
    const Answer answer =
        entering_add(&clerk->database, &job->submission, job->trial, blob_bytes(job->body));
    if (answer.status == 201) {
        ration_spend(&clerk->kibibytes_kept[job->origin], KIBIBYTES_KEPT,
                     (uint32_t)(job->body.size / 1024 + 1), now);
    }
    return answer;
}

bool clerk_work(Clerk *clerk, Job *job, OpenDays days, uint64_t now) {
    Answer answer;
    if (job->is_operators) {
        answer = operator_answer(&clerk->database, &clerk->secret, blob_bytes(job->body));
    } else {
        answer = job->trial ? play_score(clerk, job, now) : begin_score(clerk, job, days, now);
    }
    job->answer = database_vouch(&clerk->database, answer);
    return job->answer.status != 0;
}
