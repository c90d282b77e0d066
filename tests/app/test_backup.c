// A backup holds all that was saved, and merging one in only ever adds.
#include "shell/progress/backup.h"
#include "support/hands.h"

static const char *const saved[] = {"scores.yaml", "progress.yaml", "config.yaml"};
static const Course story = {.game = "coffee", .mode = "story"};

static void play_a_round(int seed) {
    rig_open(phrase("--scene estrellitas-play --seed %d --window 390x844", seed).text);
    rig_seat_bots(BOT_NOVICE);
    rig_wait_for("estrellitas-end", 1900);
}

static void earn(int level, int rating) {
    progress_add_run(
        &rig->ctx.progress,
        &(LevelRecord){.course = story, .level = level, .cleared = 1, .rating = rating});
}

// Makes a backup of one score, one level and two settings, and then empties the home folder.
static Blob backup_from_another_machine(void) {
    rig_write("config.yaml", "name: Ana\ngame_speed: 80\n");
    play_a_round(1);
    earn(1, 3);
    const Blob backup = backup_make(&rig->ctx);
    storage_remove(&rig->ctx.storage, phrase("replays/%s", rig->ctx.scores.list[0].replay).text);
    rig_close();
    for (int i = 0; i < COUNT_OF(saved); i++) {
        rig_write(saved[i], "");
    }
    return backup;
}

static Hash what_is_saved(void) {
    Hash all = 0;
    for (int i = 0; i < COUNT_OF(saved); i++) {
        const Bytes file = rig_read_bytes(saved[i]);
        all = all * 31 + hash_bytes(file.data, file.size);
    }
    return all;
}

static void drop(Bytes file) {
    app_open_file(rig, "", file);
    rig_ticks(2);
}

TEST(merging_adds_what_is_missing_keeps_what_is_here_and_a_second_time_adds_nothing) {
    Blob backup = backup_from_another_machine();
    rig_write("config.yaml", "name: Bea\n");
    play_a_round(2);
    earn(1, 1);
    earn(2, 2);
    drop(blob_bytes(backup));
    assert_contains(rig_notice(), "1 récord nuevo");
    assert_int_equal(rig->ctx.scores.count, 2);
    for (int i = 0; i < 2; i++) {
        assert_true(rig_read_bytes(phrase("replays/%s", rig->ctx.scores.list[i].replay).text).size >
                    0);
    }
    assert_int_equal(progress_stars(&rig->ctx.progress, &story, 24), 5);
    assert_string_equal(settings_name(&rig->ctx, 0), "Bea");
    assert_int_equal(rig->ctx.settings.now.game_speed, 80);

    const Hash before = what_is_saved();
    drop(blob_bytes(backup));
    assert_contains(rig_notice(), "0 récords");
    assert_true(what_is_saved() == before);
    blob_free(&backup);
}

TEST(a_full_table_keeps_its_best_ten) {
    Blob backup = backup_from_another_machine();
    rig_open("--scene lobby");
    const ScoreTable table = score_table(registry_game("estrellitas")->rules, (ScoreTableKey){0});
    for (int score = 1; score <= SCORE_TABLE_SIZE; score++) {
        scores_add(&rig->ctx.scores,
                   &(Score){.table = table, .score = score, .player = 1, .speed = 100});
    }
    drop(blob_bytes(backup));
    assert_int_equal(rig->ctx.scores.count, SCORE_TABLE_SIZE);
    assert_string_equal(scores_at(&rig->ctx.scores, &table, 0)->name, "Ana");
    assert_int_equal(scores_at(&rig->ctx.scores, &table, SCORE_TABLE_SIZE - 1)->score, 2);
    blob_free(&backup);
}

// A sound frame round one file.
static Bytes forge(uint32_t version, const char *name, const char *text) {
    static uint8_t bytes[256];
    Writer writer = {.data = bytes, .capacity = sizeof bytes};
    write_file_start(&writer, &(FileFormat){.signature = {'R', 'C', 'B', 'K'}, .version = version});
    write_text(&writer, "progress.yaml");
    write_block(&writer, text_bytes("levels: [{game: coffee, mode: story, level: 5, rating: 1}]"));
    write_text(&writer, name);
    write_block(&writer, text_bytes(text));
    write_file_end(&writer);
    return (Bytes){.data = bytes, .size = writer.size};
}

static void assert_refused(Bytes file, const char *cause) {
    const Hash before = what_is_saved();
    drop(file);
    assert_contains(rig_notice(), cause);
    assert_true(what_is_saved() == before && rig->ctx.progress.counts[RECORD_LEVEL] == 0);
}

TEST(a_damaged_foreign_newer_or_huge_file_is_refused_with_its_cause_and_changes_nothing) {
    Blob backup = backup_from_another_machine();
    rig_open("--scene lobby --lang en");
    assert_refused((Bytes){.data = backup.data, .size = backup.size / 2}, "damaged");
    backup.data[backup.size / 2] ^= 1;
    assert_refused(blob_bytes(backup), "damaged");
    assert_refused(text_bytes("A letter"), "not a Recreativa");
    assert_refused(forge(2, "config.yaml", ""), "newer");
    assert_refused(forge(1, "config.yaml", "version: 2"), "newer");
    assert_refused(forge(1, "config.yaml", "name: [Ana"), "config.yaml");
    backup.data = memory_resize(backup.data, BACKUP_MAX_BYTES + 1, 1);
    assert_refused((Bytes){.data = backup.data, .size = BACKUP_MAX_BYTES + 1}, "too large");
    blob_free(&backup);
}

TEST(a_file_under_any_other_name_is_never_written) {
    rig_open("--scene lobby");
    drop(forge(1, "mods/shell/lang/es.yaml", "paused: Hola"));
    assert_int_equal(rig->ctx.progress.counts[RECORD_LEVEL], 1);
    assert_null(rig_read("mods/shell/lang/es.yaml"));
}

TEST(the_lock_keeps_a_backup_out) {
    rig_write("config.yaml", "lock: true\n");
    rig_open("--scene lobby");
    drop(forge(1, "config.yaml", "name: Ana"));
    assert_int_equal(rig->ctx.progress.counts[RECORD_LEVEL], 0);
}

TEST(the_sample_of_version_1_opens_whole) {
    size_t size = 0;
    uint8_t *sample = SDL_LoadFile(SAMPLES "/v1/recreativa.backup", &size);
    rig_open("--scene lobby");
    drop((Bytes){.data = sample, .size = size});
    SDL_free(sample);
    assert_true(rig->ctx.scores.count >= 3 && progress_stars(&rig->ctx.progress, &story, 24) == 4);
    assert_non_null(rig_read("replays/estrellitas.replay"));
    assert_non_null(rig_read("controllers.yaml"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(merging_adds_what_is_missing_keeps_what_is_here_and_a_second_time_adds_nothing),
        RIG_TEST(a_full_table_keeps_its_best_ten),
        RIG_TEST(
            a_damaged_foreign_newer_or_huge_file_is_refused_with_its_cause_and_changes_nothing),
        RIG_TEST(a_file_under_any_other_name_is_never_written),
        RIG_TEST(the_lock_keeps_a_backup_out),
        RIG_TEST(the_sample_of_version_1_opens_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
