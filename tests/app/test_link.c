// Links as chats mangle them.
#include "app/link.h"
#include "support/rig.h"

static Launch parse(const char *query) {
    char text[256];
    char *parameters[8];
    char *rest = NULL;
    int count = 0;
    SDL_strlcpy(text, query, sizeof text);
    while ((parameters[count] = SDL_strtok_r(count ? NULL : text, "&", &rest))) {
        count++;
    }
    Launch launch;
    link_parse(count, parameters, &launch);
    return launch;
}

TEST(a_clean_link_is_used_whole_and_a_trackers_parameter_is_passed_over) {
    const Launch launch = parse("game=Selva&seed=4294967295&difficulty=peques&lang=ca&fbclid=x");
    assert_true(launch.game == registry_game("selva") && launch.challenge &&
                launch.seed == UINT32_MAX);
    assert_string_equal(launch.difficulty, "peques");
    assert_string_equal(launch.lang, "ca");
    assert_string_equal(launch.link_faults.text, "");
}

TEST(what_can_be_used_of_a_mangled_link_is_and_the_rest_is_noted) {
    Launch launch = parse("game=selva.&seed=12).&lang=es-MX");
    assert_true(launch.game == registry_game("selva") && launch.seed == 12);
    assert_string_equal(launch.lang, "es");
    assert_string_equal(launch.link_faults.text,
                        "\ngame=selva. → selva\nlang=es-MX → es\nseed=12). → 12");

    launch = parse("game=selva&seed=-5&difficulty=hard&preset=red");
    assert_true(!launch.has_seed && !launch.challenge && !launch.difficulty[0] &&
                !launch.preset[0]);
    assert_string_equal(launch.link_faults.text, "\nseed=-5 ✖\ndifficulty=hard ✖\npreset=red ✖");

    launch = parse("game=pop_3_&lang=ca_ES&mode=two_up");
    assert_string_equal(launch.lang, "ca");
    assert_string_equal(launch.link_faults.text, "\ngame=pop_3_ ✖\nlang=ca_ES → ca\nmode=two_up ✖");
    assert_non_null(parse("game=selva_").game);
    assert_null(parse("game=selva_2").game);

    launch = parse("game=--home=/tmp&seed=4294967296&difficulty=hard");
    assert_true(!launch.game && !launch.home[0] && !launch.has_seed);
    assert_string_equal(launch.difficulty, "hard");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clean_link_is_used_whole_and_a_trackers_parameter_is_passed_over),
        cmocka_unit_test(what_can_be_used_of_a_mangled_link_is_and_the_rest_is_noted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
