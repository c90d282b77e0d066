// A level as a link and as a file: what goes in comes out, for ever, and nothing else is taken.
#include "app/app.h"
#include "app/registry.h"
#include "base/spelling.h"
#include "engine/data/tuning.h"
#include "fuzz/targets.h"
#include "shell/match/feats.h"
#include "sim/delta.h"
#include "sim/record.h"
#include "support/check.h"
#include "support/levels.h"

static Resources resources;
static CustomLevel level, again;
static Run run;
static Error error;

#define SMALL_LEVEL                                                                                \
    "about: {title: 'Año {n} %s <b>', maker: {name: Ana, ticks: 900}}\nplan: {sky: 2}"

static bool reads(Bytes bytes) {
    error = (Error){0};
    return custom_level_read(&again, &resources, registry_games,
                             (LevelSource){.bytes = bytes, .name = "file"}, &error);
}

static void assert_came_back(void) {
    assert_ptr_equal(again.game, level.game);
    for (const Field *field = custom_level_schema(level.game); field->key; field++) {
        assert_false(delta_differs(field, level.tuning, again.tuning));
    }
    assert_true(record_equals(custom_level_schema(level.game), level.tuning, again.tuning));
}

// Returns the link's length.
static size_t send_by_link(void) {
    Blob link = custom_level_link(&level, &resources, &error);
    const size_t length = link.size;
    assert_true(link.data && reads(blob_bytes(link)));
    assert_came_back();
    blob_free(&link);
    return length;
}

static void start(const CustomLevel *which) {
    const RunOptions options = custom_level_options(which);
    run.tuning = *which->tuning;
    run_start(&run, which->game->rules, &options);
}

TEST(every_stock_level_comes_back_from_a_link_of_under_500_characters_and_can_be_won) {
    int count = 0;
    for (const Game *const *game = registry_games; *game; game++) {
        RunOptions options = run_default_options((*game)->rules, 1);
        for (options.mode = 0; options.mode < rules_mode_count((*game)->rules); options.mode++) {
            for (options.stage = 1;
                 options.stage <= rules_mode((*game)->rules, options.mode).stages;
                 options.stage++, count++) {
                assert_true(custom_level_begin(&level, &resources, *game, &error) &&
                            custom_level_copy_stock(&level, &resources, &options, &error));
                assert_true(
                    tuning_load(&resources, (*game)->rules, &options, false, &run.tuning, &error));
                assert_between(send_by_link(), 20, 499);
                for (const Field *field = custom_level_schema(*game) + 1; field->key; field++) {
                    assert_true(field->type == FIELD_TEXT ||
                                !delta_differs(field, &run.tuning, again.tuning));
                }
                Feat feat = {0};
                for (; feat.ticks == 0 && custom_level_byline(&again)->seed < 9;
                     custom_level_byline(&again)->seed++) {
                    start(&again);
                    feat = feat_of_bot(&run, BOT_EXPERT, NULL);
                }
                assert_true(feat.ticks > 0);
            }
        }
    }
    assert_int_equal(count, 102);
}

TEST(any_level_comes_back_from_its_file_and_can_be_played) {
    Rng rng = rng_seeded(1, RNG_COSMETIC);
    for (int i = 0; i < 300; i++) {
        assert_true(custom_level_begin(&level, &resources, registry_games[i % 3], &error));
        levels_fill(custom_level_schema(level.game), level.tuning, &rng,
                    i % 10 ? FILL_SOME : FILL_FULLEST);
        Blob file = custom_level_file(&level, &resources);
        assert_true(reads(blob_bytes(file)));
        assert_came_back();
        blob_free(&file);
        start(&again);
        Bot bot = run_bot(&run, BOT_NOVICE);
        for (int tick = 0; tick < 300; tick++) {
            const TickInput input = run_bot_input(&run, &bot);
            run_step(&run, &input);
        }
    }
}

// Such a level has a full byline and every key of the level itself, and leaves the game's own
// alone.
TEST(the_fullest_level_fits_a_link_and_one_that_would_not_is_refused) {
    Rng rng = rng_seeded(2, RNG_COSMETIC);
    for (int i = 0; i < 60; i++) {
        assert_true(custom_level_begin(&level, &resources, registry_games[i % 3], &error));
        const Field *schema = custom_level_schema(level.game);
        levels_fill((const Field[]){schema[0], schema[1], {0}}, level.tuning, &rng, FILL_FULLEST);
        assert_between(send_by_link(), 200, LEVEL_LINK_MAX_LETTERS);
    }
    assert_true(custom_level_begin(&level, &resources, registry_game("coffee"), &error));
    levels_fill(custom_level_schema(level.game), level.tuning, &rng, FILL_FULLEST);
    assert_null(custom_level_link(&level, &resources, &error).data);
    assert_int_equal(error.kind, ERROR_TOO_LARGE);
}

TEST(what_a_chat_puts_round_a_link_does_no_harm_and_its_title_stays_text) {
    static const char *const messages[] = {"https://example.org/?lang=en%s",
                                           "Look: https://example.org/%s.",
                                           "(%s)",
                                           "%s!?",
                                           "_%s_",
                                           "%s--",
                                           "%s, or\r\n",
                                           "<%s>",
                                           "%s…",
                                           "%s%%22",
                                           "\xef\xbb\xbf%s\n"};
    Blob link = levels_link(&resources, SMALL_LEVEL);
    for (int i = 0; i < COUNT_OF(messages); i++) {
        assert_true(
            reads(text_bytes(phrase_with(messages[i], "%s", (const char *)link.data).text)));
        assert_string_equal(custom_level_byline(&again)->title, "Año {n} %s <b>");
    }
    assert_true(reads(text_bytes((const char *)link.data + strlen(LEVEL_MARK))));
    assert_true(reads(
        text_bytes(phrase("/%%23level%%3D%s", (const char *)link.data + strlen(LEVEL_MARK)).text)));
    blob_free(&link);
}

TEST(a_link_that_is_cut_anywhere_or_has_any_letter_changed_is_damaged) {
    Blob link = levels_link(&resources, SMALL_LEVEL);
    for (size_t at = strlen(LEVEL_MARK); at < link.size; at++) {
        const uint8_t letter = link.data[at];
        assert_false(reads((Bytes){.data = link.data, .size = at}));
        assert_int_equal(error.kind, ERROR_DAMAGED);
        link.data[at] = letter == 'A' ? 'B' : 'A';
        assert_false(reads(blob_bytes(link)));
        assert_int_equal(error.kind, ERROR_DAMAGED);
        link.data[at] = letter;
    }
    while (link.size < 1000000) {
        Blob copy = blob_copy(blob_bytes(link));
        blob_append(&link, (Bytes){.data = copy.data + strlen(LEVEL_MARK),
                                   .size = copy.size - strlen(LEVEL_MARK)});
        blob_free(&copy);
    }
    assert_false(reads(blob_bytes(link)));
    assert_int_equal(error.kind, ERROR_TOO_LARGE);
    blob_free(&link);
}

// A link as a later release would write it: that format, game, rules and schema.
static bool reads_later(uint32_t format, const char *game, uint32_t rules, const Field *schema,
                        const int32_t *values) {
    uint8_t bytes[200];
    Writer writer = {.data = bytes, .capacity = sizeof bytes};
    write_file_start(&writer, &(FileFormat){.signature = {'R', 'C', 'L', 'V'}, .version = format});
    write_text(&writer, game);
    write_unsigned(&writer, rules);
    delta_write(&writer, schema, (const int32_t[9]){0}, values);
    write_file_end(&writer);
    Blob letters = spelling_of((Bytes){.data = bytes, .size = writer.size});
    const bool ok = reads(text_bytes(phrase(LEVEL_MARK "%sx", (const char *)letters.data).text));
    blob_free(&letters);
    return ok;
}

TEST(a_later_release_is_named_as_the_cause_only_if_the_level_uses_what_is_new) {
    enum { LIVES = 2, NEW_KEY = 8 };
    Field schema[10] = {0};
    for (uint32_t i = 0; i < 9; i++) {
        schema[i] = (Field){.key = "key", .type = FIELD_INT, .offset = i * sizeof(int32_t)};
    }
    assert_true(reads_later(1, "selva", 1, schema, (const int32_t[9]){[LIVES] = 20}));
    const int32_t none[9] = {0};
    assert_false(reads_later(2, "selva", 1, schema, none) || error.kind != ERROR_NEWER);
    assert_false(reads_later(1, "topo", 1, schema, none) || error.kind != ERROR_NEWER);
    assert_false(reads_later(1, "selva", 2, schema, none) || error.kind != ERROR_NEWER);
    assert_false(reads_later(1, "selva", 1, schema, (const int32_t[9]){[LIVES] = 21}) ||
                 error.kind != ERROR_NEWER);
    assert_false(reads_later(1, "selva", 1, schema, (const int32_t[9]){[NEW_KEY] = 1}) ||
                 error.kind != ERROR_NEWER);
}

// Each sample's replay has its tuning by the keys' names. So this fails if a key has moved in a
// schema, if a default or levels/custom.yaml has changed, or if the level plays differently.
TEST(a_released_link_and_file_give_the_same_level_and_the_same_hashes_for_ever) {
    static const char *const kinds[] = {"new", "stock", "every-key"};
    for (int i = 0; i < 3 * COUNT_OF(kinds); i++) {
        const Phrase stem =
            phrase(SAMPLES "/v1/levels/%s-%s", registry_games[i % 3]->rules->id, kinds[i / 3]);
        Blob link;
        Blob file;
        Replay replay;
        assert_int_equal(platform_read(phrase("%s.link", stem.text).text, 9999, &link, &error),
                         READ_OK);
        assert_int_equal(platform_read(phrase("%s.level", stem.text).text, 99999, &file, &error),
                         READ_OK);
        assert_true(custom_level_read(&level, &resources, registry_games,
                                      (LevelSource){.bytes = blob_bytes(file)}, &error) &&
                    reads(blob_bytes(link)));
        assert_came_back();
        assert_true(replay_open(&replay, blob_bytes(level.ghost), &error) &&
                    replay_start(&replay, level.game->rules, &run, &error));
        assert_true(custom_level_is_of(&again, &run));
        assert_memory_equal(byline_in(custom_level_schema(level.game), &run.tuning)->title,
                            custom_level_byline(&again)->title,
                            strlen(custom_level_byline(&again)->title) + 1);
        start(&again);
        assert_true(replay.ticks > 0 && replay_verify(&replay, &run, &error));
        blob_free(&link);
        blob_free(&file);
    }
}

TEST(a_level_with_a_true_checksum_and_any_bits_changed_is_refused_or_can_be_played) {
    Rng rng = rng_seeded(3, RNG_COSMETIC);
    for (int i = 0; i < 600; i++) {
        Blob link;
        platform_read(
            phrase(SAMPLES "/v1/levels/%s-stock.link", registry_games[i % 3]->rules->id).text, 9999,
            &link, &error);
        const Bytes letters = {.data = link.data + strlen(LEVEL_MARK),
                               .size = link.size - strlen(LEVEL_MARK) - strlen("x\n")};
        Blob bytes = spelling_read(letters);
        for (int flips = 1 + rng_below(&rng, 3); flips > 0; flips--) {
            bytes.data[rng_below(&rng, (int32_t)bytes.size)] ^= (uint8_t)(1 << rng_below(&rng, 8));
        }
        assert_true(fuzz_run("level", blob_bytes(bytes)));
        blob_free(&bytes);
        blob_free(&link);
    }
}

static int open_resources(void **state) {
    return app_open_resources(&resources, "", &error) ? 0 : 1;
}

static int close_resources(void **state) {
    custom_level_close(&level);
    custom_level_close(&again);
    resources_close(&resources);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            every_stock_level_comes_back_from_a_link_of_under_500_characters_and_can_be_won),
        cmocka_unit_test(any_level_comes_back_from_its_file_and_can_be_played),
        cmocka_unit_test(the_fullest_level_fits_a_link_and_one_that_would_not_is_refused),
        cmocka_unit_test(what_a_chat_puts_round_a_link_does_no_harm_and_its_title_stays_text),
        cmocka_unit_test(a_link_that_is_cut_anywhere_or_has_any_letter_changed_is_damaged),
        cmocka_unit_test(a_later_release_is_named_as_the_cause_only_if_the_level_uses_what_is_new),
        cmocka_unit_test(a_released_link_and_file_give_the_same_level_and_the_same_hashes_for_ever),
        cmocka_unit_test(
            a_level_with_a_true_checksum_and_any_bits_changed_is_refused_or_can_be_played),
    };
    return cmocka_run_group_tests(tests, open_resources, close_resources);
}
