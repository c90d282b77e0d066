// Keyboards of other countries, on a real X server.
#include "shell/play/prompts.h"
#include "support/rig.h"

static void press_top_left_letter(const char *layout, const char *label) {
    assert_int_equal(system(phrase("setxkbmap %s", layout).text), 0);
    rig_open_window("--scene coffee-title --lazy --window 320x240 --renderer software");
    rig_wait_for("coffee-title", 600);
    rig_settle();
    app_draw(rig, 1);
    assert_int_equal(system("xdotool search --sync --name '^Recreativa$' windowfocus --sync"), 0);
    assert_string_equal(prompt_for(&rig->ctx, 0, CONTROL_FIRE_LEFT).text, label);
    assert_int_equal(system("xdotool key 24"), 0); // By its position.
    for (SDL_Event event; !rig->ctx.input.any_press;) {
        assert_true(SDL_WaitEventTimeout(&event, 20000));
        app_handle(rig, &event);
    }
    rig_ticks(1);
    assert_int_equal(rig->ctx.input.held.buttons[0], BUTTON_FIRE_LEFT);
    rig_ticks(200);
    app_draw(rig, 1);
    assert_string_equal(rig_log(), "");
}

TEST(azerty_fires_from_the_same_place_and_shows_its_own_label) {
    press_top_left_letter("fr", "A");
}

TEST(a_russian_keyboard_shows_the_latin_letter_that_is_printed_beside_its_own) {
    press_top_left_letter("ru", "Q");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(azerty_fires_from_the_same_place_and_shows_its_own_label),
        RIG_TEST(a_russian_keyboard_shows_the_latin_letter_that_is_printed_beside_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
