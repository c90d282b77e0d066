// The lock: what it guards, what it leaves free, and what counts as a hold.
#include "engine/motion.h"
#include "shell/play/prompts.h"
#include "support/family.h"
#include "support/hands.h"
#include "support/saved.h"

enum { SECOND = TICKS_PER_SECOND };

#define LOCKED "lock: true\nselva: {difficulty: peques}\n"

static void hold_bar(int ticks) {
    rig_settle();
    const Point at = rig_button("hold_here");
    rig_finger(SDL_EVENT_FINGER_DOWN, 1, at);
    rig_ticks(ticks);
    rig_finger(SDL_EVENT_FINGER_UP, 1, at);
    rig_ticks(1);
}

TEST(a_setting_on_any_screen_changes_only_after_a_hold) {
    static const char *const changes[][3] = {
        {"selva-options", "Peques", "difficulty: 3"},
        {"selva-options", "+", "difficulty: 3"},
        {"selva-home", "🌐", "language: \"ca\""},
        {"coffee-options", "keyboard", "keyboard: mame"},
    };
    for (int i = 0; i < COUNT_OF(changes); i++) {
        rig_write("config.yaml", LOCKED);
        rig_open(phrase("--scene %s --window 800x600", changes[i][0]).text);
        rig_settle();
        const Point button = rig_button(changes[i][1]);
        rig_mouse(true, button);
        rig_mouse(false, button);
        rig_settle();
        assert_string_equal(rig_scene(), "unlock");
        assert_string_equal(rig_read("config.yaml"), LOCKED);
        assert_string_equal(rig->ctx.lang.code, "es");
        hold_bar(3 * SECOND + 2);
        assert_string_equal(rig_scene(), changes[i][0]);
        assert_contains(rig_read("config.yaml"), changes[i][2]);
    }
}

TEST(the_lock_closes_again_by_itself_and_mute_is_always_free) {
    rig_write("config.yaml", LOCKED);
    rig_open("--scene selva-options --window 800x600");
    rig_tap((Point){768, 32});
    assert_contains(rig_read("config.yaml"), "sound: false");
    rig_press("Peques");
    hold_bar(3 * SECOND + 2);
    rig_press("+");
    assert_contains(rig_read("config.yaml"), "difficulty: 4");
    rig_ticks(9 * SECOND);
    rig_press("+");
    assert_string_equal(rig_scene(), "unlock");
}

TEST(drumming_two_fingers_at_once_and_a_wandering_finger_are_no_hold) {
    rig_write("config.yaml", LOCKED);
    for (int way = 0; way < 4; way++) {
        rig_open("--scene lobby --window 800x600");
        rig_press("⚙");
        rig_finger(SDL_EVENT_FINGER_DOWN, 1, (Point){300, 400});
        for (int beat = 0; beat < 16; beat++) {
            const int finger = 2 - beat % 2;
            const SDL_Scancode keys[] = {SDL_SCANCODE_RETURN, SDL_SCANCODE_SPACE};
            if (way == 0 || (way == 1 && beat == 0)) {
                rig_finger(SDL_EVENT_FINGER_DOWN, finger, (Point){300, 400});
            }
            if (way == 0 || way == 3) {
                rig_finger(SDL_EVENT_FINGER_UP, 3 - finger, (Point){300, 400});
            }
            if (way == 2) {
                rig_finger(SDL_EVENT_FINGER_MOTION, 1, (Point){300 + 10 * (float)beat, 400});
            }
            if (way == 3) {
                rig_key(keys[beat % 2], true);
                rig_key(keys[1 - beat % 2], false);
            }
            rig_ticks(15);
            assert_string_not_equal(rig_scene(), "service");
        }
    }
}

TEST(a_locked_arcade_stays_in_the_game_that_it_was_opened_on) {
    rig_open("--cabinet selva");
    rig_tap_key(SDL_SCANCODE_ESCAPE);
    rig_ticks(SECOND);
    assert_string_equal(rig_scene(), "selva-home");
    app_handle(rig, &(SDL_Event){.drop = {.type = SDL_EVENT_DROP_FILE,
                                          .data = SAMPLES "/v1/coffee.replay"}});
    rig_ticks(SECOND);
    assert_string_equal(rig_scene(), "selva-home");

    rig_key(SDL_SCANCODE_F12, true);
    rig_wait_for("service", 4 * SECOND);
    rig_key(SDL_SCANCODE_F12, false);
    hands_take(DEVICE_KEYBOARD);
    hands_choose("Sistema");
    hands_choose("Reiniciar");
    rig_wait_for("selva-home", 10 * SECOND);
}

TEST(under_the_lock_no_link_or_challenge_turns_peques_off) {
    rig_write("config.yaml", LOCKED);
    static const char *const flags[] = {"--difficulty 5", "--challenge --seed 7"};
    for (int i = 0; i < COUNT_OF(flags); i++) {
        rig_open(phrase("--scene selva-play %s", flags[i]).text);
        const Run *run = &rig->ctx.play.match->run;
        assert_string_equal(run->rules->difficulties[run->options.difficulty], "peques");
    }
}

TEST(on_a_cabinet_a_visitors_language_is_not_saved_and_ends_with_attract_mode) {
    rig_write("config.yaml", "language: en\n");
    rig_open("--cabinet --scene lobby");
    rig_press("🌐");
    assert_string_equal(rig->ctx.lang.code, "es");
    rig_press("🔊");
    assert_contains(rig_read("config.yaml"), "language: en");
    rig_wait_for("attract", 32 * SECOND);
    assert_string_equal(rig->ctx.lang.code, "en");
}

static unsigned buttons_of(SDL_Scancode key, int seat) {
    rig_tap_key(key);
    return rig->ctx.input.held.buttons[seat];
}

TEST(a_new_cabinet_takes_an_encoders_keys_as_well_as_a_keyboards) {
    rig_open("--cabinet --scene lobby");
    rig_tap_key(SDL_SCANCODE_LCTRL);
    rig_wait_for("coffee-intro", 30);
    rig_settle();
    rig_tap_key(SDL_SCANCODE_LALT);
    rig_wait_for("coffee-title", 60);
    rig_settle();
    assert_string_equal(prompt_for(&rig->ctx, 0, CONTROL_START).text, "1");
    rig_tap_key(SDL_SCANCODE_1);
    rig_wait_for("coffee-play", 60);
    assert_int_equal(buttons_of(SDL_SCANCODE_Q, 0), BUTTON_FIRE_LEFT);
    assert_int_equal(buttons_of(SDL_SCANCODE_RETURN, 0), BUTTON_START);
    assert_int_equal(buttons_of(SDL_SCANCODE_LCTRL, 0), BUTTON_FIRE_LEFT);
    assert_int_equal(buttons_of(SDL_SCANCODE_LALT, 0), BUTTON_FIRE);
    assert_int_equal(buttons_of(SDL_SCANCODE_SPACE, 0), BUTTON_FIRE_RIGHT);
    rig_tap_key(SDL_SCANCODE_2);
    rig_settle();
    rig_tap_key(SDL_SCANCODE_LCTRL);
    assert_int_equal(buttons_of(SDL_SCANCODE_G, 1), BUTTON_RIGHT);
    assert_int_equal(buttons_of(SDL_SCANCODE_LEFT, 0), BUTTON_LEFT);
    assert_null(rig_read("config.yaml"));
}

TEST(in_the_mame_layout_ctrl_and_alt_confirm) {
    rig_write("config.yaml", "keyboard: mame\n");
    static const SDL_Scancode keys[] = {SDL_SCANCODE_LCTRL, SDL_SCANCODE_LALT};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        rig_open("estrellitas");
        rig_tap_key(keys[i]);
        assert_string_equal(rig_scene(), "estrellitas-play");
    }
}

TEST(a_lock_that_another_copy_turns_on_holds_here_too) {
    rig_open("selva");
    rig_write("config.yaml", "lock: true\n");
    app_handle(rig, &(SDL_Event){.type = SDL_EVENT_WINDOW_FOCUS_GAINED});
    rig_press("⚙");
    assert_string_equal(rig_scene(), "unlock");
}

TEST(the_finger_that_opens_the_lock_does_not_drag_the_slider_beneath) {
    rig_write("config.yaml", "lock: true\nmaster_volume: 50\n");
    rig_open("--scene selva-options --window 390x750");
    rig_settle();
    const Point quiet_end = {rig_place("volume").x + 2, rig_button("volume").y};
    rig_finger(SDL_EVENT_FINGER_DOWN, 1, quiet_end);
    rig_wait_for("unlock", 2);
    rig_finger(SDL_EVENT_FINGER_UP, 1, quiet_end);
    rig_settle();
    hold_bar(4 * SECOND);
    assert_int_equal(rig->ctx.settings->now.master_volume, 0);
}

TEST(a_thumb_that_was_already_resting_is_no_hold_and_does_not_spoil_one) {
    rig_write("config.yaml", LOCKED);
    rig_open("--scene lobby --window 800x600");
    rig_finger(SDL_EVENT_FINGER_DOWN, 2, (Point){2, 300});
    rig_press("⚙");
    rig_ticks(4 * SECOND);
    assert_string_equal(rig_scene(), "unlock");
    hold_bar(3 * SECOND + 2);
    assert_string_equal(rig_scene(), "service");
}

TEST(escape_cancels_the_hold_however_long_it_is_down) {
    rig_open("--cabinet selva");
    rig_tap_key(SDL_SCANCODE_F12);
    rig_wait_for("unlock", 2);
    rig_key(SDL_SCANCODE_ESCAPE, true);
    rig_ticks(5 * SECOND);
    assert_string_equal(rig_scene(), "selva-home");
}

static void lock_in_selva(void) {
    rig_open("--scene lobby --lazy --window 800x600");
    family_add("Ana", (Assistance){0});
    family_add("Noa", (Assistance){.assists = ASSIST_PEQUES});
    rig_press("selva");
    rig_wait_for("selva-home", SECOND);
    rig_press("service");
    rig_press("Sistema");
    rig_press("lock");
    rig_press("close");
    rig_press("close");
}

TEST(the_game_that_it_was_locked_in_is_left_only_by_the_hold_even_after_a_restart) {
    lock_in_selva();
    rig_press("lobby");
    assert_string_equal(rig_scene(), "unlock");
    rig_open("--lazy --window 800x600");
    rig_wait_for("selva-home", 5 * SECOND);
    rig_finger(SDL_EVENT_FINGER_DOWN, 2, (Point){4, 590});
    rig_press("lobby");
    rig_ticks(4 * SECOND);
    assert_string_equal(rig_scene(), "unlock");
    hold_bar(3 * SECOND + 2);
    rig_wait_for("lobby", SECOND);
    rig_open("--lazy");
    rig_wait_for("lobby", 10 * SECOND);
}

// Every other tap is on a control. The resting thumb moves now and then, along the edge.
static void monkey_about(Rng *rng) {
    for (int i = 0; i < 500; i++) {
        const UiNode *node = &rig_ui()->nodes[rng_below(rng, int_max(1, rig_ui()->count))];
        const Point anywhere = {random_between(rng, 0, 800), random_between(rng, 0, 600)};
        if (i % 40 == 0) {
            rig_finger(SDL_EVENT_FINGER_UP, 2, (Point){0});
            rig_finger(SDL_EVENT_FINGER_DOWN, 2, (Point){i % 80 ? 3 : 797, anywhere.y});
        }
        rig_tap(i % 2 && rig_ui()->count ? rect_centre(ui_place(node)) : anywhere);
        rig_ticks(i % 16 == 0 ? 4 * SECOND : rng_between(rng, 5, 45));
        assert_true(rig->ctx.lock->open_ticks == 0 && !rig->ctx.lock->open_for);
    }
}

TEST(a_monkey_with_a_resting_thumb_changes_nothing) {
    static const char *const starts[] = {"", "estrellitas", "--scene lobby"};
    lock_in_selva();
    const PlayerRecord before = players_current(rig->ctx.players);
    for (int i = 0; i < COUNT_OF(starts); i++) {
        Rng rng = rng_seeded((uint32_t)i, RNG_BOT);
        rig_remove("suspended");
        rig_write("config.yaml", phrase("lock: true\nplayer: \"%s\"\nlocked_in: \"%s\"\n",
                                        before.player, i == 0 ? "selva" : "")
                                     .text);
        rig_open(phrase("%s --lazy --window 800x600", starts[i]).text);
        const Options options = rig->ctx.settings->now;
        monkey_about(&rng);
        Options after = rig->ctx.settings->now;
        after.sound = options.sound;
        assert_memory_equal(&after, &options, sizeof options);
        const PlayerRecord player = players_current(rig->ctx.players);
        assert_int_equal(record_compare(RECORD_PLAYER, &player, &before), 0);
        assert_false(roster_has_earnings(&rig->ctx.records->all, family_find("Ana").player));
        assert_true(i == 2 || rig->ctx.game == registry_game(i ? "estrellitas" : "selva"));
        rig_close();
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_game_that_it_was_locked_in_is_left_only_by_the_hold_even_after_a_restart),
        RIG_TEST(a_monkey_with_a_resting_thumb_changes_nothing),
        RIG_TEST(a_setting_on_any_screen_changes_only_after_a_hold),
        RIG_TEST(the_lock_closes_again_by_itself_and_mute_is_always_free),
        RIG_TEST(drumming_two_fingers_at_once_and_a_wandering_finger_are_no_hold),
        RIG_TEST(a_locked_arcade_stays_in_the_game_that_it_was_opened_on),
        RIG_TEST(under_the_lock_no_link_or_challenge_turns_peques_off),
        RIG_TEST(on_a_cabinet_a_visitors_language_is_not_saved_and_ends_with_attract_mode),
        RIG_TEST(a_new_cabinet_takes_an_encoders_keys_as_well_as_a_keyboards),
        RIG_TEST(in_the_mame_layout_ctrl_and_alt_confirm),
        RIG_TEST(a_lock_that_another_copy_turns_on_holds_here_too),
        RIG_TEST(the_finger_that_opens_the_lock_does_not_drag_the_slider_beneath),
        RIG_TEST(a_thumb_that_was_already_resting_is_no_hold_and_does_not_spoil_one),
        RIG_TEST(escape_cancels_the_hold_however_long_it_is_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
