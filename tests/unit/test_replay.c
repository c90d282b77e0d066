#include "app/registry.h"
#include "app/run_json.h"
#include "games/estrellitas/rules/estrellitas.h"
#include "sim/record.h"
#include "support/stock.h"

static Run run, again;
static Recorder recorder;
static uint8_t buffer[REPLAY_MAX_BYTES];

static Bytes finish(void) {
    Writer file = {.data = buffer, .capacity = sizeof buffer};
    assert_true(recorder_write(&recorder, &run, OUTCOME_LIMIT, &file, &(Error){0}));
    return (Bytes){.data = buffer, .size = file.size};
}

static Bytes record_bot(int ticks) {
    Bot bot = run_bot(&run, BOT_NOVICE);
    recorder_start(&recorder);
    for (int i = 0; i < ticks; i++) {
        const TickInput input = run_bot_input(&run, &bot);
        recorder_step(&recorder, &run, &input);
    }
    return finish();
}

static Bytes record(const Rules *rules, int ticks) {
    stock_start(&run, rules, run_default_options(rules, 0xfedcba98));
    return record_bot(ticks);
}

// What a forger would do after changing a byte.
static void mend_checksum(Bytes file) {
    Writer writer = {
        .data = buffer, .size = file.size - 8, .capacity = sizeof buffer, .failed = false};
    write_file_end(&writer);
}

static const char *verdict(Bytes file) {
    static Error error;
    Replay replay;
    error = (Error){0};
    const bool ok = run_json_play_through(file, &replay, &again, &error);
    assert_int_equal(ok, error.text[0] == '\0');
    return error.text;
}

TEST(every_game_replays_to_the_same_state) {
    for (const Game *const *game = registry_games; *game; game++) {
        assert_string_equal(verdict(record((*game)->rules, 4000)), "");
        assert_true(run_hash(&again) == run_hash(&run));
        assert_int_equal(again.tick, run.tick);
        assert_int_equal(again.options.seed, 0xfedcba98);
    }
}

TEST(a_replay_carries_its_own_tuning) {
    stock_start(&run, &estrellitas_rules, run_default_options(&estrellitas_rules, 1));
    ((EstrellitasTuning *)(void *)&run.tuning)->star_points = 7;
    assert_string_equal(verdict(record_bot(900)), "");
    assert_true(again.status.score > 0);
    assert_int_equal(again.status.score, 7 * again.status.totals[1].value);
}

TEST(a_resize_is_recorded) {
    stock_start(&run, &estrellitas_rules, run_default_options(&estrellitas_rules, 1));
    recorder_start(&recorder);
    for (int i = 0; i < 300; i++) {
        const TickInput input = {
            .buttons = {BUTTON_RIGHT}, .field_width = i < 100 ? 390 : 900, .field_height = 500};
        recorder_step(&recorder, &run, &input);
    }
    assert_string_equal(verdict(finish()), "");
    assert_int_equal(again.status.player_x, 900 - 52);
}

TEST(any_cut_or_changed_byte_is_noticed) {
    const Bytes file = record(&estrellitas_rules, 400);
    for (size_t i = 0; i < file.size; i++) {
        assert_string_not_equal(verdict((Bytes){buffer, i}), "");
        buffer[i] ^= 0x10;
        assert_contains(verdict(file), i < 4 ? "not a Recreativa replay" : "checksum");
        buffer[i] ^= 0x10;
    }
}

TEST(a_forged_score_or_input_does_not_verify) {
    record(&estrellitas_rules, 900);
    run.status.score += 10;
    assert_contains(verdict(finish()), "result that it claims");

    Bytes file = record(&estrellitas_rules, 900);
    Replay replay;
    assert_true(replay_open(&replay, file, &(Error){0}));
    buffer[replay.hashes.data - buffer + 8] ^= 1;
    mend_checksum(file);
    assert_contains(verdict(file), "plays differently by tick 120");
}

TEST(a_newer_format_or_rules_version_is_named) {
    const Bytes file = record(&estrellitas_rules, 10);
    buffer[4] = 4;
    mend_checksum(file);
    assert_contains(verdict(file), "newer release");
    buffer[4] = 2;
    buffer[6 + sizeof "estrellitas"] = 9;
    mend_checksum(file);
    assert_contains(verdict(file), "version 9 of the rules");
}

// The sanitizers are half of this test: a stranger's tuning must not overflow any sum.
TEST(forged_bytes_are_refused_or_harmless) {
    Rng rng = rng_seeded(1, RNG_BOT);
    for (const Game *const *game = registry_games; *game; game++) {
        const Bytes file = record((*game)->rules, 600);
        int refused = 0;
        for (int i = 0; i < 600; i++) {
            const int at = rng_below(&rng, (int32_t)file.size - 8);
            const uint8_t was = buffer[at];
            buffer[at] = (uint8_t)rng_next(&rng);
            mend_checksum(file);
            refused += verdict(file)[0] != '\0';
            buffer[at] = was;
        }
        assert_true(refused > 100);
    }
}

TEST(a_run_past_the_limit_makes_no_replay) {
    record(&estrellitas_rules, 1);
    run.tick = REPLAY_MAX_TICKS;
    recorder_step(&recorder, &run, &(TickInput){.field_width = 390, .field_height = 844});
    Error error = {0};
    assert_false(recorder_write(&recorder, &run, OUTCOME_QUIT,
                                &(Writer){buffer, 0, sizeof buffer, false}, &error));
    assert_contains(error.text, "too long");
}

typedef struct Knobs {
    int32_t speed, added;
} Knobs;

TEST(a_key_added_later_takes_its_frozen_default) {
    static const Field before[] = {{INT_FIELD(Knobs, speed, 0, 9, 1)}, {0}};
    static const Field after[] = {
        {INT_FIELD(Knobs, added, 0, 9, 4)}, {INT_FIELD(Knobs, speed, 0, 5, 1)}, {0}};
    Writer writer = {.data = buffer, .capacity = sizeof buffer};
    record_write(&writer, before, &(Knobs){.speed = 3});
    Knobs knobs;
    Error error = {0};
    assert_true(record_read(&(Reader){.rest = {buffer, writer.size}}, after, &knobs, &error));
    assert_int_equal(knobs.speed, 3);
    assert_int_equal(knobs.added, 4);

    writer.size = 0;
    record_write(&writer, after, &knobs);
    assert_false(record_read(&(Reader){.rest = {buffer, writer.size}}, before, &knobs, &error));
    assert_contains(error.text, "'added', which this release lacks");

    writer.size = 0;
    record_write(&writer, before, &(Knobs){.speed = 8});
    assert_false(record_read(&(Reader){.rest = {buffer, writer.size}}, after, &knobs, &error));
    assert_contains(error.text, "'speed' is out of range");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_replays_to_the_same_state),
        cmocka_unit_test(a_replay_carries_its_own_tuning),
        cmocka_unit_test(a_resize_is_recorded),
        cmocka_unit_test(any_cut_or_changed_byte_is_noticed),
        cmocka_unit_test(a_forged_score_or_input_does_not_verify),
        cmocka_unit_test(a_newer_format_or_rules_version_is_named),
        cmocka_unit_test(forged_bytes_are_refused_or_harmless),
        cmocka_unit_test(a_run_past_the_limit_makes_no_replay),
        cmocka_unit_test(a_key_added_later_takes_its_frozen_default),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
