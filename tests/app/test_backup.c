// A backup holds all that was saved, and merging one in is a union that is asked for first.
#include "shell/records/pruning.h"
#include "support/hands.h"
#include "support/saved.h"

#define OTHER_SETTINGS                                                                             \
    "language: en\ngame_speed: 50\nlock: true\ncoins_per_credit: 2\nserver: http://127.0.0.1:9\n"  \
    "name: Ana\n"

static const Course story = {.game = "coffee", .mode = "story"};

static void play_a_round(int seed) {
    rig_open(phrase("--scene estrellitas-play --seed %d --window 390x844", seed).text);
    rig_seat_bots(BOT_NOVICE);
    rig_wait_for("estrellitas-end", 1900);
}

static void earn(int level, int rating) {
    LevelRecord record = progress_of(rig->ctx.progress, &story, level);
    record.rating = rating;
    records_put(rig->ctx.records, RECORD_LEVEL, &record);
}

// Backs the home folder up, and then empties it.
static Blob take_away(void) {
    const Blob backup = backup_make(rig->ctx.records, &(int){0});
    rig_forget_records();
    rig_remove("replays");
    rig_remove("config.yaml");
    return backup;
}

static Blob backup_from_another_machine(void) {
    play_a_round(1);
    scores_rename(rig->ctx.scores, rig_entry(0), "Ana");
    earn(1, 3);
    rig_write("config.yaml", OTHER_SETTINGS);
    return take_away();
}

static Hash what_is_saved(void) {
    static const char *const folders[] = {"", "records", "replays", "suspended"};
    const Bytes settings = rig_read_bytes("config.yaml");
    Hash all = hash_bytes(settings.data, settings.size);
    for (int i = 0; i < COUNT_OF(folders); i++) {
        Names names = storage_list(rig->ctx.storage, folders[i], "");
        for (int j = 0; j < names.count; j++) {
            all += hash_text(names.list[j]);
        }
        names_free(&names);
    }
    return all;
}

static void drop(Bytes file) {
    app_open_file(rig, "", file);
    rig_ticks(2);
}

static void merge(Bytes file) {
    drop(file);
    rig_press("merge_it");
}

TEST(it_says_what_will_come_and_changes_nothing_until_it_is_agreed_to) {
    Blob backup = backup_from_another_machine();
    rig_open("--scene lobby");
    earn(1, 1);
    rig_ticks(1);
    const Hash before = what_is_saved();
    drop(blob_bytes(backup));
    assert_string_equal(rig_scene(), "merge");
    const BackupNews news = backup_news(rig->ctx.incoming, rig->ctx.records);
    assert_true(news.scores == 1 && news.stars == 2 && news.medals > 0 && news.stamps == 0);
    rig_press("✖");
    assert_true(what_is_saved() == before && rig_entry_count() == 0);
    blob_free(&backup);
}

TEST(merging_adds_what_is_missing_keeps_what_is_here_and_a_second_time_adds_nothing) {
    Blob backup = backup_from_another_machine();
    play_a_round(2);
    earn(1, 1);
    earn(2, 2);
    merge(blob_bytes(backup));
    assert_int_equal(saved_count(RECORD_ENTRY), 2);
    for (int i = 0; i < 2; i++) {
        assert_replay_proves(rig_home, rig_entry(i));
    }
    assert_int_equal(progress_stars(rig->ctx.progress, &story, 24), 5);

    const Hash before = what_is_saved();
    drop(blob_bytes(backup));
    assert_true(backup_merge(rig->ctx.incoming, rig->ctx.records));
    rig_press("Cerrar");
    assert_true(what_is_saved() == before);
    blob_free(&backup);
}

TEST(what_is_a_mods_is_told_apart_and_stock_presets_are_no_change_of_settings) {
    rig_write("mods/estrellitas/tuning.yaml", "star_points: 1000");
    play_a_round(1);
    rig_write_bytes("crtpi.yaml", resources_find(rig->ctx.resources, "shell/crtpi.yaml"));
    Blob backup = take_away();
    rig_remove("crtpi.yaml");
    rig_open("--scene lobby --lang en");
    drop(blob_bytes(backup));
    const BackupNews news = backup_news(rig->ctx.incoming, rig->ctx.records);
    assert_true(news.scores == 1 && news.modded == 1);
    assert_true(rig_find("merge_it") && !rig_find("take_settings"));
    blob_free(&backup);
}

TEST(a_full_table_loses_nothing) {
    Blob backup = backup_from_another_machine();
    rig_open("--scene lobby");
    for (int points = 1; points <= SCORE_TABLE_SIZE; points++) {
        add_entry(rig->ctx.records, entry_of(points));
    }
    merge(blob_bytes(backup));
    assert_string_equal(saved_entry(0).name, "Ana");
    assert_int_equal(saved_entry(SCORE_TABLE_SIZE).score, 1);
    blob_free(&backup);
}

TEST(settings_come_only_if_asked_for_the_lock_coins_and_server_never_and_the_level_goes_on) {
    Blob backup = backup_from_another_machine();
    for (Device device = DEVICE_KEYBOARD; device <= DEVICE_TOUCH; device++) {
        const bool asks = device % 2 == 0;
        rig_forget_records();
        rig_write("config.yaml", "name: Bea\n");
        rig_open("--scene coffee-play --mode story --stage 1");
        SDL_Joystick *pad = hands_take(device);
        rig_ticks(100);
        rig_tap_key(SDL_SCANCODE_ESCAPE);
        const uint32_t tick = rig->ctx.play.match->run.tick;
        drop(blob_bytes(backup));
        if (asks) {
            hands_choose("ajustes");
        }
        hands_choose("merge_it");
        rig_ticks(30);
        assert_string_equal(rig_scene(), "pause");
        assert_true(rig->ctx.play.running && rig->ctx.play.match->run.tick == tick);
        for (int restarts = 0; restarts < 2; restarts++) {
            const Options *options = &rig->ctx.settings->now;
            assert_string_equal(options->language, asks ? "en" : "es");
            assert_int_equal(options->game_speed, asks ? 50 : 100);
            assert_true(!options->lock && !options->coins_per_credit && !options->server[0]);
            assert_string_equal(options->names[0], "Bea");
            rig_open("--scene lobby");
        }
        if (pad) {
            rig_unplug_pad(pad);
        }
    }
    blob_free(&backup);
}

TEST(a_suspended_run_comes_too_and_not_again_once_it_has_been_turned_down) {
    rig_open("--scene estrellitas-play --seed 2");
    rig_play_until(700, BOT_EXPERT);
    rig_open("--scene lobby");
    Blob backup = take_away();
    rig_open("--scene lobby");
    merge(blob_bytes(backup));
    rig_open("--lazy");
    rig_wait_for("offer", 200);
    rig_press("terminarla");
    rig_press("close");
    rig_wait_for("lobby", 300);
    drop(blob_bytes(backup));
    assert_true(backup_merge(rig->ctx.incoming, rig->ctx.records));
    assert_true(saved_suspended_tick() == 0 && saved_count(RECORD_ENTRY) == 1);
    blob_free(&backup);
}

TEST(it_brings_back_scores_that_were_cleared) {
    play_a_round(1);
    Blob backup = backup_make(rig->ctx.records, &(int){0});
    assert_true(records_clear_entries(rig->ctx.records));
    merge(blob_bytes(backup));
    assert_replay_proves(rig_home, rig_entry(0));
    blob_free(&backup);
}

// Leaves one entry, as an earlier release would have, with a replay called "best.replay".
static void play_an_old_round(int seed) {
    play_a_round(seed);
    const Score entry = *rig_entry(0);
    rig_forget_records();
    Blob replay = blob_copy(rig_read_bytes("replays/last.replay"));
    rig_write_bytes("replays/best.replay", blob_bytes(replay));
    rig_write("scores.yaml", phrase("scores: [{game: estrellitas, variant: narrow, score: %d, "
                                    "last_tick: %d, replay: best.replay}]",
                                    (int)entry.score, (int)entry.last_tick)
                                 .text);
    blob_free(&replay);
    rig_open("--scene lobby");
}

TEST(two_replays_of_one_name_each_stay_with_their_own_entry) {
    play_an_old_round(1);
    Blob backup = take_away();
    play_an_old_round(2);
    merge(blob_bytes(backup));
    assert_int_equal(rig_entry_count(), 2);
    assert_replay_proves(rig_home, rig_entry(0));
    assert_replay_proves(rig_home, rig_entry(1));
    blob_free(&backup);
}

TEST(however_much_a_mod_was_tinkered_with_it_is_read_and_has_every_stock_record) {
    enum { LARGE_REPLAYS = 40 };
    static uint8_t large[REPLAY_MAX_BYTES];
    play_a_round(1);
    Records *records = rig->ctx.records;
    for (int i = 0; i < MOST_RECORDS / 2; i++) {
        Score entry = entry_of(100000 + i);
        SDL_snprintf(entry.mod, sizeof entry.mod, "%012x", (unsigned)i / 10);
        if (i < LARGE_REPLAYS) {
            large[0] = (uint8_t)i;
            entry.file = records_add_replay(records, (Bytes){.data = large, .size = sizeof large});
        }
        records_put(records, RECORD_ENTRY, &entry);
    }
    int left_out = 0;
    Blob backup = backup_make(records, &left_out);
    assert_between(left_out, 1, 10);
    rig_forget_records();
    rig_remove("replays");
    rig_open("--scene lobby");
    merge(blob_bytes(backup));
    assert_int_equal(saved_count(RECORD_ENTRY), MOST_RECORDS / 2 + 1);
    const ScoreTable narrow = entry_of(1).table;
    assert_replay_proves(rig_home, scores_at(rig->ctx.scores, &narrow, 0));
    blob_free(&backup);
}

// A sound frame round two files.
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
    const char *scene = rig_scene();
    drop(file);
    rig_ticks(30);
    assert_contains(rig_notice(), cause);
    assert_string_equal(rig_scene(), scene);
    assert_true(what_is_saved() == before && rig->ctx.records->all.lists[RECORD_LEVEL].count == 0);
}

TEST(a_damaged_foreign_newer_or_huge_file_is_refused_with_its_cause_and_changes_nothing) {
    Blob backup = backup_from_another_machine();
    rig_open("--scene lobby --lang ca");
    assert_refused((Bytes){.data = backup.data, .size = backup.size / 2}, "incomplet");
    rig_open("--scene lobby --lang en");
    backup.data[backup.size / 2] ^= 1;
    assert_refused(blob_bytes(backup), "damaged");
    assert_refused(text_bytes("\x01\x02\x03"), "not a Recreativa");
    assert_refused(forge(3, "config.yaml", ""), "newer");
    assert_refused(forge(1, "config.yaml", "version: 2"), "newer");
    assert_refused(forge(1, "config.yaml", "name: [Ana"), "config.yaml");
    assert_refused(forge(2, "records/1.records", "RCRD and no more"), "damaged");
    assert_refused(forge(2, "suspended/1.run", "RCSR and no more"), "damaged");
    backup.data = memory_resize(backup.data, BACKUP_MAX_BYTES + 1, 1);
    assert_refused((Bytes){.data = backup.data, .size = BACKUP_MAX_BYTES + 1}, "too large");
    blob_free(&backup);
}

TEST(a_picked_file_of_the_wrong_kind_is_called_what_it_is) {
    Blob replay;
    platform_read(SAMPLES "/v1/selva.replay", REPLAY_MAX_BYTES, &replay, &(Error){0});
    rig_open("--scene service-system --lang en");
    assert_refused(blob_bytes(replay), "backup cannot be used\nThat is a replay");
    assert_refused(text_bytes("\xff\xd8\xff\xe1 a photo"),
                   "backup cannot be used\nThat is a picture");
    assert_refused(text_bytes("PK\x03\x04 a mod"), "That is a zip");
    assert_refused(text_bytes(""), "empty");
    rig_open("--scene mods");
    assert_refused(forge(1, "config.yaml", ""), "Eso es una copia");
    rig_open("--scene challenges");
    assert_refused(text_bytes("A letter"), "Eso es un texto");
    blob_free(&replay);
}

TEST(a_file_under_any_other_name_is_never_written) {
    rig_open("--scene lobby");
    merge(forge(1, "mods/shell/lang/es.yaml", "paused: Hola"));
    assert_int_equal(saved_count(RECORD_LEVEL), 1);
    assert_null(rig_read("mods/shell/lang/es.yaml"));
}

TEST(under_the_lock_it_takes_the_hold) {
    rig_write("config.yaml", "lock: true\n");
    rig_open("--scene lobby");
    drop(forge(1, "config.yaml", "name: Ana"));
    assert_string_equal(rig_scene(), "unlock");
    rig_settle();
    rig_finger(SDL_EVENT_FINGER_DOWN, 1, rig_button("hold_here"));
    rig_wait_for("merge", 200);
    assert_int_equal(saved_count(RECORD_LEVEL), 0);
}

TEST(the_sample_of_each_version_opens_whole) {
    for (int version = 1; version <= 2; version++) {
        rig_forget_records();
        rig_remove("replays");
        rig_remove("controllers.yaml");
        rig_open("--scene lobby --lang es");
        app_open_path(rig, phrase(SAMPLES "/v%d/recreativa.backup", version).text);
        rig_ticks(2);
        rig_press("ajustes");
        rig_press("merge_it");
        assert_true(rig_entry_count() >= 3 && progress_stars(rig->ctx.progress, &story, 24) == 4);
        assert_non_null(rig_read("replays/estrellitas.replay"));
        assert_non_null(rig_read("controllers.yaml"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(it_says_what_will_come_and_changes_nothing_until_it_is_agreed_to),
        RIG_TEST(merging_adds_what_is_missing_keeps_what_is_here_and_a_second_time_adds_nothing),
        RIG_TEST(what_is_a_mods_is_told_apart_and_stock_presets_are_no_change_of_settings),
        RIG_TEST(a_full_table_loses_nothing),
        RIG_TEST(
            settings_come_only_if_asked_for_the_lock_coins_and_server_never_and_the_level_goes_on),
        RIG_TEST(a_suspended_run_comes_too_and_not_again_once_it_has_been_turned_down),
        RIG_TEST(it_brings_back_scores_that_were_cleared),
        RIG_TEST(two_replays_of_one_name_each_stay_with_their_own_entry),
        RIG_TEST(however_much_a_mod_was_tinkered_with_it_is_read_and_has_every_stock_record),
        RIG_TEST(
            a_damaged_foreign_newer_or_huge_file_is_refused_with_its_cause_and_changes_nothing),
        RIG_TEST(a_picked_file_of_the_wrong_kind_is_called_what_it_is),
        RIG_TEST(a_file_under_any_other_name_is_never_written),
        RIG_TEST(under_the_lock_it_takes_the_hold),
        RIG_TEST(the_sample_of_each_version_opens_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
