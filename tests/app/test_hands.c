// What real hands do: double taps, keys still held, drags, and a phone turned.
#include "games/estrellitas/view/view.h"
#include "support/hands.h"
#include "support/saved.h"

#define ONE_SCORE "scores: [{game: selva, difficulty: 3, score: 50}]"

static Rect dialog_place(void) {
    return ui_place(&rig_ui()->nodes[0]);
}

TEST(no_double_tap_however_slow_clears_the_scores) {
    static const char *const sizes[] = {"390x844", "844x390", "320x240", "1280x720"};
    rig_write("scores.yaml", ONE_SCORE);
    for (int size = 0; size < COUNT_OF(sizes); size++) {
        rig_open(phrase("--scene service-system --lazy --window %s", sizes[size]).text);
        hands_take(DEVICE_TOUCH);
        hands_choose("Borrar");
        for (int place = 0; place < 60; place++) {
            director_close_from(&rig->director, &rig->ctx, rig->director.layers[2].type);
            rig_settle();
            const Rect row = rig_place("clear_scores");
            const Point at = {row.x + row.w * (float)(1 + 2 * (place % 10)) / 20,
                              row.y + row.h * (float)(1 + 2 * (place / 10 % 3)) / 6};
            rig_tap(at);
            rig_ticks(place < 30 ? 6 : 40);
            assert_string_equal(rig_scene(), "service-clear");
            rig_tap(at);
            rig_ticks(2);
            assert_int_equal(rig_entry_count(), 1);
        }
    }
}

TEST(the_second_half_of_a_double_tap_does_nothing_on_the_next_screen) {
    rig_open("--scene service --window 390x844");
    hands_take(DEVICE_TOUCH);
    hands_choose("Audio");
    rig_settle();
    const Point cross = rig_button("✖");
    for (int tap = 0; tap < 2; tap++) {
        rig_tap(cross);
        rig_ticks(14);
        assert_string_equal(rig_scene(), "service");
    }
    rig_settle();
    rig_tap(cross);
    assert_string_equal(rig_scene(), "lobby");

    rig_open("--scene selva-play");
    const Point way_out = rig_button("Volver");
    for (int tap = 0; tap < 6; tap++) {
        rig_tap(way_out);
        rig_ticks(12);
    }
    assert_true(rig->ctx.play.running);
}

TEST(a_double_press_in_the_lobby_starts_no_round) {
    for (int gap = 2; gap < 24; gap += 3) {
        rig_open("--scene lobby --lazy --window 320x240");
        rig_settle();
        rig_tap_key(SDL_SCANCODE_RIGHT);
        rig_tap_key(SDL_SCANCODE_RETURN);
        rig_ticks(gap);
        rig_tap_key(SDL_SCANCODE_RETURN);
        rig_ticks(40);
        assert_string_equal(rig_scene(), "estrellitas-start");
    }
}

TEST(a_dialog_keeps_its_size_as_its_table_or_page_changes) {
    rig_write("scores.yaml", ONE_SCORE);
    rig_open("selva --scene scores --window 390x844");
    hands_take(DEVICE_TOUCH);
    const Rect with_entries = dialog_place();
    hands_step("Tabla", 1);
    assert_true(fabsf(dialog_place().y - with_entries.y) < 3 && dialog_place().w == with_entries.w);

    rig_open("--scene service --window 390x844");
    const Rect first = dialog_place();
    static const char *const pages[] = {"Vídeo", "Audio", "Controles", "Comodidad", "Sistema"};
    for (int i = 0; i < COUNT_OF(pages); i++) {
        hands_choose(pages[i]);
        assert_true(fabsf(dialog_place().y - first.y) < 3 && dialog_place().w == first.w);
        hands_back();
    }
}

TEST(a_direction_held_or_still_tapped_as_a_round_ends_moves_no_focus) {
    for (int tapping = 0; tapping <= 1; tapping++) {
        rig_open("--scene estrellitas-play --window 390x844 --seed 2");
        rig_key(SDL_SCANCODE_RIGHT, true);
        rig_wait_for("estrellitas-end", 1801);
        for (int i = 0; i < 8; i++) {
            rig_ticks(12);
            if (tapping) {
                rig_tap_key(SDL_SCANCODE_LEFT);
            }
        }
        rig_key(SDL_SCANCODE_RIGHT, false);
        rig_settle();
        rig_tap_key(SDL_SCANCODE_RETURN);
        assert_string_equal(rig_scene(), "estrellitas-play");
    }
}

static void drag(Point from, Point to) {
    rig_settle();
    rig_finger(SDL_EVENT_FINGER_DOWN, 1, from);
    rig_ticks(2);
    rig_finger(SDL_EVENT_FINGER_MOTION, 1, to);
    rig_ticks(2);
    rig_finger(SDL_EVENT_FINGER_UP, 1, to);
    rig_ticks(2);
}

TEST(sliders_follow_a_finger) {
    rig_open("--scene service-audio --window 800x600");
    const int32_t *volume = &rig->ctx.settings->now.master_volume;
    const Rect row = rig_place("master_volume");
    const Point middle = {row.x + row.w * 0.74F - 2, rect_centre(row).y};
    drag(middle, (Point){5, 500});
    assert_int_equal(*volume, 0);
    drag((Point){middle.x - 50, middle.y}, middle);
    assert_contains(rig_read("config.yaml"), "master_volume: 50");

    rig_open("--scene selva-options --window 800x450"); // It starts from that 50.
    volume = &rig->ctx.settings->now.master_volume;
    drag(rig_button("volume"), (Point){790, 296});
    assert_int_equal(*volume, 100);
}

TEST(turning_the_phone_pauses_every_game_before_its_rules_see_it) {
    for (const Game *const *game = registry_games; *game; game++) {
        rig_open(phrase("--scene %s --window 390x844 --seed 2", (*game)->play->name).text);
        rig_ticks(200);
        const Hash before = run_hash(&rig->ctx.play.match->run);
        rig_resize(844, 390);
        rig_ticks(5);
        assert_string_equal(rig_scene(), "pause");
        assert_true(run_hash(&rig->ctx.play.match->run) == before);
    }
}

TEST(after_a_turn_the_field_of_estrellitas_glides_to_its_new_shape) {
    rig_open("--scene estrellitas-play --window 390x844 --seed 2");
    rig_ticks(200);
    rig_resize(844, 390);
    rig_settle();
    rig_tap_key(SDL_SCANCODE_P);
    const Estrellitas *game = estrellitas_state(rig->ctx.play.match);
    assert_true(game->height > 800);
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        const int32_t height = game->height;
        rig_ticks(1);
        assert_between(height - game->height, 0, 10);
    }
    assert_true(game->width == 844 && game->height == 390);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(no_double_tap_however_slow_clears_the_scores),
        RIG_TEST(the_second_half_of_a_double_tap_does_nothing_on_the_next_screen),
        RIG_TEST(a_double_press_in_the_lobby_starts_no_round),
        RIG_TEST(a_dialog_keeps_its_size_as_its_table_or_page_changes),
        RIG_TEST(a_direction_held_or_still_tapped_as_a_round_ends_moves_no_focus),
        RIG_TEST(sliders_follow_a_finger),
        RIG_TEST(turning_the_phone_pauses_every_game_before_its_rules_see_it),
        RIG_TEST(after_a_turn_the_field_of_estrellitas_glides_to_its_new_shape),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
