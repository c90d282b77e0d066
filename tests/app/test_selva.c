// The screens and controls of Guardián de la Selva.
#include "games/selva/scenes/scenes.h"
#include "support/saved.h"

static const Selva *game(void) {
    return selva_state(rig->ctx.play.match);
}

static Point last_shot(void) {
    const Shot *shot = &game()->shots[game()->shot_count - 1];
    return (Point){fixed_to_float(shot->x), fixed_to_float(shot->y)};
}

TEST(a_click_or_a_tap_within_one_frame_fires_one_shot_where_it_landed) {
    rig_open("--scene selva-play --window 400x800"); // The field is at half size, 220 from the top.
    rig_mouse(true, (Point){100, 300});
    rig_mouse(false, (Point){300, 500});
    rig_ticks(3);
    assert_int_equal(game()->fired, 1);
    assert_true(last_shot().x == 200 && last_shot().y == 160);
    rig_tap((Point){350, 420});
    rig_ticks(3);
    assert_int_equal(game()->fired, 2);
    assert_true(last_shot().x == 700 && last_shot().y == 400);
    rig_tap(rig_button("🔊"));
    assert_int_equal(game()->fired, 2);
}

TEST(keys_and_a_stick_steer_the_sight_and_fire) {
    rig_open("--scene selva-play");
    rig_key(SDL_SCANCODE_LEFT, true);
    rig_key(SDL_SCANCODE_UP, true);
    rig_ticks(90);
    rig_key(SDL_SCANCODE_LEFT, false);
    rig_key(SDL_SCANCODE_UP, false);
    rig_tap_key(SDL_SCANCODE_SPACE);
    assert_true(game()->fired == 1 && last_shot().x == 0 && last_shot().y == 0);

    SDL_Joystick *pad = rig_plug_pad();
    SDL_SetJoystickVirtualAxis(pad, SDL_GAMEPAD_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX);
    rig_ticks(20);
    SDL_SetJoystickVirtualAxis(pad, SDL_GAMEPAD_AXIS_LEFTX, 0);
    rig_tap_pad(pad, SDL_GAMEPAD_BUTTON_SOUTH);
    assert_true(game()->fired == 2 && last_shot().x == 300 && last_shot().y == 0);
}

TEST(every_screen_but_home_leads_back_to_it) {
    static const char *const ways[][2] = {{"Comenzar", "selva-play"},
                                          {"Opciones", "selva-options"},
                                          {"Instrucciones", "selva-help"},
                                          {"Créditos", "selva-credits"}};
    rig_open("selva");
    for (int i = 0; i < COUNT_OF(ways); i++) {
        rig_press(ways[i][0]);
        rig_wait_for(ways[i][1], 30);
        rig_press("Volver al Inicio");
        if (rig->ctx.play.running) { // One stray shot must not end the round.
            assert_string_equal(rig_scene(), "leave");
            rig_press("Salir");
        }
        rig_wait_for("selva-home", 30);
    }
}

TEST(difficulty_goes_from_1_to_5_with_plus_on_the_left_and_peques_is_a_switch) {
    rig_open("--scene selva-options");
    const GameSettings *settings = settings_of(rig->ctx.settings, rig->ctx.game);
    assert_true(rig_button("+").x < rig_button("−").x);
    for (int i = 0; i < 4; i++) {
        rig_tap(rig_button("+"));
    }
    assert_int_equal(settings->difficulty, 4);
    rig_tap(rig_button("Peques"));
    assert_int_equal(players_current(rig->ctx.players).help.assists, ASSIST_PEQUES);
    rig_tap(rig_button("Peques"));
    for (int i = 3; i > -3; i--) {
        rig_tap(rig_button("−"));
        assert_int_equal(settings->difficulty, int_max(i, 0));
    }
}

TEST(a_lost_life_leaves_a_skull_and_a_gained_one_adds_a_heart) {
    rig_open("--scene selva-play --seed 1");
    const SelvaView *view = rig->ctx.play.match->view;
    while (game()->lives == 3) {
        rig_ticks(1);
    }
    Selva *rules = (Selva *)game();
    rules->animals[0] = (Animal){.kind = RARE, .size = FIXED_ONE, .x = FIXED(400), .y = FIXED(360)};
    rig_tap_key(SDL_SCANCODE_SPACE);
    while (game()->lives >= 2 && game()->appeared[OWL] < 9) {
        rig_ticks(1);
    }
    static const bool skulls[] = {false, true, true, true};
    assert_int_equal(view->slot_count, 4);
    for (int i = 0; i < 4; i++) {
        assert_int_equal(view->slots[i].skull, skulls[i]);
    }
}

TEST(a_round_enters_its_table_unless_it_is_peques_and_can_be_played_again) {
    rig_open("--scene selva-play --seed 1 --difficulty peques");
    rig_wait_for("selva-end", 4000);
    assert_int_equal(rig_entry_count(), 0);
    rig_open("--scene selva-play --seed 1 --difficulty 2");
    rig_wait_for("selva-end", 4000);
    assert_string_equal(rig_entry(0)->table.difficulty, "2");
    rig_tap(rig_button("Jugar de Nuevo")); // Too soon: it may have been meant for an owl.
    assert_int_equal(rig->director.pending.kind, NEXT_STAY);
    rig_ticks(60);
    rig_tap(rig_button("Jugar de Nuevo"));
    rig_wait_for("selva-play", 30);
    assert_int_equal(game()->lives, 3);
}

TEST(the_repository_link_shows_once_it_is_filled_in) {
    rig_open("--scene selva-credits");
    const int without = rig->ctx.ui->count;
    rig_write("mods/selva/credits.yaml", "repository: file:///bin/sh\n");
    rig_open("--scene selva-credits");
    assert_int_equal(rig->ctx.ui->count, without);
    rig_write("mods/selva/credits.yaml", "repository: https://example.invalid/recreativa\n");
    rig_open("--scene selva-credits");
    assert_int_equal(rig->ctx.ui->count, without + 1);
    assert_string_equal(selva_read_credits(&rig->ctx).author, "Recreativa");
}

TEST(turning_peques_off_in_a_later_visit_brings_back_the_difficulty) {
    rig_write("config.yaml", "selva: {difficulty: 5}\n");
    for (int visit = 0; visit < 2; visit++) {
        rig_open("--scene selva-options");
        rig_press("Peques");
    }
    assert_int_equal(settings_of(rig->ctx.settings, rig->ctx.game)->difficulty, 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_click_or_a_tap_within_one_frame_fires_one_shot_where_it_landed),
        RIG_TEST(keys_and_a_stick_steer_the_sight_and_fire),
        RIG_TEST(every_screen_but_home_leads_back_to_it),
        RIG_TEST(difficulty_goes_from_1_to_5_with_plus_on_the_left_and_peques_is_a_switch),
        RIG_TEST(a_lost_life_leaves_a_skull_and_a_gained_one_adds_a_heart),
        RIG_TEST(a_round_enters_its_table_unless_it_is_peques_and_can_be_played_again),
        RIG_TEST(the_repository_link_shows_once_it_is_filled_in),
        RIG_TEST(turning_peques_off_in_a_later_visit_brings_back_the_difficulty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
