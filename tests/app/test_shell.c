// The way in, the way out and the pause menu, with each kind of device.
#include "engine/assets/assets.h"
#include "support/rig.h"

static const Run *run(void) {
    return &rig->ctx.play.match->run;
}

TEST(start_up_goes_from_preload_through_the_logo_to_the_lobby) {
    rig_open("");
    rig_wait_for("logo", 600);
    assert_int_equal(rig->ctx.assets->preloaded, rig->ctx.assets->count);
    rig_tap_key(SDL_SCANCODE_X);
    rig_wait_for("lobby", 15);
    assert_string_equal(rig_log(), "");
}

TEST(each_cabinet_opens_its_game_and_escape_leads_back_and_out) {
    rig_open("--scene lobby");
    for (const Game *const *game = registry_games; *game; game++) {
        rig_tap_key(SDL_SCANCODE_RETURN);
        rig_wait_for((*game)->scenes[0]->name, 30);
        if ((*game)->scenes[0] != (*game)->menu) {
            rig_tap_key(SDL_SCANCODE_ESCAPE);
            rig_wait_for((*game)->menu->name, 60);
        }
        rig_settle();
        rig_tap_key(SDL_SCANCODE_ESCAPE);
        rig_wait_for("lobby", 30);
        rig_tap_key(SDL_SCANCODE_RIGHT);
    }
    rig_tap_key(SDL_SCANCODE_ESCAPE);
    assert_string_equal(rig_scene(), "quit");
    rig_settle();
    rig_tap_key(SDL_SCANCODE_RIGHT);
    assert_false(rig->director.quit);
    rig_tap_key(SDL_SCANCODE_RETURN);
    assert_true(rig->director.quit);
}

TEST(pause_stops_the_rules_and_can_restart_or_leave) {
    rig_open("--scene estrellitas-play");
    rig_ticks(99);
    rig_tap_key(SDL_SCANCODE_P);
    rig_ticks(50);
    assert_string_equal(rig_scene(), "pause");
    assert_int_equal(run()->tick, 100);
    rig_tap_key(SDL_SCANCODE_ESCAPE);
    rig_ticks(5);
    assert_int_equal(run()->tick, 105);

    rig_press("⏸");
    rig_press("Reiniciar");
    rig_wait_for("estrellitas-play", 30);
    assert_between(run()->tick, 1, 5);
    rig_tap_key(SDL_SCANCODE_ESCAPE);
    rig_press("Salir");
    rig_wait_for("estrellitas-start", 30);
}

TEST(losing_focus_releases_keys_and_pauses) {
    rig_open("--scene estrellitas-play");
    rig_key(SDL_SCANCODE_LEFT, true);
    rig_ticks(3);
    app_handle(rig, &(SDL_Event){.type = SDL_EVENT_WINDOW_FOCUS_LOST});
    rig_ticks(1);
    assert_string_equal(rig_scene(), "pause");
    const int x = run()->status.player_x;
    rig_tap_key(SDL_SCANCODE_P);
    rig_ticks(20);
    assert_int_equal(run()->status.player_x, x);
}

TEST(an_interruption_at_any_moment_of_the_curtain_pauses_the_round) {
    for (int delay = 0; delay < 45; delay += 4) {
        rig_open("selva --lazy --window 360x640");
        rig_settle();
        rig_tap_key(SDL_SCANCODE_RETURN);
        rig_ticks(delay);
        if (delay % 8) {
            rig_resize(640, 360);
        } else {
            app_handle(rig, &(SDL_Event){.type = SDL_EVENT_WINDOW_FOCUS_LOST});
        }
        rig_wait_for("pause", 60);
        rig_settle();
        rig_tap_key(SDL_SCANCODE_P);
        rig_ticks(60);
        assert_string_equal(rig_scene(), "selva-play");
    }
}

TEST(a_pad_alone_plays_and_unplugging_it_pauses) {
    rig_open("estrellitas --window 800x600");
    SDL_Joystick *pad = rig_plug_pad();
    rig_tap_pad(pad, SDL_GAMEPAD_BUTTON_SOUTH);
    assert_string_equal(rig_scene(), "estrellitas-play");
    SDL_SetJoystickVirtualAxis(pad, SDL_GAMEPAD_AXIS_LEFTX, 6000); // Drift.
    rig_ticks(20);
    assert_int_equal(run()->status.player_x, 400);
    SDL_SetJoystickVirtualAxis(pad, SDL_GAMEPAD_AXIS_LEFTX, 30000);
    rig_ticks(60);
    assert_int_equal(run()->status.player_x, 800 - 52);
    SDL_SetJoystickVirtualAxis(pad, SDL_GAMEPAD_AXIS_LEFTX, 0);
    rig_tap_pad(pad, SDL_GAMEPAD_BUTTON_DPAD_LEFT);
    assert_true(run()->status.player_x < 800 - 52);

    rig_tap_pad(pad, SDL_GAMEPAD_BUTTON_START);
    assert_string_equal(rig_scene(), "pause");
    rig_settle();
    rig_tap_pad(pad, SDL_GAMEPAD_BUTTON_START);
    assert_string_equal(rig_scene(), "estrellitas-play");
    rig_unplug_pad(pad);
    assert_string_equal(rig_scene(), "pause");
    assert_contains(rig->ctx.notices->message.text, "desconectado");
}

TEST(a_button_acts_on_release_and_not_if_the_finger_slid_off) {
    rig_open("estrellitas");
    const Point button = rig_button("Jugar ahora");
    rig_finger(SDL_EVENT_FINGER_DOWN, 1, button);
    rig_ticks(2);
    rig_finger(SDL_EVENT_FINGER_UP, 1, (Point){5, 700});
    rig_ticks(2);
    rig_finger(SDL_EVENT_FINGER_DOWN, 1, button);
    rig_finger(SDL_EVENT_FINGER_CANCELED, 1, button);
    rig_ticks(2);
    assert_string_equal(rig_scene(), "estrellitas-start");
    rig_mouse(true, button);
    rig_mouse(false, button);
    rig_ticks(1);
    assert_string_equal(rig_scene(), "estrellitas-play");
}

static void check_keys(const char *group, const char *code) {
    Assets *assets = rig->ctx.assets;
    const YamlNode *spanish = assets_language(assets, phrase("%s/es", group).text);
    const YamlNode *other = assets_language(assets, phrase("%s/%s", group, code).text);
    assert_non_null(other);
    const YamlNode *mirror = other->first;
    for (const YamlNode *string = spanish->first; string;
         string = string->next, mirror = mirror->next) {
        assert_non_null(mirror);
        assert_string_equal(mirror->key, string->key);
        assert_int_equal(mirror->kind, string->kind);
    }
    assert_null(mirror);
}

TEST(every_language_has_every_string_and_a_missing_one_falls_back) {
    rig_write("mods/shell/lang/gl.yaml", "language: Galego\n");
    rig_open("--lang gl");
    assert_string_equal(tr(&rig->ctx, "shell.language"), "Galego");
    assert_string_equal(tr(&rig->ctx, "shell.resume"), "Continuar");
    for (const char *const *group = registry_data_groups; *group; group++) {
        check_keys(*group, "en");
        check_keys(*group, "ca");
    }
    assert_contains(lang_count(&rig->ctx.lang, "estrellitas.result", 1).text, "1 estrellita.");
    assert_contains(lang_count(&rig->ctx.lang, "estrellitas.result", 0).text, "0 estrellitas.");
}

TEST(a_games_first_screen_has_the_service_menu_and_the_language_switch) {
    for (const Game *const *game = registry_games; *game; game++) {
        rig_write("config.yaml", "");
        rig_open(phrase("%s --window 360x640", (*game)->rules->id).text);
        rig_press("🌐");
        assert_string_equal(rig->ctx.lang.code, "ca");
        rig_press("⚙");
        assert_string_equal(rig_scene(), "service");
    }
}

static void wait_for_a_round(void) {
    rig_wait_for(rig->ctx.game->play->name, 90);
    assert_string_equal(rig->ctx.lang.code, "es");
}

TEST(a_mouse_that_has_crossed_the_toolbar_leaves_enter_to_start_the_game) {
    for (const Game *const *game = registry_games; *game; game++) {
        rig_open(phrase("--scene %s --lazy --window 640x480", (*game)->menu->name).text);
        rig_settle();
        const Point globe = rig_button("🌐");
        for (int below = 0; below <= 40; below += 40) {
            app_handle(rig, &(SDL_Event){.motion = {.type = SDL_EVENT_MOUSE_MOTION,
                                                    .x = globe.x,
                                                    .y = globe.y + (float)below,
                                                    .yrel = 40}});
            rig_ticks(1);
        }
        rig_tap_key(SDL_SCANCODE_RETURN);
        wait_for_a_round();
    }
}

TEST(a_pads_start_starts_every_game_wherever_the_focus_is) {
    for (const Game *const *game = registry_games; *game; game++) {
        rig_open(phrase("--scene %s --lazy --window 640x480", (*game)->menu->name).text);
        SDL_Joystick *pad = rig_plug_pad();
        rig_settle();
        rig_tap_pad(pad, SDL_GAMEPAD_BUTTON_DPAD_UP);
        assert_int_not_equal(rig->ctx.ui->focus, 0);
        rig_tap_pad(pad, SDL_GAMEPAD_BUTTON_START);
        wait_for_a_round();
        rig_unplug_pad(pad);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(start_up_goes_from_preload_through_the_logo_to_the_lobby),
        RIG_TEST(each_cabinet_opens_its_game_and_escape_leads_back_and_out),
        RIG_TEST(pause_stops_the_rules_and_can_restart_or_leave),
        RIG_TEST(losing_focus_releases_keys_and_pauses),
        RIG_TEST(an_interruption_at_any_moment_of_the_curtain_pauses_the_round),
        RIG_TEST(a_pad_alone_plays_and_unplugging_it_pauses),
        RIG_TEST(a_button_acts_on_release_and_not_if_the_finger_slid_off),
        RIG_TEST(every_language_has_every_string_and_a_missing_one_falls_back),
        RIG_TEST(a_games_first_screen_has_the_service_menu_and_the_language_switch),
        RIG_TEST(a_mouse_that_has_crossed_the_toolbar_leaves_enter_to_start_the_game),
        RIG_TEST(a_pads_start_starts_every_game_wherever_the_focus_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
