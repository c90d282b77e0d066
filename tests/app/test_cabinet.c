// Hotkeys, reset, the lock, attract mode, and the profiles for cabinets, handhelds and CRTs.
#include "shell/play/prompts.h"
#include "support/hands.h"
#include "support/saved.h"

enum { SECOND = TICKS_PER_SECOND };

static void hold_key(SDL_Scancode key, int ticks) {
    rig_key(key, true);
    rig_ticks(ticks);
    rig_key(key, false);
    rig_ticks(1);
}

TEST(each_hotkey_acts_shows_a_notice_and_is_kept) {
    static const struct {
        SDL_Scancode key;
        const char *notice, *saved;
    } keys[] = {
        {.key = SDL_SCANCODE_F1, .notice = "960 × 720", .saved = "window_width: 960"},
        {.key = SDL_SCANCODE_F2, .notice = "1120 × 720", .saved = "window_width: 1120"},
        {.key = SDL_SCANCODE_F3, .notice = "Pantalla completa: sí", .saved = "fullscreen: true"},
        {.key = SDL_SCANCODE_F4, .notice = "imagen normal", .saved = "shader: postfx"},
        {.key = SDL_SCANCODE_F4, .notice = "imagen normal", .saved = "shader: crtpi"},
        {.key = SDL_SCANCODE_F4, .notice = "Efecto de tubo: ninguno", .saved = "shader: none"},
        {.key = SDL_SCANCODE_F4,
         .notice = "imagen normal",
         .saved = "shader: postfx"}, // The software renderer has none.
        {.key = SDL_SCANCODE_F5, .notice = "Escala entera: no", .saved = "integer_scale: false"},
        {.key = SDL_SCANCODE_F6, .notice = "vertical: no", .saved = "vsync: false"},
        {.key = SDL_SCANCODE_F7, .notice = "Sonido: no", .saved = "sound: false"},
        {.key = SDL_SCANCODE_F8, .notice = "Autodisparo: no", .saved = "autofire: false"},
        {.key = SDL_SCANCODE_F11, .notice = "datos: sí", .saved = "show_info: true"},
        {.key = SDL_SCANCODE_F9, .notice = "Valencià", .saved = "language: \"ca\""},
    };
    rig_open("--scene coffee-play");
    for (int i = 0; i < COUNT_OF(keys); i++) {
        rig_tap_key(keys[i].key);
        assert_contains(rig_notice(), keys[i].notice);
        assert_contains(rig_read("config.yaml"), keys[i].saved);
    }
    SDL_Event event = {.key = {.type = SDL_EVENT_KEY_DOWN,
                               .scancode = SDL_SCANCODE_F4,
                               .mod = SDL_KMOD_LSHIFT,
                               .down = true}};
    app_handle(rig, &event);
    assert_contains(rig_read("config.yaml"), "postfx_preset: \"soft\"");
    event.key.scancode = SDL_SCANCODE_RETURN;
    event.key.mod = SDL_KMOD_RALT;
    app_handle(rig, &event);
    assert_contains(rig_read("config.yaml"), "fullscreen: false");
}

TEST(the_service_menu_opens_anywhere_and_pauses_play) {
    const Game *game;
    const SceneType *scene;
    rig_open("--window 320x240");
    for (int i = 0; (scene = registry_scene_at(i, &game)); i++) {
        if (!scene->overlay && scene != &preload_scene) {
            rig_settle();
            rig->ctx.game = game ? game : registry_games[0];
            director_show(&rig->director, &rig->ctx, go_to(scene, TRANSITION_CUT));
            rig_tap_key(SDL_SCANCODE_F12);
            assert_string_equal(rig_scene(), "service");
        }
    }
    rig_open("--scene coffee-play --difficulty easy");
    SDL_Joystick *pad = hands_take(DEVICE_PAD);
    rig_tap_pad(pad, SDL_GAMEPAD_BUTTON_BACK);
    const Run *run = &rig->ctx.play.match->run;
    const uint32_t tick = run->tick;
    hands_choose("Juego");
    hands_step("Dificultad", 2);
    assert_true(run->tick == tick && run->options.difficulty == 0);
    rig_tap_pad(pad, SDL_GAMEPAD_BUTTON_BACK);
    assert_true(run->tick > tick);
    rig_tap_key(SDL_SCANCODE_P);
    hands_choose("Reiniciar");
    rig_wait_for("coffee-play", 30);
    assert_int_equal(run->options.difficulty, 2);
}

TEST(reset_ends_the_run_and_reads_settings_and_mods_again) {
    rig_open("--scene estrellitas-play");
    rig_ticks(100);
    rig_write("config.yaml", "language: en\n");
    rig_write("mods/estrellitas/tuning.yaml", "lives: 7\n");
    rig_tap_key(SDL_SCANCODE_F10);
    assert_non_null(rig_read("replays/last.replay"));
    rig_wait_for("estrellitas-play", 600);
    assert_int_equal(rig->ctx.play.match->run.status.lives, 7);
    assert_string_equal(rig->ctx.lang.code, "en");
    rig_open("selva");
    rig_tap_key(SDL_SCANCODE_F10);
    rig_wait_for("logo", 600);
}

TEST(the_lock_takes_three_seconds_for_the_menu_and_the_way_out) {
    rig_write("config.yaml", "lock: true\n");
    rig_open("--scene lobby");
    hold_key(SDL_SCANCODE_F12, 3 * SECOND - 5);
    rig_ticks(6 * SECOND);
    assert_string_equal(rig_scene(), "lobby");
    hold_key(SDL_SCANCODE_F12, 3 * SECOND + 2);
    assert_string_equal(rig_scene(), "service");
    rig_tap_key(SDL_SCANCODE_ESCAPE);
    rig_settle();
    hold_key(SDL_SCANCODE_ESCAPE, 4 * SECOND); // What was down already is no hold.
    assert_string_equal(rig_scene(), "unlock");
    hold_key(SDL_SCANCODE_RETURN, 3 * SECOND + 2);
    assert_string_equal(rig_scene(), "quit");
    rig_tap_key(SDL_SCANCODE_ESCAPE);
    app_handle(rig, &(SDL_Event){.type = SDL_EVENT_WINDOW_CLOSE_REQUESTED});
    rig_settle();
    rig_finger(SDL_EVENT_FINGER_DOWN, 1, rig_button("hold_here"));
    rig_ticks(3 * SECOND - 5);
    assert_false(rig->director.quit);
    rig_ticks(10);
    assert_true(rig->director.quit);
}

TEST(a_cabinet_has_no_way_out_from_the_players_controls) {
    rig_open("--cabinet --scene lobby");
    SDL_Joystick *pad = hands_take(DEVICE_PAD);
    rig_tap_key(SDL_SCANCODE_F3);
    rig_tap_key(SDL_SCANCODE_F10);
    assert_true(rig->ctx.settings->now.fullscreen);
    hold_key(SDL_SCANCODE_ESCAPE, 4 * SECOND);
    assert_string_equal(rig_scene(), "lobby");
    SDL_SetJoystickVirtualButton(pad, SDL_GAMEPAD_BUTTON_BACK, true);
    rig_wait_for("service", 4 * SECOND);
    SDL_SetJoystickVirtualButton(pad, SDL_GAMEPAD_BUTTON_BACK, false);
    hands_choose("Sistema");
    assert_true(hands_value("Reiniciar") && !hands_value("Salir") && !hands_value("Candado"));
    rig_tap_key(SDL_SCANCODE_F12);
    rig_settle();
    hold_key(SDL_SCANCODE_F12, 4 * SECOND);
    hands_choose("Sistema");
    hands_choose("Salir");
    hands_choose("Salir");
    assert_true(rig->director.quit);
    assert_null(rig_read("config.yaml"));
}

TEST(in_a_cabinet_every_idle_screen_returns_to_attract_mode) {
    const Game *game;
    const SceneType *scene;
    rig_open("--cabinet --window 320x240 --seed 1");
    for (int i = 0; (scene = registry_scene_at(i, &game)); i++) {
        rig->ctx.game = game ? game : registry_games[0];
        rig->ctx.input.idle_ticks = 0;
        director_show(&rig->director, &rig->ctx, go_to(scene, TRANSITION_CUT));
        rig_wait_for("attract", 200 * SECOND);
    }
}

TEST(the_lobby_shows_each_games_demo_in_turn_and_stick_drift_does_not_stop_it) {
    rig_open("--scene lobby --window 320x240");
    SDL_Joystick *pad = rig_plug_pad();
    for (const Game *const *game = registry_games; *game; game++) {
        for (int tick = 0; strcmp(rig_scene(), "attract") != 0; tick++) {
            assert_true(tick < 32 * SECOND);
            SDL_SetJoystickVirtualAxis(pad, SDL_GAMEPAD_AXIS_LEFTX, (Sint16)(tick % 7 * 1000));
            rig_ticks(1);
        }
        assert_ptr_equal(rig->ctx.game, *game);
        rig_wait_for("lobby", 26 * SECOND);
    }
    rig_wait_for("attract", 32 * SECOND);
    rig_tap_pad(pad, SDL_GAMEPAD_BUTTON_NORTH);
    rig_wait_for("lobby", 15);
    assert_int_equal(saved_count(RECORD_ENTRY), 0);
}

TEST(a_handheld_is_full_screen_with_no_shader_and_pad_prompts) {
    rig_open("--handheld --scene coffee-title");
    assert_true(rig->ctx.settings->now.fullscreen);
    assert_string_equal(video_shader_name(&rig->ctx), "ninguno");
    assert_string_equal(prompt_for(&rig->ctx, 0, CONTROL_FIRE_LEFT).text, "X");
    rig_open("--scene coffee-title");
    assert_string_equal(prompt_for(&rig->ctx, 0, CONTROL_FIRE_LEFT).text, "Q");
}

TEST(forced_4_3_and_overscan_leave_black_margins_and_the_aim_follows) {
    rig_write("config.yaml", "aspect: bars\noverscan_y: 10\n");
    rig_open("--scene estrellitas-play --window 1000x600");
    assert_true(rig_pixel(179, 300) == 0 && rig_pixel(180, 300) != 0);
    assert_true(rig_pixel(500, 59) == 0 && rig_pixel(500, 60) != 0);
    rig_mouse(true, (Point){380, 300});
    rig_ticks(60);
    assert_int_equal(rig->ctx.play.match->run.status.player_x, 200);
}

TEST(a_slowed_run_is_marked_in_its_table) {
    rig_write("config.yaml", "game_speed: 60\n");
    rig_open("--scene estrellitas-play --window 390x844 --seed 2");
    assert_int_equal(app_speed(rig), 60);
    rig_wait_for("estrellitas-end", 1801);
    assert_int_equal(app_speed(rig), 100);
    assert_int_equal(saved_entry(0).speed, 60);
}

TEST(a_lost_graphics_device_recovers) {
    rig_open("--scene selva-home --window 400x300");
    const uint32_t before = rig_pixel(30, 200);
    app_handle(rig, &(SDL_Event){.type = SDL_EVENT_RENDER_DEVICE_LOST});
    assert_true(before != 0 && rig_pixel(30, 200) == before);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(each_hotkey_acts_shows_a_notice_and_is_kept),
        RIG_TEST(the_service_menu_opens_anywhere_and_pauses_play),
        RIG_TEST(reset_ends_the_run_and_reads_settings_and_mods_again),
        RIG_TEST(the_lock_takes_three_seconds_for_the_menu_and_the_way_out),
        RIG_TEST(a_cabinet_has_no_way_out_from_the_players_controls),
        RIG_TEST(in_a_cabinet_every_idle_screen_returns_to_attract_mode),
        RIG_TEST(the_lobby_shows_each_games_demo_in_turn_and_stick_drift_does_not_stop_it),
        RIG_TEST(a_handheld_is_full_screen_with_no_shader_and_pad_prompts),
        RIG_TEST(forced_4_3_and_overscan_leave_black_margins_and_the_aim_follows),
        RIG_TEST(a_slowed_run_is_marked_in_its_table),
        RIG_TEST(a_lost_graphics_device_recovers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
