// progress.yaml is saved, merged and recovered as the scores are.
#include "support/rig.h"

static const Course story = {.game = "coffee", .mode = "story"};

static LevelRecord record_of(int level) {
    return progress_of(&rig->ctx.progress, &story, level);
}

static void clear_level(int level, int rating, int32_t score) {
    progress_add_run(
        &rig->ctx.progress,
        &(LevelRecord){
            .course = story, .level = level, .cleared = 1, .rating = rating, .best_score = score});
}

TEST(the_sample_of_version_1_opens_whole) {
    char *sample = SDL_LoadFile(SAMPLES "/v1/progress.yaml", NULL);
    rig_write("progress.yaml", sample);
    SDL_free(sample);
    rig_open("--scene map");
    assert_true(record_of(1).cleared == 2 && record_of(1).best_score == 4100 &&
                record_of(2).failures == 1);
    assert_int_equal(progress_stars(&rig->ctx.progress, &story, 24), 4);
    assert_true(progress_is_open(&rig->ctx.progress, &story, 4));
    assert_false(progress_is_open(&rig->ctx.progress, &story, 5));
    assert_true(progress_of_medal(&rig->ctx.progress, "coffee", "pops").earned);
    assert_int_equal(progress_of_medal(&rig->ctx.progress, "selva", "steady").best, 11);
    assert_true(progress_is_stamped(&rig->ctx.progress, "selva", 20261203));
    assert_string_equal(rig_log(), "");
}

TEST(a_worse_run_takes_nothing_away_and_all_survives_a_restart) {
    rig_open("--scene map");
    clear_level(1, 3, 500);
    clear_level(1, 1, 900);
    rig_open("--scene map");
    assert_true(record_of(1).cleared == 2 && record_of(1).rating == 3 &&
                record_of(1).best_score == 900);
}

TEST(what_another_copy_or_a_later_release_saved_is_kept) {
    rig_open("--scene map");
    clear_level(1, 1, 500);
    rig_write("progress.yaml",
              "badges: [first]\nlevels:\n- {game: coffee, mode: story, level: 2, rating: 2, ghost: "
              "yes}\n- {game: later, mode: trip, level: 9, rating: 3}\n");
    clear_level(3, 3, 100);
    assert_contains(rig_read("progress.yaml"), "badges");
    assert_contains(rig_read("progress.yaml"), "ghost");
    assert_contains(rig_read("progress.yaml"), "trip");
    rig_open("--scene map");
    assert_int_equal(progress_stars(&rig->ctx.progress, &story, 24), 6);
}

TEST(a_file_of_a_newer_format_is_left_as_it_is) {
    rig_write("progress.yaml", "version: 2\nlevels: []\n");
    rig_open("--scene map");
    clear_level(1, 1, 500);
    assert_int_equal(record_of(1).rating, 1);
    rig_close();
    assert_string_equal(rig_read("progress.yaml"), "version: 2\nlevels: []\n");
}

TEST(a_damaged_file_is_set_aside_and_never_overwritten) {
    static const char *const damaged[] = {"levels: [{game: coff", "levels: lost\n"};
    for (int i = 0; i < COUNT_OF(damaged); i++) {
        rig_close();
        rig_write("progress.yaml", damaged[i]);
        rig_open("--scene map");
        rig_ticks(2);
        assert_true(rig_notice()[0]);
        clear_level(1, 2, 500);
        assert_string_equal(rig_read(phrase("progress.yaml.damaged-%d", i + 1).text), damaged[i]);
        assert_contains(rig_read("progress.yaml"), "rating: 2");
    }
}

TEST(a_file_as_people_save_it_reads_the_same_and_a_bad_value_costs_only_itself) {
    rig_write("progress.yaml", "\xef\xbb\xbfLevels:\r\n\r\n- {Game: Coffee, mode: STORY, level: 1, "
                               "rating: 2, best_score: lots}\r\n");
    rig_open("--scene map");
    assert_int_equal(record_of(1).rating, 2);
    assert_contains(rig_log(), "progress.yaml:3");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_sample_of_version_1_opens_whole),
        RIG_TEST(a_worse_run_takes_nothing_away_and_all_survives_a_restart),
        RIG_TEST(what_another_copy_or_a_later_release_saved_is_kept),
        RIG_TEST(a_file_of_a_newer_format_is_left_as_it_is),
        RIG_TEST(a_damaged_file_is_set_aside_and_never_overwritten),
        RIG_TEST(a_file_as_people_save_it_reads_the_same_and_a_bad_value_costs_only_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
