// How the server deals its memory and its verifier between addresses.
#include "hosts/server/clerk.h"
#include "hosts/server/verifier.h"
#include "support/check.h"
#include "support/stock.h"

#include "games/selva/rules/selva.h"

#include <SDL3/SDL.h>

static Backlog backlog;

static Job *job_of(uint32_t origin, size_t length) {
    Job *job = NEW(Job);
    *job = (Job){.origin = origin, .length = length, .has_arrived = true};
    return job;
}

static void drop(Job *job) {
    backlog_remove(&backlog, job);
    job_free(job);
}

// False if it was the one to be dropped.
static bool admit(Job *job) {
    for (Job *loser; (loser = backlog_in_the_way(&backlog, job));) {
        const bool is_own = loser == job;
        drop(loser);
        if (is_own) {
            return false;
        }
    }
    backlog_add(&backlog, job);
    return true;
}

static int empty(void **state) {
    while (backlog.count > 0) {
        drop(backlog.jobs[0]);
    }
    assert_int_equal(backlog.bytes, 0);
    return 0;
}

TEST(an_address_that_holds_no_more_than_its_share_never_loses_a_job) {
    enum { ORIGINS = 8, SHARE = BACKLOG_BYTES / ORIGINS };
    Rng rng = rng_seeded(1, RNG_BOT);
    int refusals = 0;
    for (int i = 0; i < 20000; i++) {
        const uint32_t origin = rng_below(&rng, 2) ? 0 : (uint32_t)rng_below(&rng, ORIGINS);
        const size_t length = LEAST_JOB_BYTES + (size_t)rng_below(&rng, 1 << rng_below(&rng, 21));
        size_t owed[ORIGINS];
        SDL_memcpy(owed, backlog.bytes_of, sizeof owed);
        owed[origin] += length;
        refusals += !admit(job_of(origin, length));
        for (int other = 0; other < ORIGINS; other++) {
            assert_true(owed[other] > SHARE || backlog.bytes_of[other] == owed[other]);
        }
        assert_true(backlog.bytes <= BACKLOG_BYTES);
        if (rng_below(&rng, 2)) {
            drop(backlog.jobs[rng_below(&rng, backlog.count)]);
        }
    }
    assert_true(refusals > 100);
}

TEST(addresses_take_turns_and_each_finishes_what_it_began_and_then_takes_its_shortest) {
    for (size_t length = 900; length > 800; length--) {
        admit(job_of(1, length));
    }
    Job *begun = backlog_take_turn(&backlog);
    assert_int_equal(begun->length, 801);
    begun->trial = NEW(Trial);
    Job *shorter = job_of(1, 5);
    Job *others = job_of(2, 100000);
    Job *arriving = job_of(3, 1);
    arriving->has_arrived = false;
    assert_true(admit(shorter) && admit(others) && admit(arriving));
    for (int turn = 0; turn < 6; turn++) {
        assert_ptr_equal(backlog_take_turn(&backlog), turn % 2 ? begun : others);
    }
    drop(begun);
    drop(others);
    assert_ptr_equal(backlog_take_turn(&backlog), shorter);
}

TEST(a_job_that_nobody_waits_for_gets_no_further_turn) {
    Verifier *verifier = NEW(Verifier);
    Job *job = job_of(1, 100);
    pthread_mutex_init(&verifier->lock, NULL);
    assert_null(verifier_admit(verifier, job));
    assert_ptr_equal(backlog_take_turn(&verifier->backlog), job);
    verifier_drop(verifier, job);
    assert_true(!backlog_take_turn(&verifier->backlog) && verifier->backlog.bytes == 0);
    free(verifier);
}

static Job *job_with_a_run(const char *name) {
    static Run run;
    static Recorder recorder;
    stock_start(&run, &selva_rules, run_default_options(&selva_rules, 1));
    Bot bot = run_bot(&run, BOT_EXPERT);
    recorder_start(&recorder);
    while (!run.status.outcome) {
        const TickInput input = run_bot_input(&run, &bot);
        recorder_step(&recorder, &run, &input);
    }
    Writer file = {.data = memory_new(REPLAY_MAX_BYTES, 1), .capacity = REPLAY_MAX_BYTES};
    assert_true(recorder_write(&recorder, &run, OUTCOME_QUIT, &file, &(Error){0}));
    Job *job = job_of(1, file.size);
    job->body = (Blob){.data = file.data, .size = file.size};
    SDL_strlcpy(job->submission.name, name, SHARED_NAME_SIZE);
    return job;
}

TEST(a_replay_is_played_in_short_turns_and_a_duplicate_is_known_before_its_first_tick) {
    static Judge judge;
    static Clerk clerk = {.judge = &judge};
    const Phrase folder = phrase("%sbacklog-tables", SDL_GetBasePath());
    SDL_RemovePath(phrase("%s/scores.sqlite", folder.text).text);
    assert_true(
        judge_open(&judge, phrase("%sresources.pack", SDL_GetBasePath()).text, "", &(Error){0}));
    assert_true(schema_open(&clerk.database, folder.text, &judge, true, &(Error){0}));
    Job *first = job_with_a_run("ANA");
    for (uint32_t played = 0; !clerk_work(&clerk, first, (OpenDays){0}, 0);
         played = first->trial->run.tick) {
        assert_true(first->trial->run.tick - played <= 1000);
    }
    assert_true(first->answer.status == 201 && first->trial->run.tick > 2000);
    Job *again = job_with_a_run("BEA");
    assert_true(clerk_work(&clerk, again, (OpenDays){0}, 0));
    assert_true(again->answer.status == 409 && again->trial->run.tick == 0);
    job_free(first);
    job_free(again);
    database_close(&clerk.database);
    judge_close(&judge);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(an_address_that_holds_no_more_than_its_share_never_loses_a_job,
                                  empty),
        cmocka_unit_test_teardown(
            addresses_take_turns_and_each_finishes_what_it_began_and_then_takes_its_shortest,
            empty),
        cmocka_unit_test(a_job_that_nobody_waits_for_gets_no_further_turn),
        cmocka_unit_test(
            a_replay_is_played_in_short_turns_and_a_duplicate_is_known_before_its_first_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
