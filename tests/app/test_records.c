// The store of records: what it joins, writes, gathers, prunes and refuses.
#include "shell/records/pruning.h"
#include "shell/records/record_file.h"
#include "support/saved.h"

static Storage storage;
static Records records;

static void open_records(void) {
    records_close(&records);
    storage = (Storage){0};
    SDL_strlcpy(storage.home, rig_home, sizeof storage.home);
    records_open(&records, &storage);
}

static void gather(void) {
    for (int saves = 0, before = 0; records.files.count >= before; saves++) {
        assert_true(saves < 100);
        before = records.files.count;
        records_put(&records, RECORD_PLAYER,
                    &(PlayerRecord){.player = FIRST_PLAYER, .changed = records_now(&records)});
        records_save(&records);
        records_tidy(&records);
    }
}

// Its subject is always the same, and each other field is one of a few values.
static AnyRecord any_record(RecordKind kind, Rng *rng) {
    static const char *const texts[] = {"", "a", "0badc0de", "0123456789ab"};
    AnyRecord record;
    SDL_zero(record);
    for (const Field *field = record_types[kind].schema; field->key; field++) {
        // These are the same in every entry of a run.
        const bool is_fixed = kind == RECORD_ENTRY && field->offset < offsetof(ScoreTable, variant);
        const int choice = field->required || is_fixed ? 1 : rng_below(rng, COUNT_OF(texts));
        if (field->type == FIELD_TEXT) {
            SDL_strlcpy(field_address(field, &record, 0), texts[choice], (size_t)field->max);
        } else {
            field_set(field, &record, int_min(field->min + choice, field->max));
        }
    }
    const AnyRecord same = record;
    record_types[kind].join(&record,
                            &same); // Nothing is then marked as assisted that is not earned.
    return record;
}

static AnyRecord joined(RecordKind kind, AnyRecord own, AnyRecord other) {
    record_types[kind].join(&own, &other);
    return own;
}

static void assert_same(RecordKind kind, AnyRecord a, AnyRecord b) {
    assert_int_equal(record_compare(kind, &a, &b), 0);
}

TEST(records_join_to_the_same_in_any_order_and_however_often_and_are_read_as_written) {
    Rng rng = {1};
    for (int i = 0; i < 4000 * RECORD_KINDS; i++) {
        const RecordKind kind = (RecordKind)(i % RECORD_KINDS);
        const AnyRecord a = any_record(kind, &rng);
        const AnyRecord b = any_record(kind, &rng);
        const AnyRecord c = any_record(kind, &rng);
        assert_same(kind, joined(kind, a, a), a);
        assert_same(kind, joined(kind, a, b), joined(kind, b, a));
        assert_same(kind, joined(kind, joined(kind, a, b), c), joined(kind, a, joined(kind, b, c)));
        RecordSet written = {0};
        RecordSet read = {0};
        record_set_put(&written, kind, &a);
        Blob file = record_file_make(&written, 0);
        assert_true(record_file_read(blob_bytes(file), &read, &(Error){0}));
        assert_int_equal(record_compare(kind, record_set_at(&read, kind, 0), &a), 0);
        blob_free(&file);
        record_set_free(&written);
        record_set_free(&read);
    }
}

TEST(a_file_of_the_longest_records_is_still_read) {
    open_records();
    for (int i = 0; i < RECORDS_A_FILE + 1; i++) {
        Score entry = entry_of(INT32_MAX);
        for (const Field *field = record_types[RECORD_ENTRY].schema; field->key; field++) {
            if (field->type == FIELD_TEXT && !field->required) {
                SDL_memset(field_address(field, &entry, 0), 'w', (size_t)field->max - 1);
            } else if (field->type != FIELD_TEXT) {
                field_set(field, &entry, field->max);
            }
        }
        records_put(&records, RECORD_ENTRY, &entry);
    }
    records_close(&records);
    assert_int_equal(saved_count(RECORD_ENTRY), RECORDS_A_FILE + 1);
}

static size_t size_of_next_save(void) {
    add_entry(&records, entry_of(7));
    return rig_read_bytes(phrase("records/%s", records.files.list[records.files.count - 1]).text)
        .size;
}

TEST(a_save_writes_the_same_few_bytes_however_many_records_there_are) {
    open_records();
    add_entry(&records, entry_of(1));
    const size_t at_first = size_of_next_save();
    for (int i = 0; i < 5000; i++) {
        const Score entry = entry_of(1 + i);
        records_put(&records, RECORD_ENTRY, &entry);
    }
    records_save(&records);
    assert_int_equal(size_of_next_save(), at_first);
    assert_between(at_first, 1, 200);
    records_close(&records);
}

TEST(gathering_keeps_every_record_and_removes_only_a_replay_that_was_bettered) {
    open_records();
    rig_write("replays/mine.replay", "a file of the player's own");
    Score entry = entry_of(10);
    entry.file = records_add_replay(&records, text_bytes("so far"));
    const ReplayFile earlier = add_entry(&records, entry).file;
    entry.file = records_add_replay(&records, text_bytes("to the end"));
    add_entry(&records, entry);
    open_records();
    gather();
    assert_int_equal(saved_files("records", ".records"), 1);
    assert_null(rig_read(phrase("replays/%s", earlier.replay).text));
    assert_string_equal(rig_read(phrase("replays/%s", saved_entry(0).file.replay).text),
                        "to the end");
    assert_non_null(rig_read("replays/mine.replay"));
    records_close(&records);
}

static void put_entries(int count, int32_t points, const char *mod, const char *name) {
    for (int i = 0; i < count; i++) {
        Score entry = entry_of(points + i);
        entry.made = records_now(&records);
        SDL_strlcpy(entry.mod, mod, sizeof entry.mod);
        SDL_strlcpy(entry.name, name, sizeof entry.name);
        records_put(&records, RECORD_ENTRY, &entry);
    }
    if (mod[0]) {
        ModRecord version = {
            .game = "estrellitas", .name = "ours", .played = records_now(&records)};
        SDL_strlcpy(version.mod, mod, sizeof version.mod);
        records_put(&records, RECORD_MOD, &version);
    }
}

static int count_entries(const char *mod, const char *name) {
    int count = 0;
    for (int i = 0; i < records.all.lists[RECORD_ENTRY].count; i++) {
        const Score *entry = record_set_at(&records.all, RECORD_ENTRY, i);
        count += strcmp(entry->mod, mod) == 0 && strcmp(entry->name, name) == 0;
    }
    return count;
}

TEST(old_versions_of_a_mod_go_before_anything_of_the_stock_games) {
    open_records();
    put_entries(30, 1, "", "Bea");
    for (int version = 0; version < MOST_RECORDS / 10; version++) {
        put_entries(10, 1000, phrase("%012x", (unsigned)version).text, "Ana");
    }
    gather();
    open_records();
    assert_int_equal(record_set_count(&records.all), MOST_RECORDS);
    assert_int_equal(count_entries("", "Bea"), 30);
    assert_int_equal(count_entries("000000000000", "Ana"), 0);
    assert_int_equal(count_entries(phrase("%012x", MOST_RECORDS / 10 - 1).text, "Ana"), 10);
    records_close(&records);
}

TEST(after_those_the_oldest_go_but_never_anyones_ten_best) {
    open_records();
    put_entries(10, 900000, "", "Ana");
    put_entries(12, 1, "", "Bea");
    put_entries(MOST_RECORDS, 100, "", "Ana");
    gather();
    assert_int_equal(record_set_count(&records.all), MOST_RECORDS);
    assert_int_equal(count_entries("", "Bea"), 10);
    records_close(&records);
    assert_int_equal(saved_entry(0).score, 900009);
}

TEST(past_their_allowance_the_oldest_spare_replays_go_and_their_entries_stay) {
    enum { COUNT = 40, EACH = MOST_REPLAY_BYTES / 16 };
    open_records();
    for (int i = 0; i < COUNT; i++) {
        Score entry = entry_of(1000 - i);
        entry.file = records_add_replay(&records, text_bytes(phrase("%d", i).text));
        entry.file.replay_bytes = EACH;
        add_entry(&records, entry);
    }
    gather();
    records_close(&records);
    for (int place = 0; place < COUNT; place++) {
        assert_int_equal(saved_entry(place).file.replay[0] != '\0',
                         place < 10 || place >= COUNT - 6);
    }
    assert_int_equal(saved_files("replays", ".replay"), 16);
}

TEST(clearing_takes_the_entries_and_their_replays_from_every_copy_and_nothing_else) {
    rig_write("progress.yaml", "levels: [{game: coffee, mode: story, level: 1, rating: 2}]");
    rig_write("config.yaml", "");
    rig_open("--scene lobby");
    Score entry = entry_of(10);
    entry.file = records_add_replay(rig->ctx.records, text_bytes("a run"));
    add_entry(rig->ctx.records, entry);
    entry = entry_of(20);
    entry.file = (ReplayFile){.replay = "../config.yaml"};
    add_entry(rig->ctx.records, entry);
    open_records();
    assert_true(records_clear_entries(&records));
    records_close(&records);
    app_refresh(rig);
    assert_int_equal(scores_best(rig->ctx.scores, "estrellitas"), 0);
    assert_true(saved_count(RECORD_ENTRY) == 0 && saved_files("replays", ".replay") == 0);
    assert_int_equal(saved_level("coffee", "story", 1).rating, 2);
    assert_non_null(rig_read("config.yaml"));
}

TEST(a_damaged_foreign_or_huge_file_is_set_aside_with_its_cause_and_a_newer_one_is_left) {
    open_records();
    add_entry(&records, entry_of(10));
    Blob sound = blob_copy(rig_read_bytes(phrase("records/%s", records.files.list[0]).text));
    Blob huge = {.data = memory_new(RECORD_FILE_MAX_BYTES + 2, 1),
                 .size = RECORD_FILE_MAX_BYTES + 1};
    uint8_t bytes[32];
    Writer newer = {.data = bytes, .capacity = sizeof bytes};
    write_file_start(&newer, &(FileFormat){.signature = {'R', 'C', 'R', 'D'}, .version = 2});
    write_file_end(&newer);
    const struct {
        Bytes file;
        const char *cause;
    } cases[] = {{.file = {.data = sound.data, .size = sound.size - 3}, .cause = "incompleto"},
                 {.file = text_bytes("A letter"), .cause = "no es un archivo de"},
                 {.file = blob_bytes(huge), .cause = "demasiado grande"},
                 {.file = {.data = bytes, .size = newer.size}, .cause = "más nueva"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        rig_write_bytes("records/odd.records", cases[i].file);
        rig_open("--scene lobby --lazy");
        rig_ticks(1);
        assert_contains(rig_notice(), cases[i].cause);
        assert_int_equal(rig_entry_count(), 1);
        const bool is_newer = i == COUNT_OF(cases) - 1;
        assert_int_equal(rig_read("records/odd.records") != NULL, is_newer);
        assert_int_equal(rig_read(phrase("records/odd.records.damaged-%d", i + 1).text) == NULL,
                         is_newer);
    }
    open_records();
    gather();
    records_close(&records);
    assert_int_equal(rig_read_bytes("records/odd.records").size, newer.size);
    blob_free(&sound);
    blob_free(&huge);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(records_join_to_the_same_in_any_order_and_however_often_and_are_read_as_written),
        RIG_TEST(a_file_of_the_longest_records_is_still_read),
        RIG_TEST(a_save_writes_the_same_few_bytes_however_many_records_there_are),
        RIG_TEST(gathering_keeps_every_record_and_removes_only_a_replay_that_was_bettered),
        RIG_TEST(old_versions_of_a_mod_go_before_anything_of_the_stock_games),
        RIG_TEST(after_those_the_oldest_go_but_never_anyones_ten_best),
        RIG_TEST(past_their_allowance_the_oldest_spare_replays_go_and_their_entries_stay),
        RIG_TEST(clearing_takes_the_entries_and_their_replays_from_every_copy_and_nothing_else),
        RIG_TEST(
            a_damaged_foreign_or_huge_file_is_set_aside_with_its_cause_and_a_newer_one_is_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
