// Saved data survives kills, rivals, full disks and foreign locales.
#include "games/estrellitas/rules/estrellitas.h"
#include "support/saved.h"

#include <locale.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static void add(int points, int variant) {
    Score entry = entry_of(points);
    entry.table = score_table(&estrellitas_rules, (ScoreTableKey){.variant = variant});
    add_entry(rig->ctx.records, entry);
}

static void save_for_ever(volatile int *last_saved) {
    for (int points = scores_best(rig->ctx.scores, "estrellitas") + 1;; points++) {
        add(points, 0);
        *last_saved = points;
        records_tidy(rig->ctx.records);
        rig->ctx.settings->now.music_volume = points % 100;
        settings_changed(rig->ctx.settings);
    }
}

TEST(two_hundred_kills_while_saving_lose_and_damage_nothing) {
    volatile int *last_saved =
        mmap(NULL, sizeof(int), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    rig_write("config.yaml", "name: KEPT\n");
    rig_open("--lazy --window 320x240");
    for (int points = 1; points <= SCORE_TABLE_SIZE; points++) {
        add(points, 0);
        add(points, 1);
    }
    Rng rng = {0};
    // On a disk too quick for 200 kills to catch a file half written, it goes on until they do.
    for (int kills = 0, caught = 0; kills < 200 || caught == 0; kills++) {
        assert_true(kills < 2000);
        const int before = *last_saved;
        const pid_t child = fork();
        if (child == 0) {
            save_for_ever(last_saved);
        }
        while (*last_saved == before) {
            assert_int_equal(waitpid(child, NULL, WNOHANG), 0);
            usleep(100);
        }
        usleep((useconds_t)rng_below(&rng, 5000));
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
        caught += saved_files("records", ".tmp") > 0 || rig_read("config.yaml.tmp");

        records_refresh(rig->ctx.records);
        settings_load(rig->ctx.settings);
        assert_string_equal(rig_log(), "");
        assert_int_equal(saved_count(RECORD_ENTRY),
                         SCORE_TABLE_SIZE + scores_best(rig->ctx.scores, "estrellitas"));
        assert_between(scores_best(rig->ctx.scores, "estrellitas"), *last_saved, *last_saved + 1);
        assert_string_equal(rig->ctx.settings->now.names[0], "KEPT");
    }
}

TEST(ten_copies_saving_at_once_lose_no_score) {
    enum { SAVES_A_COPY = 50 }; // Enough for each to gather the files while the others save.
    rig_open("--lazy --window 320x240");
    for (int copy = 1; copy <= SCORE_TABLE_SIZE; copy++) {
        if (fork() == 0) {
            for (int i = 0; i < SAVES_A_COPY; i++) {
                add(copy, i % 2);
                records_tidy(rig->ctx.records);
            }
            _exit(0);
        }
    }
    while (wait(NULL) > 0) {
    }
    rig_open("--lazy --window 320x240");
    assert_int_equal(rig_entry_count(), SAVES_A_COPY * SCORE_TABLE_SIZE);
}

TEST(a_full_disk_keeps_the_old_file_gives_one_notice_and_loses_nothing_once_there_is_room) {
    struct rlimit roomy;
    rig_open("--scene estrellitas-play --invincible");
    add(10, 0);
    getrlimit(RLIMIT_FSIZE, &roomy);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){.rlim_cur = 20, .rlim_max = roomy.rlim_max});
    add(20, 0);
    rig_ticks(1);
    const Phrase first = phrase("%s", rig_notice());
    rig_ticks(600);
    add(30, 0);
    rig_ticks(1);
    setrlimit(RLIMIT_FSIZE, &roomy);
    assert_contains(first.text, "No se puede guardar");
    assert_string_equal(rig_notice(), "");
    assert_int_equal(saved_entry(0).score, 10);

    Storage storage = {0};
    Records rival;
    SDL_strlcpy(storage.home, rig_home, sizeof storage.home);
    records_open(&rival, &storage);
    add_entry(&rival, entry_of(5));
    records_close(&rival);
    add(40, 0);
    rig_open("");
    assert_int_equal(rig_entry_count(), 5);
}

TEST(a_decimal_comma_changes_nothing) {
    rig_open("--scene selva-play --seed 1 --window 400x360");
    rig_ticks(300);
    const Hash hash = run_hash(&rig->ctx.play.match->run);
    const uint32_t colour = rig_pixel(100, 300);
    SDL_setenv_unsafe("LOCPATH", rig_home, 1);
    assert_int_equal(system("localedef -i es_ES -f ISO-8859-1 \"$LOCPATH/comma\""), 0);
    assert_non_null(setlocale(LC_NUMERIC, "comma"));
    assert_string_equal(localeconv()->decimal_point, ",");
    rig_open("--scene selva-play --seed 1 --window 400x360");
    rig_ticks(300);
    assert_true(run_hash(&rig->ctx.play.match->run) == hash && rig_pixel(100, 300) == colour);
    assert_string_equal(rig_log(), "");
    setlocale(LC_NUMERIC, "C");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(two_hundred_kills_while_saving_lose_and_damage_nothing),
        RIG_TEST(ten_copies_saving_at_once_lose_no_score),
        RIG_TEST(
            a_full_disk_keeps_the_old_file_gives_one_notice_and_loses_nothing_once_there_is_room),
        RIG_TEST(a_decimal_comma_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
