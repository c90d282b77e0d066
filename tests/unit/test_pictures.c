#include "engine/software/software.h"
#include "engine/video/effects.h"
#include "engine/video/frame.h"
#include "sim/tick.h"
#include "support/check.h"

#define PALETTE "# colours\nk #102030\nw #ffffff  # white\n"

TEST(a_grid_becomes_a_strip_of_frames_however_it_was_saved) {
    static const char *const forms[] = {
        ": Ñ\nk.\n.w\n: space\nw\nk\n",
        "\xef\xbb\xbf# note\r\n: Ñ\r\nk. \r\n.w\r\n\r\n: space\r\nw\r\nk"};
    static const uint32_t expected[] = {0x102030ff, 0, 0xffffffff, 0, 0xffffffff, 0x102030ff};
    for (int i = 0; i < COUNT_OF(forms); i++) {
        Picture *picture =
            picture_from_grid(text_bytes(forms[i]), text_bytes(PALETTE), "p", &(Error){0});
        assert_int_equal(picture->frame_count, 2);
        assert_int_equal(picture->frames[0].label, 0xd1);
        assert_int_equal(picture->frames[1].label, ' ');
        for (int at = 0; at < COUNT_OF(expected); at++) {
            assert_int_equal(picture_colour(picture, at), expected[at]);
        }
        picture_free(picture);
    }
}

TEST(faulty_grids_are_refused_by_line) {
    static const char *const cases[][2] = {
        {": a\nkk\nk\n", "p:3: this row has 1 pixels, not 2"},
        {": a\nkz\n", "p:2: column 2 is not in the palette"},
        {": a\nk\n: b\nk\nk\n", "p:3: this frame has 2 rows"},
        {"kk\n", "expected ': label'"},
        {"", "expected ': label'"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error = {0};
        assert_null(picture_from_grid(text_bytes(cases[i][0]), text_bytes(PALETTE), "p", &error));
        assert_contains(error.text, cases[i][1]);
    }
}

TEST(svg_that_is_broken_is_refused_by_line) {
    static const char *const cases[][2] = {
        {"<svg viewBox='0 0 9 9'>\n<g></svg>", "p:2: not an SVG file: its XML is malformed"},
        {"<svg viewBox='0 0 9 9'>\n\n<rect width=9/></svg>", "p:3: not an SVG file"},
        {"<svg viewBox='0 0 9 9'>\n<g>", "p:2: it ends before its </svg>"},
        {"<html></html>", "not an SVG"},
        {"GIF89a", "not an SVG"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error = {0};
        assert_null(picture_from_svg(text_bytes(cases[i][0]), "p", &error));
        assert_contains(error.text, cases[i][1]);
    }
}

TEST(a_large_picture_has_a_stand_in_until_its_strips_are_done) {
    Picture *picture = picture_from_svg(
        text_bytes("<svg viewBox='0 0 100 100'><circle cx='50' cy='50' r='40' fill='red'/></svg>"),
        "p", &(Error){0});
    Compositor *compositor = software_compositor.open(NULL);
    Allowance allowance = {.is_unseen = true};
    Rasters *rasters = rasters_create(compositor, &allowance);
    const RasterRequest large = {.picture = picture, .scale = 9};
    assert_null(rasters_get(rasters, large)); // Nobody would see a stand-in, so none is made.
    assert_true(allowance.has_put_off);
    allowance = (Allowance){0};
    assert_int_equal(rasters_get(rasters, (RasterRequest){picture, .scale = 1.25F})->texture->w,
                     125);
    assert_int_equal(rasters_get(rasters, large)->texture->w, 125);
    assert_false(rasters_work(rasters, INT32_MAX));
    assert_int_equal(rasters_get(rasters, large)->texture->w, 900);
    rasters_destroy(rasters);
    compositor_close(compositor);
    picture_free(picture);
    SDL_Quit();
}

TEST(at_most_three_flashes_a_second_and_none_when_reduced) {
    ScreenEffects effects = {0};
    int flashes = 0;
    for (int tick = 0; tick < 10 * TICKS_PER_SECOND; tick++) {
        effects_flash(&effects, WHITE);
        flashes += effects.flash == 1;
        effects_tick(&effects, false);
    }
    assert_between(flashes, 20, 30);
    effects_shake(&effects, 5);
    effects_tick(&effects, true);
    assert_true(effects.flash == 0 && effects.shake == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_grid_becomes_a_strip_of_frames_however_it_was_saved),
        cmocka_unit_test(faulty_grids_are_refused_by_line),
        cmocka_unit_test(svg_that_is_broken_is_refused_by_line),
        cmocka_unit_test(a_large_picture_has_a_stand_in_until_its_strips_are_done),
        cmocka_unit_test(at_most_three_flashes_a_second_and_none_when_reduced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
