// The controls and cards of Caza de Estrellitas.
#include "games/estrellitas/view/view.h"
#include "support/rig.h"

static const Run *run(void) {
    return &rig->ctx.play.match->run;
}

static int moved_by_key(SDL_Scancode key) {
    const int before = run()->status.player_x;
    rig_tap_key(key);
    return run()->status.player_x - before;
}

TEST(arrows_and_a_d_move_the_bag_even_when_pressed_for_less_than_a_tick) {
    rig_open("--scene estrellitas-play --window 1000x600");
    assert_near(moved_by_key(SDL_SCANCODE_LEFT), -10, 1);
    assert_near(moved_by_key(SDL_SCANCODE_A), -10, 1);
    assert_near(moved_by_key(SDL_SCANCODE_RIGHT), 10, 1);
    assert_near(moved_by_key(SDL_SCANCODE_D), 10, 1);
}

TEST(the_round_buttons_act_while_held_and_a_finger_that_slides_off_lets_go) {
    rig_open("--scene estrellitas-play --window 390x844");
    rig_finger(SDL_EVENT_FINGER_DOWN, 1, (Point){56, 790});
    rig_ticks(6);
    assert_near(run()->status.player_x, 195 - 43, 1);
    rig_finger(SDL_EVENT_FINGER_DOWN, 2, (Point){334, 790});
    rig_ticks(6);
    assert_near(run()->status.player_x, 195 - 43, 1);
    rig_finger(SDL_EVENT_FINGER_MOTION, 1, (Point){56, 400});
    rig_ticks(12);
    assert_near(run()->status.player_x, 195 + 43, 1);
    rig_finger(SDL_EVENT_FINGER_CANCELED, 2, (Point){334, 790});
    rig_ticks(12);
    assert_near(run()->status.player_x, 195 + 43, 1);
}

TEST(the_bag_follows_a_held_mouse_but_not_a_press_on_the_mute_button) {
    rig_open("--scene estrellitas-play --window 1000x600");
    rig_tap(rig_button("🔊"));
    assert_int_equal(run()->status.player_x, 500);
    assert_false(rig->ctx.settings->now.sound);
    rig_mouse(true, (Point){123, 200});
    rig_ticks(60);
    assert_int_equal(run()->status.player_x, 123);
}

TEST(the_field_is_the_window_up_to_1920_by_1200) {
    rig_open("--scene estrellitas-play --window 1920x1200");
    assert_int_equal(run()->options.field_width, 1920);
    assert_int_equal(run()->options.field_height, 1200);
    rig_open("--scene estrellitas-play --window 3840x2160");
    assert_int_equal(run()->options.field_width, 1920);
    assert_int_equal(run()->options.field_height, 1080);
}

TEST(the_end_card_starts_afresh_at_one_press) {
    rig_open("--scene estrellitas-play --window 390x844 --seed 2");
    rig_wait_for("estrellitas-end", 1801);
    assert_true(run()->status.score > 0);
    rig_tap_key(SDL_SCANCODE_RETURN); // Too soon: it may have been meant for the round.
    assert_string_equal(rig_scene(), "estrellitas-end");
    rig_ticks(30);
    rig_tap_key(SDL_SCANCODE_RETURN);
    assert_string_equal(rig_scene(), "estrellitas-play");
    assert_int_equal(run()->tick, 1);
    assert_int_equal(run()->status.score, 0);
    assert_int_equal(run()->status.lives, 3);
    assert_int_equal(run()->status.player_x, 195);
    assert_int_equal(((const EstrellitasView *)rig->ctx.play.match->view)->particles.count, 0);
}

TEST(the_sky_runs_from_7b4bd4_to_ffc3cb) {
    rig_open("--scene estrellitas-play --window 1000x600");
    app_draw_finished(rig);
    static const int expected[][4] = {{0, 0x7b, 0x4b, 0xd4}, {599, 0xff, 0xc3, 0xcb}};
    for (int i = 0; i < 2; i++) {
        Uint8 rgb[3];
        SDL_ReadSurfacePixel(rig->ctx.screen.surface, 330, expected[i][0], &rgb[0], &rgb[1],
                             &rgb[2], NULL);
        for (int channel = 0; channel < 3; channel++) {
            assert_near(rgb[channel], expected[i][1 + channel], 3);
        }
    }
}

// The font lacks this letter, so the log tells when the hint for pads has been drawn.
TEST(a_pad_has_a_hint_of_its_own) {
    rig_write("mods/estrellitas/lang/es.yaml", "hint_pad: 道\n");
    rig_open("--scene estrellitas-start");
    rig_settle();
    const size_t logged = strlen(rig_log());
    app_draw_finished(rig);
    assert_string_equal(rig_log() + logged, "");
    rig_tap_pad(rig_plug_pad(), SDL_GAMEPAD_BUTTON_DPAD_DOWN);
    const size_t logged_with_pad = strlen(rig_log());
    app_draw_finished(rig);
    assert_contains(rig_log() + logged_with_pad, "道");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(arrows_and_a_d_move_the_bag_even_when_pressed_for_less_than_a_tick),
        RIG_TEST(the_round_buttons_act_while_held_and_a_finger_that_slides_off_lets_go),
        RIG_TEST(the_bag_follows_a_held_mouse_but_not_a_press_on_the_mute_button),
        RIG_TEST(the_field_is_the_window_up_to_1920_by_1200),
        RIG_TEST(the_end_card_starts_afresh_at_one_press),
        RIG_TEST(the_sky_runs_from_7b4bd4_to_ffc3cb),
        RIG_TEST(a_pad_has_a_hint_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
