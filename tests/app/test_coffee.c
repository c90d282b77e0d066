// The screens, seats and controls of Coffee Crisis.
#include "engine/assets/assets.h"
#include "games/coffee/scenes/scenes.h"
#include "support/hands.h"
#include "support/saved.h"

static const Player *player(int seat) {
    return &coffee_state(rig->ctx.play.match)->players[seat];
}

static void wait_for_play(void) {
    rig_wait_for("coffee-play", 60);
    rig_ticks(80);
}

static int walk_by_key(SDL_Scancode key, int seat) {
    const Fixed before = player(seat)->x;
    rig_tap_key(key);
    return (player(seat)->x > before) - (player(seat)->x < before);
}

TEST(each_keyboard_layout_has_the_keys_that_it_promises) {
#define KEY(name) SDL_SCANCODE_##name
    static const struct {
        const char *layout;
        int seat;
        SDL_Scancode left, right, fire[3], start;
    } layouts[] = {
        {.layout = "solo",
         .seat = 0,
         .left = KEY(LEFT),
         .right = KEY(RIGHT),
         .fire = {KEY(Q), KEY(W), KEY(E)},
         .start = KEY(RETURN)},
        {.layout = "shared",
         .seat = 0,
         .left = KEY(A),
         .right = KEY(D),
         .fire = {KEY(C), KEY(V), KEY(B)},
         .start = KEY(1)},
        {.layout = "shared",
         .seat = 1,
         .left = KEY(LEFT),
         .right = KEY(RIGHT),
         .fire = {KEY(J), KEY(K), KEY(L)},
         .start = KEY(2)},
        {.layout = "mame",
         .seat = 0,
         .left = KEY(LEFT),
         .right = KEY(RIGHT),
         .fire = {KEY(LCTRL), KEY(LALT), KEY(SPACE)},
         .start = KEY(1)},
        {.layout = "mame",
         .seat = 1,
         .left = KEY(D),
         .right = KEY(G),
         .fire = {KEY(A), KEY(S), KEY(Q)},
         .start = KEY(2)},
    };
    for (int i = 0; i < COUNT_OF(layouts); i++) {
        const int seat = layouts[i].seat;
        rig_write("config.yaml", phrase("keyboard: %s", layouts[i].layout).text);
        rig_open("--scene coffee-title --invincible");
        rig_tap_key(layouts[i].start);
        wait_for_play();
        assert_int_equal(player(1 - seat)->life, LIFE_ABSENT);
        assert_int_equal(walk_by_key(layouts[i].left, seat), -1);
        assert_int_equal(walk_by_key(layouts[i].right, seat), 1);
        for (int side = 0; side < 3; side++) {
            rig_tap_key(layouts[i].fire[side]);
            assert_int_equal(player(seat)->aim, side - 1);
            assert_int_equal(player(seat)->shots, side + 1);
            rig_ticks(15);
        }
    }
}

TEST(both_on_one_keyboard_first_shows_the_shared_keys) {
    rig_open("--scene coffee-title");
    rig_tap_key(SDL_SCANCODE_RIGHT);
    rig_tap_key(SDL_SCANCODE_RETURN);
    assert_int_equal(rig->director.pending.kind, NEXT_STAY);
    assert_string_equal(rig_scene(), "join");
    assert_string_equal(ui_find(rig_ui(), "key", 12)->item.value, "J");
    rig_settle();
    rig_tap_key(SDL_SCANCODE_RETURN);
    wait_for_play();
    assert_true(player(0)->life == LIFE_ALIVE && player(1)->life == LIFE_ALIVE);
}

TEST(pressing_2_in_a_run_shows_both_players_keys_first_and_the_saved_layout_stays) {
    rig_open("--scene coffee-play");
    wait_for_play();
    const uint32_t tick = rig->ctx.play.match->run.tick;
    rig_tap_key(SDL_SCANCODE_2);
    rig_tap_key(SDL_SCANCODE_2);
    rig_settle();
    assert_string_equal(rig_scene(), "join");
    assert_int_equal(rig->ctx.play.match->run.tick, tick);
    rig_tap_key(SDL_SCANCODE_ESCAPE);
    rig_ticks(2);
    assert_true(player(1)->life == LIFE_ABSENT && walk_by_key(SDL_SCANCODE_LEFT, 0) == -1);

    rig_tap_key(SDL_SCANCODE_2);
    rig_settle();
    rig_tap_key(SDL_SCANCODE_RETURN);
    rig_ticks(1);
    assert_true(player(1)->life == LIFE_ENTERING && walk_by_key(SDL_SCANCODE_D, 0) == 1);
    rig_tap_key(SDL_SCANCODE_ESCAPE);
    rig_press("Salir");
    rig_wait_for("coffee-title", 30);
    assert_int_equal(rig->ctx.input.layout, LAYOUT_SOLO);
    assert_null(rig_read("config.yaml"));
}

TEST(a_start_key_starts_its_player_wherever_the_focus_is) {
    for (int seat = 0; seat < PAIR; seat++) {
        rig_write("config.yaml", "keyboard: shared");
        rig_open("--scene coffee-title");
        rig_tap_key(SDL_SCANCODE_DOWN);
        assert_true(ui_has_focus(rig_ui(), "daily", 0));
        rig_tap_key(seat == 0 ? SDL_SCANCODE_1 : SDL_SCANCODE_2);
        wait_for_play();
        assert_int_equal(rig->ctx.play.match->run.options.seats, 1 << seat);
    }
}

TEST(two_identical_pads_drive_two_players_and_an_idle_one_takes_no_seat) {
    rig_open("--scene coffee-title --invincible");
    SDL_Joystick *idle = rig_plug_pad();
    SDL_Joystick *first = rig_plug_pad();
    SDL_Joystick *second = rig_plug_pad();
    rig_tap_pad(first, SDL_GAMEPAD_BUTTON_START);
    wait_for_play();
    rig_tap_pad(second, SDL_GAMEPAD_BUTTON_START);
    rig_ticks(60);
    rig_tap_pad(first, SDL_GAMEPAD_BUTTON_WEST);
    rig_tap_pad(second, SDL_GAMEPAD_BUTTON_EAST);
    assert_true(player(0)->aim == -1 && player(1)->aim == 1);

    rig_unplug_pad(idle);
    assert_string_equal(rig_scene(), "coffee-play");
    rig_unplug_pad(second);
    assert_string_equal(rig_scene(), "pause");
    second = rig_plug_pad();
    rig_settle();
    rig_tap_pad(second, SDL_GAMEPAD_BUTTON_START);
    rig_ticks(15);
    rig_tap_pad(second, SDL_GAMEPAD_BUTTON_NORTH);
    assert_true(player(0)->shots == 1 && player(1)->shots == 2 && player(1)->aim == 0);
}

TEST(thumbs_walk_and_fire_at_once_outside_the_picture) {
    static const char *const phones[] = {"390x844", "844x390", "640x360"};
    for (int i = 0; i < COUNT_OF(phones); i++) {
        rig_open(phrase("--scene coffee-play --invincible --window %s", phones[i]).text);
        rig_tap((Point){190, 190});
        wait_for_play();
        const Rect canvas = ui_place(ui_find(rig_ui(), "canvas", 0));
        const Fixed before = player(0)->x;
        assert_false(rects_overlap(canvas, rig_place("control_right-1")));
        rig_finger(SDL_EVENT_FINGER_DOWN, 1, rig_button("control_right-1"));
        rig_finger(SDL_EVENT_FINGER_DOWN, 2, rig_button("control_fire_left-1"));
        rig_ticks(30);
        assert_int_equal(player(0)->x - before, FIXED(45));
        assert_true(player(0)->shots == 3 && player(0)->aim == -1);
    }
}

TEST(the_canvas_is_scaled_by_whole_pixels_until_that_is_turned_off) {
    rig_open("--scene coffee-title --window 1100x800");
    assert_near(ui_find(rig_ui(), "canvas", 0)->space.scale, 3, 0);
    rig_tap_key(SDL_SCANCODE_F5);
    assert_near(ui_find(rig_ui(), "canvas", 0)->space.scale, 3.333, 0.001);
}

TEST(left_alone_the_title_goes_by_turns_to_a_demo_and_to_the_logo) {
    static const char *const cycle[] = {"title", "demo",  "scores", "title", "instructions",
                                        "logo",  "intro", "title",  "demo"};
    rig_open("coffee");
    for (int i = 0; i < COUNT_OF(cycle); i++) {
        const char *before = rig_scene();
        for (int ticks = 0; rig_scene() == before; ticks++) {
            assert_true(ticks < 3000);
            rig_ticks(1);
        }
        assert_string_equal(rig_scene(), phrase("coffee-%s", cycle[i]).text);
    }
    rig_ticks(100);
    rig_tap_key(SDL_SCANCODE_X);
    rig_wait_for("coffee-title", 15);
    assert_int_equal(saved_count(RECORD_ENTRY), 0);
}

TEST(there_are_six_demos_of_2000_ticks_that_start_differently) {
    rig_open("coffee");
    Match *demo = match_create(rig->ctx.game);
    unsigned seats = 0;
    unsigned stages = 0;
    unsigned coffees = 0;
    for (int i = 0; i < assets_count(rig->ctx.assets, ASSET_DEMO, "coffee"); i++) {
        match_start_demo(demo, &rig->ctx, MATCH_DEMO, i);
        assert_int_equal(demo->replay.ticks, 2000);
        seats |= 1U << demo->run.options.seats;
        stages += !(stages & 256U << demo->run.options.stage);
        stages |= 256U << demo->run.options.stage;
        coffees |= 1U << demo->run.options.shields;
    }
    match_destroy(demo);
    assert_true(seats == 0xe && coffees == 7 && stages % 256 >= 6);
}

TEST(options_wait_for_the_next_run_and_are_kept) {
    rig_open("--scene coffee-options");
    rig_tap_key(SDL_SCANCODE_RIGHT);
    rig_tap_key(SDL_SCANCODE_DOWN);
    rig_tap_key(SDL_SCANCODE_LEFT);
    rig_open("--scene coffee-play");
    const ScoreTable table = play_current_table(&rig->ctx);
    assert_string_equal(table.difficulty, "hard");
    assert_string_equal(table.preset, "classic");
    assert_int_equal(coffee_height(coffee_tuning(rig->ctx.play.match)), 256);
}

TEST(fire_held_at_game_over_enters_no_name_and_dismisses_nothing) {
    rig_open("--scene coffee-play --seed 1");
    rig_key(SDL_SCANCODE_W, true);
    rig_wait_for("coffee-results", 20000);
    rig_ticks(600);
    const SeatNaming *naming = &rig->ctx.naming->seats[0];
    assert_string_equal(rig_scene(), "coffee-results");
    assert_true(naming->open && naming->entry.text[0] == '\0');
    assert_int_equal(rig_entry_count(), 1); // Saved before it is named.
}

TEST(by_touch_a_player_continues_and_is_given_the_keyboard_for_a_name) {
    rig_open("--scene coffee-play --seed 1 --window 390x844");
    rig_finger(SDL_EVENT_FINGER_DOWN, 1, (Point){295, 610});
    while (player(0)->life != LIFE_CONTINUE) {
        rig_ticks(1);
    }
    rig_ticks(1);
    rig_press("Continuar");
    assert_int_equal(player(0)->life, LIFE_ENTERING);
    rig_wait_for("name", 20000);
    rig_settle();
    rig_press("Z");
    rig_press("✓");
    assert_int_equal(rig_entry_count(), 2);
    assert_true(rig_entry(0)->name[0] == 'Z' && rig_entry(1)->name[0] == 'Z');
}

TEST(finishing_rolls_the_credits_and_a_cheated_run_enters_no_table) {
    rig_open("coffee --stage 10 --invincible --seed 1");
    rig_seat_bots(BOT_EXPERT);
    rig_wait_for("coffee-results", 20000);
    rig_wait_for("coffee-credits", 1000);
    rig_wait_for("coffee-scores", 2000);
    assert_int_equal(rig_entry_count(), 0);
}

TEST(autoplay_loops_a_demos_input) {
    rig_open("coffee --autoplay --invincible");
    rig_ticks(2100);
    const int shots = player(0)->shots;
    rig_ticks(1000);
    assert_true(shots > 0 && player(0)->shots > shots);
}

TEST(a_bad_stage_or_formation_is_refused_with_file_line_and_cause) {
    rig_write("mods/coffee/formations.yaml",
              "formations:\n  - name: a\n    balloons:\n      - {size: 5, x: 9}\n");
    rig_open("--scene coffee-play");
    assert_contains(rig_log(),
                    "formations.yaml:4: 'size' must be a whole number from 1 to 4, not '5'");
    rig_write("mods/coffee/formations.yaml", "");
    rig_write("mods/coffee/stages.yaml", "stages:\n- &s {power: 5, pool: [gaint]}\n- *s\n- *s\n- "
                                         "*s\n- *s\n- *s\n- *s\n- *s\n- *s\n- *s\n");
    rig_open("--scene coffee-play");
    assert_contains(
        rig_log(),
        "stages.yaml:2: 'formation' must be the name of one of the formations, not 'gaint'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(each_keyboard_layout_has_the_keys_that_it_promises),
        RIG_TEST(both_on_one_keyboard_first_shows_the_shared_keys),
        RIG_TEST(pressing_2_in_a_run_shows_both_players_keys_first_and_the_saved_layout_stays),
        RIG_TEST(a_start_key_starts_its_player_wherever_the_focus_is),
        RIG_TEST(two_identical_pads_drive_two_players_and_an_idle_one_takes_no_seat),
        RIG_TEST(thumbs_walk_and_fire_at_once_outside_the_picture),
        RIG_TEST(the_canvas_is_scaled_by_whole_pixels_until_that_is_turned_off),
        RIG_TEST(left_alone_the_title_goes_by_turns_to_a_demo_and_to_the_logo),
        RIG_TEST(there_are_six_demos_of_2000_ticks_that_start_differently),
        RIG_TEST(options_wait_for_the_next_run_and_are_kept),
        RIG_TEST(fire_held_at_game_over_enters_no_name_and_dismisses_nothing),
        RIG_TEST(by_touch_a_player_continues_and_is_given_the_keyboard_for_a_name),
        RIG_TEST(finishing_rolls_the_credits_and_a_cheated_run_enters_no_table),
        RIG_TEST(autoplay_loops_a_demos_input),
        RIG_TEST(a_bad_stage_or_formation_is_refused_with_file_line_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
