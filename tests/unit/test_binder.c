#include "config/binder.h"
#include "sim/tick.h"
#include "support/check.h"

#include <SDL3/SDL_stdinc.h>

typedef struct Item {
    char name[8];
    int32_t size;
} Item;

typedef struct Sample {
    int32_t count, mood, best;
    Fixed speed;
    bool loud;
    uint32_t ink;
    Item items[3];
    int32_t items_count;
} Sample;

static const char *const moods[] = {"calm", "wild", NULL};
static const Field item_schema[] = {
    {TEXT_FIELD(Item, name), .required = true}, {INT_FIELD(Item, size, 1, 4, 2)}, {0}};
static const Field schema[] = {
    {INT_FIELD(Sample, count, 1, 9, 3)},  {FIXED_FIELD(Sample, speed, -2, 2.5, 1)},
    {BOOL_FIELD(Sample, loud, false)},    {CHOICE_FIELD(Sample, mood, moods, 0)},
    {COLOUR_FIELD(Sample, ink, 0xff)},    {LIST_FIELD(Sample, items, item_schema, 0)},
    {NAMED_FIELD(Sample, best, "items")}, {0},
};

static Sample sample;

static const char *bind_text(const char *text) {
    static Error error;
    error = (Error){0};
    SDL_zero(sample);
    schema_reset(schema, &sample);
    const bool ok = binder_read_text(text_bytes(text), schema, &sample, "f.yaml", &error);
    assert_int_equal(ok, error.text[0] == '\0');
    return error.text;
}

TEST(every_type_is_read) {
    assert_string_equal(bind_text("count: 7\nspeed: -0.62\nloud: yes\nmood: wild\nink: '#ff8a30'\n"
                                  "items: [a, {name: b, size: 4}]\nbest: b\n"),
                        "");
    assert_int_equal(sample.count, 7);
    assert_int_equal(sample.speed, FIXED(-0.62));
    assert_true(sample.loud);
    assert_int_equal(sample.mood, 1);
    assert_int_equal(sample.ink, 0xff8a30ff);
    assert_int_equal(sample.items_count, 2);
    assert_int_equal(sample.items[0].size, 2);
    assert_int_equal(sample.items[1].size, 4);
    assert_int_equal(sample.best, 1);
}

TEST(files_as_people_save_them_read_like_clean_ones) {
    static const char *const forms[] = {
        "\357\273\277count: 7\nmood: wild\n",   "count: 7\r\nmood: wild\r\n",
        "\n\nCOUNT: 7  \n\n# note\nMood: Wild", "---\ncount: \"7\"\nmood: wild\n...\n",
        "{\"count\": 7, \"mood\": \"wild\"}",
    };
    for (int i = 0; i < COUNT_OF(forms); i++) {
        assert_string_equal(bind_text(forms[i]), "");
        assert_int_equal(sample.count, 7);
        assert_int_equal(sample.mood, 1);
    }
    assert_string_equal(bind_text(""), "");
    assert_int_equal(sample.count, 3);
}

TEST(faults_give_file_line_and_cause) {
    static const char *const cases[][2] = {
        {"\ncount: 10", "f.yaml:2: 'count' must be a whole number from 1 to 9, not '10'"},
        {"count: 99999999999999999999999", "whole number"},
        {"count: 1.5", "whole number"},
        {"speed: 1,5", "from -2 to 2.5, with a point for decimals, not '1,5'"},
        {"loud: maybe", "true or false"},
        {"mood: sad", "one of calm, wild"},
        {"ink: #ff8a30", "colour in quotes"},
        {"cuont: 2", "f.yaml:1: unknown key 'cuont'"},
        {"count: 2\ncount: 3", "f.yaml:2: 'count' is given twice"},
        {"items: [a, b, c, d]", "a list of 0 to 3 items"},
        {"items:\n  - size: 1", "f.yaml:2: 'name' is missing"},
        {"items: [abcdefgh]", "at most 7 bytes"},
        {"items: [a]\nbest: z", "the name of one of the items"},
        {"count: 1\n\tmood: calm", "f.yaml:2:"},
        {"count: 1\n# a\xf1o\n", "f.yaml:2: incomplete UTF-8"},
        {"count: 1\n---\ncount: 2", "second document"},
        {"- 1", "key: value"},
        {"count: *a", "no anchor"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(bind_text(cases[i][0]), cases[i][1]);
    }
}

TEST(one_bad_value_costs_only_itself) {
    assert_contains(bind_text("count: x\nmood: wild"), "'count'");
    assert_int_equal(sample.count, 3);
    assert_int_equal(sample.mood, 1);
}

TEST(aliases_work_and_limits_hold) {
    assert_string_equal(bind_text("items: [&x {name: a, size: 3}, *x]"), "");
    assert_int_equal(sample.items[1].size, 3);
    assert_contains(bind_text("a: [[[[[[[[[[[[[[[[[[[[1]]]]]]]]]]]]]]]]]]]]"), "nested");
    assert_contains(
        bind_text("a: &a [1,1,1,1,1,1,1,1,1,1]\nb: &b [*a,*a,*a,*a,*a,*a,*a,*a,*a,*a]\n"
                  "c: &c [*b,*b,*b,*b,*b,*b,*b,*b,*b,*b]\nd: &d [*c,*c,*c,*c,*c,*c,*c,*c,*c,*c]\n"
                  "e: &e [*d,*d,*d,*d,*d,*d,*d,*d,*d,*d]\nf: [*e,*e,*e,*e,*e,*e,*e,*e,*e,*e]"),
        "100,000");
}

TEST(text_stays_text_through_a_save) {
    static const char *const names[] = {"007", "no", "a: b # c", "\"Ñ\"\n- x", ""};
    for (int i = 0; i < COUNT_OF(names); i++) {
        YamlNode *root = document_new();
        document_set(root, "name", names[i], true);
        Blob text = document_text(root);
        document_free(root);
        root = document_parse(blob_bytes(text), "f", &(Error){0});
        assert_string_equal(root->first->text, names[i]);
        assert_true(root->first->quoted);
        document_free(root);
        blob_free(&text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_type_is_read),
        cmocka_unit_test(files_as_people_save_them_read_like_clean_ones),
        cmocka_unit_test(faults_give_file_line_and_cause),
        cmocka_unit_test(one_bad_value_costs_only_itself),
        cmocka_unit_test(aliases_work_and_limits_hold),
        cmocka_unit_test(text_stays_text_through_a_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
