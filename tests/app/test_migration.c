// What releases 0.1 and 0.2 saved comes through whole, whenever the program is killed.
#include "support/saved.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

static const Course story = {.game = "coffee", .mode = "story"};

static void copy_sample(const char *sample, const char *name) {
    size_t size = 0;
    uint8_t *bytes = SDL_LoadFile(phrase(SAMPLES "/%s", sample).text, &size);
    assert_non_null(bytes);
    rig_write_bytes(name, (Bytes){.data = bytes, .size = size});
    SDL_free(bytes);
}

// As release 0.2 wrote it: entries of many versions of a mod, and then one of the stock game.
static Blob tinkerers_scores(int count) {
    Blob text = {0};
    blob_append_text(&text, "version: 1\nscores:\n");
    for (int i = 0; i < count; i++) {
        blob_append_text(&text, phrase("- game: \"coffee\"\n  difficulty: \"normal\"\n  preset: "
                                       "\"arcade\"\n  mod: \"%08x\"\n  name: \"Ana\"\n  score: %d\n"
                                       "  date: \"2026-12-25\"\n  replay: \"coffee-%08x.replay\"\n"
                                       "  player: 1\n  last_tick: 900\n  speed: 100\n",
                                       (unsigned)(i / 10 | 0x100001), 5000 + i, (unsigned)i)
                                    .text);
    }
    blob_append_text(&text, "- {game: estrellitas, variant: narrow, name: Bea, score: 30}\n");
    return text;
}

TEST(the_samples_of_version_1_become_the_first_players_records) {
    copy_sample("v1/progress.yaml", "progress.yaml");
    copy_sample("v1/scores.yaml", "scores.yaml");
    copy_sample("v1/estrellitas.replay", "replays/estrellitas.replay");
    for (int starts = 0; starts < 2; starts++) {
        rig_open("--scene map");
        const Progress *progress = rig->ctx.progress;
        const LevelRecord first = progress_of(progress, &story, 1);
        assert_true(first.cleared == 2 && first.best_score == 4100);
        assert_int_equal(progress_of(progress, &story, 2).failures, 1);
        assert_int_equal(progress_stars(progress, &story, 24), 4);
        assert_true(progress_is_open(progress, &story, 4) &&
                    !progress_is_open(progress, &story, 5));
        assert_true(progress_of_medal(progress, "coffee", "pops").earned);
        assert_int_equal(progress_of_medal(progress, "selva", "steady").best, 11);
        assert_true(progress_is_stamped(progress, "selva", 20261203));
        assert_int_equal(rig_entry_count(), 3);
        assert_true(rig_entry(0)->seat == 2 && rig_entry(0)->last_tick == 20000);
        assert_string_equal(rig_entry(0)->name, "007");
        assert_replay_proves(rig_home, rig_entry(2));
    }
    assert_null(rig_read("scores.yaml"));
    assert_contains(rig_read("scores.yaml.old-1"), "AÑA");
    assert_string_equal(rig_log(), "");
}

TEST(taking_the_same_file_in_again_doubles_nothing_and_keeps_a_new_name) {
    static const char twins[] = "scores:\n- {game: selva, difficulty: '3', score: 9, name: Ana}\n"
                                "- {game: selva, difficulty: '3', score: 9, name: Ana}\n";
    rig_write("scores.yaml", twins);
    rig_open("--scene lobby");
    scores_rename(rig->ctx.scores, rig_entry(0), "Eva");
    rig_write("scores.yaml", twins);
    rig_open("--scene lobby");
    assert_int_equal(rig_entry_count(), 2);
    assert_string_equal(rig_entry(0)->name, "Eva");
    assert_string_equal(rig_entry(1)->name, "Ana");
}

TEST(a_file_that_outgrew_its_release_opens_even_if_that_set_it_aside) {
    enum { COUNT = 6000 };
    Blob text = tinkerers_scores(COUNT);
    assert_true(text.size > YAML_MAX_BYTES);
    for (int was_set_aside = 0; was_set_aside < 2; was_set_aside++) {
        rig_forget_records();
        rig_write("scores.yaml", "");
        rig_write_bytes(was_set_aside ? "scores.yaml.damaged-1" : "scores.yaml", blob_bytes(text));
        rig_open("--scene lobby");
        assert_int_equal(saved_count(RECORD_ENTRY), COUNT + 1);
        assert_int_equal(scores_best(rig->ctx.scores, "estrellitas"), 30);
    }
    blob_free(&text);
}

// Each child is killed once it has made one more change to the folder than the last.
TEST(a_kill_at_any_step_loses_and_doubles_nothing) {
    enum { COUNT = 2500, STEPS = 6 };
    Blob text = tinkerers_scores(COUNT);
    Storage storage = {0};
    SDL_strlcpy(storage.home, rig_home, sizeof storage.home);
    for (int step = 0; step < STEPS; step++) {
        rig_forget_records();
        rig_remove("scores.yaml.old-1");
        rig_write_bytes("scores.yaml", blob_bytes(text));
        const pid_t child = fork();
        if (child == 0) {
            records_open(&(Records){0}, &storage);
            _exit(0);
        }
        for (int changes = 0; changes <= step && waitpid(child, NULL, WNOHANG) == 0;) {
            Names files = platform_list(storage_path(&storage, "records").text);
            changes = files.count +
                      SDL_GetPathInfo(storage_path(&storage, "scores.yaml.old-1").text, NULL);
            names_free(&files);
        }
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
        rig_open("--scene lobby --lazy");
        assert_int_equal(saved_count(RECORD_ENTRY), COUNT + 1);
        assert_null(rig_read("scores.yaml"));
    }
    blob_free(&text);
}

TEST(the_old_files_stay_until_their_records_are_saved) {
    copy_sample("v1/scores.yaml", "scores.yaml");
    rig_write("records", "in the way");
    rig_open("--scene lobby");
    assert_int_equal(rig_entry_count(), 3);
    rig_close();
    assert_non_null(rig_read("scores.yaml"));
}

// Each checksum is the one that release 0.2 gave that mod.
TEST(a_mods_old_scores_show_where_they_now_belong_once_it_is_on) {
    rig_write("scores.yaml",
              "scores:\n- {game: estrellitas, variant: wide, mod: '426485c1', score: 70}\n"
              "- {game: estrellitas, variant: wide, mod: '7592e71b', score: 50}\n");
    rig_write("mods/estrellitas/tuning.yaml", "lives: 4\n");
    rig_open("--scene lobby");
    assert_int_equal(scores_best(rig->ctx.scores, "estrellitas"), 70);
    rig_remove("mods");
    rig_write("mods/estrellitas/sounds/catch.yaml", "tracks: [{notes: C5}]\n");
    rig_open("--scene lobby");
    rig_remove("mods");
    rig_open("--scene lobby");
    assert_int_equal(scores_best(rig->ctx.scores, "estrellitas"), 50);
    assert_int_equal(saved_count(RECORD_ENTRY), 2);
}

TEST(a_file_of_a_newer_format_is_left_as_it_is) {
    rig_write("progress.yaml", "version: 2\nlevels: []\n");
    rig_open("--scene map");
    rig_close();
    assert_string_equal(rig_read("progress.yaml"), "version: 2\nlevels: []\n");
}

TEST(a_damaged_file_is_set_aside_and_never_overwritten) {
    rig_write("progress.yaml", "levels: [{game: coff");
    rig_open("--scene map");
    rig_ticks(2);
    assert_contains(rig_notice(), "dañado");
    assert_string_equal(rig_read("progress.yaml.damaged-1"), "levels: [{game: coff");
}

TEST(a_file_as_people_save_it_reads_the_same_and_a_bad_value_costs_only_itself) {
    rig_write("progress.yaml", "\xef\xbb\xbfLevels:\r\n\r\n- {Game: Coffee, mode: STORY, level: 1, "
                               "rating: 2, best_score: lots}\r\nmedals: lost\r\n");
    rig_open("--scene map");
    assert_int_equal(progress_of(rig->ctx.progress, &story, 1).rating, 2);
    assert_contains(rig_log(), "progress.yaml:3");
    assert_contains(rig_log(), "progress.yaml:4: 'medals' must be a list");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_samples_of_version_1_become_the_first_players_records),
        RIG_TEST(taking_the_same_file_in_again_doubles_nothing_and_keeps_a_new_name),
        RIG_TEST(a_file_that_outgrew_its_release_opens_even_if_that_set_it_aside),
        RIG_TEST(a_kill_at_any_step_loses_and_doubles_nothing),
        RIG_TEST(the_old_files_stay_until_their_records_are_saved),
        RIG_TEST(a_mods_old_scores_show_where_they_now_belong_once_it_is_on),
        RIG_TEST(a_file_of_a_newer_format_is_left_as_it_is),
        RIG_TEST(a_damaged_file_is_set_aside_and_never_overwritten),
        RIG_TEST(a_file_as_people_save_it_reads_the_same_and_a_bad_value_costs_only_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
