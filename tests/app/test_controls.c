// Bindings, seats, encoders and rumble.
#include "shell/play/prompts.h"
#include "support/hands.h"

static unsigned buttons(int seat) {
    return rig->ctx.input.held.buttons[seat];
}

// What each seat gets while the button is down, with player 2 in the upper half.
static unsigned while_held(SDL_Joystick *pad, int button) {
    SDL_SetJoystickVirtualButton(pad, button, true);
    rig_ticks(2);
    const unsigned held = buttons(0) | buttons(1) << 16;
    SDL_SetJoystickVirtualButton(pad, button, false);
    rig_ticks(2);
    return held;
}

TEST(a_key_is_rebound_on_screen_swapping_with_its_old_job_and_kept) {
    rig_open("--scene service-controls");
    hands_take(DEVICE_KEYBOARD);
    hands_choose("Teclas");
    hands_choose("Tiro izquierdo");
    rig_tap_key(SDL_SCANCODE_E);
    hands_choose("Empezar");
    rig_tap_key(SDL_SCANCODE_ESCAPE);
    rig_open("--scene service-bindings");
    assert_string_equal(hands_value("Tiro derecho"), "Q");
    rig_tap_key(SDL_SCANCODE_E);
    assert_int_equal(buttons(0), BUTTON_FIRE_LEFT);
    assert_string_equal(hands_value("Empezar"), "Enter");
    hands_choose("Restablecer");
    rig_open("--scene service-bindings");
    assert_string_equal(hands_value("Tiro derecho"), "E");
}

TEST(a_pad_rebinds_itself_to_a_trigger_and_keeps_it) {
    rig_open("--scene service-controls");
    SDL_Joystick *pad = hands_take(DEVICE_PAD);
    hands_choose("🎮");
    hands_step("Puesto", 2);
    hands_choose("Tiro izquierdo");
    SDL_SetJoystickVirtualAxis(pad, SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, SDL_JOYSTICK_AXIS_MAX);
    rig_ticks(3);
    assert_string_equal(hands_value("Tiro izquierdo"), "R2");
    SDL_SetJoystickVirtualAxis(pad, SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, SDL_JOYSTICK_AXIS_MIN);
    rig_ticks(3);
    rig_open("--scene coffee-play");
    assert_int_equal(while_held(pad, SDL_GAMEPAD_BUTTON_WEST), 0);
    SDL_SetJoystickVirtualAxis(pad, SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, SDL_JOYSTICK_AXIS_MAX);
    rig_ticks(2);
    assert_int_equal(buttons(1), BUTTON_FIRE_LEFT);
}

TEST(identical_pads_keep_their_seats_across_a_restart_whichever_presses_first) {
    rig_open("--scene coffee-play");
    SDL_Joystick *first = rig_plug_pad();
    SDL_Joystick *second = rig_plug_pad();
    assert_int_equal(while_held(second, SDL_GAMEPAD_BUTTON_NORTH), BUTTON_FIRE);
    assert_int_equal(while_held(first, SDL_GAMEPAD_BUTTON_NORTH), BUTTON_FIRE << 16);
    rig_open("--scene coffee-play");
    assert_int_equal(while_held(first, SDL_GAMEPAD_BUTTON_NORTH), BUTTON_FIRE << 16);
    assert_int_equal(while_held(second, SDL_GAMEPAD_BUTTON_NORTH), BUTTON_FIRE);
}

TEST(confirm_and_back_can_be_swapped) {
    rig_open("--scene service-controls");
    SDL_Joystick *pad = hands_take(DEVICE_PAD);
    hands_step("Cambiar aceptar", 1);
    rig_open("--scene service");
    rig_settle();
    rig_tap_pad(pad, SDL_GAMEPAD_BUTTON_EAST);
    assert_string_equal(rig_scene(), "service-audio");
    rig_tap_pad(pad, SDL_GAMEPAD_BUTTON_SOUTH);
    assert_string_equal(rig_scene(), "service");
}

static SDL_Joystick *plug_encoder(void) {
    SDL_Joystick *encoder =
        rig_plug((SDL_VirtualJoystickDesc){.naxes = 2, .nbuttons = 12, .name = "Encoder"});
    SDL_SetJoystickVirtualAxis(encoder, 0, 100);
    SDL_SetJoystickVirtualAxis(encoder, 1, 100);
    rig_ticks(2);
    return encoder;
}

static void push_stick(SDL_Joystick *encoder, int axis, Sint16 value) {
    SDL_SetJoystickVirtualAxis(encoder, axis, value);
    rig_ticks(2);
    SDL_SetJoystickVirtualAxis(encoder, axis, 0);
    rig_ticks(2);
}

TEST(an_unmapped_encoder_is_learnt_with_no_keyboard_and_remembered) {
    rig_open("--scene lobby");
    SDL_Joystick *encoder = plug_encoder();
    assert_false(SDL_IsGamepad(SDL_GetJoystickID(encoder)));
    while_held(encoder, 4);
    assert_string_equal(rig_scene(), "wizard");
    push_stick(encoder, 1, -32000);
    push_stick(encoder, 0, -32000);
    push_stick(encoder, 1, 32000);
    push_stick(encoder, 0, 32000);
    static const int presses[] = {7, 8, 8, 11}; // A repeat skips a control, and so does waiting.
    for (int i = 0; i < COUNT_OF(presses); i++) {
        while_held(encoder, presses[i]);
    }
    rig_wait_for("lobby", 17 * TICKS_PER_SECOND);
    rig_ticks(2);
    push_stick(encoder, 0, 32000);
    while_held(encoder, 8);
    rig_wait_for("estrellitas-start", 30);

    rig_close();
    SDL_Quit(); // With it goes the mapping that SDL was given.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_Init(SDL_INIT_GAMEPAD);
    rig_open("--scene coffee-play");
    encoder = plug_encoder();
    assert_int_equal(while_held(encoder, 7), BUTTON_FIRE_LEFT);
    assert_int_equal(while_held(encoder, 11), BUTTON_START);
}

TEST(the_input_test_lights_what_is_held_and_a_long_hold_leaves_it) {
    rig_open("--scene service-controls --window 640x480");
    SDL_Joystick *pad = hands_take(DEVICE_PAD);
    hands_choose("Probar");
    rig_ticks(20);
    const Rect panel = ui_place(ui_find(rig_ui(), "panel", 1));
    const SDL_Point rim = {(int)panel.x + 314,
                           (int)panel.y + 50}; // Of the button that fires right.
    const uint32_t unlit = rig_pixel(rim.x, rim.y);
    rig_tap_pad(pad, SDL_GAMEPAD_BUTTON_BACK);
    SDL_SetJoystickVirtualButton(pad, SDL_GAMEPAD_BUTTON_EAST, true);
    rig_ticks(60);
    assert_string_equal(rig_scene(), "service-test");
    assert_true(rig_pixel(rim.x, rim.y) >> 16 > (unlit >> 16) + 100);
    rig_wait_for("service-controls", 70);
}

static bool SDLCALL count_rumble(void *count, Uint16 low, Uint16 high) {
    *(int *)count += low > 0;
    return true;
}

TEST(a_pad_rumbles_on_a_hit_unless_that_is_turned_off) {
    for (int on = 0; on <= 1; on++) {
        int rumbles = 0;
        rig_write("config.yaml", on ? "" : "rumble: no");
        rig_open("--scene coffee-play --seed 1");
        SDL_Joystick *pad = rig_plug((SDL_VirtualJoystickDesc){.type = SDL_JOYSTICK_TYPE_GAMEPAD,
                                                               .nbuttons = 15,
                                                               .userdata = &rumbles,
                                                               .Rumble = count_rumble});
        rig_tap_pad(pad, SDL_GAMEPAD_BUTTON_DPAD_UP);
        assert_int_equal(rumbles, 0);
        rig_wait_for("coffee-results", 9000);
        assert_int_equal(rumbles > 0, on);
        rig_unplug_pad(pad);
    }
}

TEST(a_bad_binding_is_named_and_costs_only_itself) {
    rig_write(
        "controllers.yaml",
        "keyboard:\n  solo:\n    player1:\n      fire: Spacebar\n      start: z\n      jump: X\n");
    rig_open("--scene coffee-title");
    assert_contains(rig_log(), "controllers.yaml:4: 'Spacebar' is not a key");
    assert_contains(rig_log(), "controllers.yaml:6: unknown key 'jump'");
    assert_string_equal(prompt_for(&rig->ctx, 0, CONTROL_FIRE).text, "W");
    assert_string_equal(prompt_for(&rig->ctx, 0, CONTROL_START).text, "Z");
}

TEST(restoring_one_players_keys_leaves_the_others) {
    rig_write("config.yaml", "keyboard: shared\n");
    rig_write("controllers.yaml", "keyboard: {shared: {player1: {fire: Z}, player2: {fire: M}}}\n");
    rig_open("--scene service-controls");
    hands_take(DEVICE_KEYBOARD);
    rig_settle();
    rig_tap_key(SDL_SCANCODE_DOWN);
    rig_tap_key(SDL_SCANCODE_DOWN);
    rig_tap_key(SDL_SCANCODE_RETURN);
    hands_choose("Restablecer");
    rig_open("--scene coffee-title");
    assert_string_equal(prompt_for(&rig->ctx, 0, CONTROL_FIRE).text, "Z");
    assert_string_equal(prompt_for(&rig->ctx, 1, CONTROL_FIRE).text, "K");
}

TEST(a_double_enter_binds_nothing_and_a_swap_is_told) {
    rig_open("--scene service-bindings --lang en");
    hands_take(DEVICE_KEYBOARD);
    hands_choose("Fire left");
    rig_ticks(6);
    rig_tap_key(SDL_SCANCODE_RETURN);
    assert_string_equal(rig_scene(), "service-bind");
    assert_null(rig_read("controllers.yaml"));
    rig_tap_key(SDL_SCANCODE_W);
    assert_string_equal(hands_value("Fire left"), "W");
    assert_string_equal(rig_notice(), "W was for “Fire”, which is now Q");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_key_is_rebound_on_screen_swapping_with_its_old_job_and_kept),
        RIG_TEST(a_pad_rebinds_itself_to_a_trigger_and_keeps_it),
        RIG_TEST(identical_pads_keep_their_seats_across_a_restart_whichever_presses_first),
        RIG_TEST(confirm_and_back_can_be_swapped),
        RIG_TEST(an_unmapped_encoder_is_learnt_with_no_keyboard_and_remembered),
        RIG_TEST(the_input_test_lights_what_is_held_and_a_long_hold_leaves_it),
        RIG_TEST(a_pad_rumbles_on_a_hit_unless_that_is_turned_off),
        RIG_TEST(a_bad_binding_is_named_and_costs_only_itself),
        RIG_TEST(restoring_one_players_keys_leaves_the_others),
        RIG_TEST(a_double_enter_binds_nothing_and_a_swap_is_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
