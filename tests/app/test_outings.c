// Reaching and playing Estrellitas' outings, by each device.
#include "app/run_json.h"
#include "games/estrellitas/view/outing_view.h"
#include "shell/play/play.h"
#include "support/courses.h"
#include "support/hands.h"
#include "support/saved.h"

static const Bag *bag(int seat) {
    return &outing_of(rig->ctx.play.match)->bags[seat];
}

TEST(every_device_goes_from_the_start_card_through_a_level_of_the_journey) {
    course_play_first_level_with_every_device("estrellitas-start", "Viaje", "journey");
}

static void open_versus(const char *who) {
    rig_open("estrellitas --mode versus --seed 1 --window 844x390");
    rig_wait_for("modes", 600);
    rig_press(who);
    rig_wait_for("estrellitas-play", 60);
    rig_settle();
}

TEST(each_finger_keeps_the_bag_of_the_half_where_it_came_down) {
    open_versus("2 jugadores");
    const Bag before[] = {*bag(0), *bag(1)};
    rig_finger(SDL_EVENT_FINGER_DOWN, 1, (Point){60, 300});
    rig_finger(SDL_EVENT_FINGER_DOWN, 2, (Point){780, 300});
    rig_ticks(30);
    assert_true(bag(0)->x < before[0].x && bag(1)->x > before[1].x);
    rig_finger(SDL_EVENT_FINGER_MOTION, 1, (Point){480, 300});
    rig_ticks(60);
    assert_true(bag(0)->x > FIXED(OUTING_WIDTH) / 2 &&
                bag(1)->x == FIXED(OUTING_WIDTH - BAG_MARGIN));
}

TEST(two_share_a_keyboard_or_one_takes_the_mouse) {
    rig_open("estrellitas --mode versus --window 844x390");
    rig_wait_for("modes", 600);
    hands_take(DEVICE_KEYBOARD);
    hands_choose("2 jugadores");
    rig_wait_for("join", 60);
    rig_settle();
    rig_tap_key(SDL_SCANCODE_RETURN);
    rig_wait_for("estrellitas-play", 60);
    rig_settle();
    const Bag before[] = {*bag(0), *bag(1)};
    rig_tap_key(SDL_SCANCODE_A);
    rig_tap_key(SDL_SCANCODE_RIGHT);
    assert_true(bag(0)->x < before[0].x && bag(1)->x > before[1].x);
    rig_mouse(true, (Point){400, 300});
    rig_ticks(10);
    assert_true(bag(0)->speed == 0 && bag(1)->x < before[1].x);
}

TEST(someone_alone_plays_a_bot_again_in_the_rematch_and_the_replay_verifies) {
    open_versus("Contra un bot");
    rig_tap_key(SDL_SCANCODE_LEFT);
    assert_true(bag(0)->speed < 0);
    rig_wait_for("estrellitas-verdict", 6000);
    assert_int_equal(run_total(&rig->ctx.play.match->run, "winner"), 2);
    assert_true(run_json_verdict(&(Json){0}, rig->ctx.resources,
                                 rig_read_bytes("replays/last.replay"), &(Error){0}));
    rig_ticks(30);
    rig_press("Revancha");
    rig_wait_for("estrellitas-play", 10);
    assert_int_equal(rig->ctx.play.match->seats[1].source, SEAT_BOT);
    assert_int_equal(rig_entry_count(), 0);
}

TEST(the_main_button_plays_the_original_even_when_another_mode_was_linked_to) {
    rig_open("estrellitas --mode journey");
    rig_wait_for("modes", 600);
    rig_press("✖");
    rig_ticks(30);
    rig_press("Jugar ahora");
    rig_wait_for("estrellitas-play", 10);
    assert_int_equal(rig->ctx.play.match->run.options.mode, 0);
}

TEST(each_word_is_as_long_in_every_language_as_its_level_counts) {
    int words = 0;
    rig_open("--scene estrellitas-start");
    for (int level = 1; level <= JOURNEY_LEVELS; level++) {
        play_set_up(&rig->ctx, (PlayRequest){.mode = "journey", .stage = level});
        const Match *match = rig->ctx.play.match;
        for (int i = 0; lang_code(rig->ctx.assets, i) && plan_of(match)->goal == GOAL_WORD; i++) {
            rig->ctx.lang.code = lang_code(rig->ctx.assets, i);
            assert_int_equal(SDL_utf8strlen(match_level_text(match, &rig->ctx.lang, "word")),
                             plan_of(match)->count);
            words++;
        }
    }
    assert_true(words > 0);
}

TEST(every_level_with_its_cards_and_a_whole_match_draw_and_fit) {
    rig_open("--scene estrellitas-start --window 320x240 --seed 1 --invincible");
    course_draw_every_level("journey", 500);
    director_show(&rig->director, &rig->ctx,
                  play_go(&rig->ctx, (PlayRequest){.mode = "versus"}, TRANSITION_CUT));
    course_play_and_draw(100, 20000);
    assert_string_equal(rig_scene(), "estrellitas-verdict");
    assert_string_equal(rig_log(), "");
}

TEST(every_level_of_the_encore_draws_and_fits) {
    rig_open("--scene estrellitas-start --window 320x240 --seed 1 --invincible");
    course_draw_every_level("encore", 500);
    assert_string_equal(rig_log(), "");
}

TEST(every_twist_has_its_goal_card_and_its_tally) {
    for (int day = 1; day <= 12; day++) {
        rig_open(
            phrase("--scene estrellitas-start --seed %d --window 320x240", 20270100 + day).text);
        director_show(&rig->director, &rig->ctx,
                      play_go(&rig->ctx, (PlayRequest){.mode = "daily"}, TRANSITION_CUT));
        rig_wait_for("goal", 5);
        course_draw_in_every_language();
        rig_settle();
        rig_tap_key(SDL_SCANCODE_RETURN);
        course_play_and_draw(1000, 20000);
        assert_int_equal(rig->ctx.play.match->run.options.seed, 20270100 + day);
        assert_string_equal(rig_scene(), "tally");
        assert_true(run_is_cleared(&rig->ctx.play.match->run));
        assert_string_equal(rig_log(), "");
    }
}

TEST(endless_changes_tune_for_a_boss_ends_on_the_end_card_and_is_played_again) {
    rig_open("--scene estrellitas-play --mode endless --seed 1 --window 320x240");
    assert_string_equal(audio_music_name(rig->ctx.audio).text, "estrellitas/endless");
    while (outing_of(rig->ctx.play.match)->boss.kind == BOSS_PLAIN) {
        course_play_and_draw(100, 100);
    }
    rig_ticks(1);
    assert_string_equal(audio_music_name(rig->ctx.audio).text, "estrellitas/boss1");
    course_play_and_draw(300, 60000);
    rig_wait_for("estrellitas-end", 60);
    rig->ctx.lang.code = "es";
    rig_ticks(1);
    assert_contains(rig_words("title"), "oleada");
    assert_string_equal(rig_log(), "");
    rig_settle();
    rig_press("Jugar otra vez");
    rig_wait_for("estrellitas-play", 10);
    assert_int_equal(rig->ctx.play.match->run.options.mode, OUTING_ENDLESS);
}

TEST(a_finger_past_the_middle_does_not_take_a_bag_that_is_held) {
    open_versus("2 jugadores");
    rig_finger(SDL_EVENT_FINGER_DOWN, 2, (Point){780, 300});
    rig_ticks(30);
    rig_finger(SDL_EVENT_FINGER_DOWN, 1, (Point){470, 300});
    rig_ticks(90);
    assert_true(bag(0)->x > FIXED(OUTING_WIDTH) / 2 &&
                bag(1)->x == FIXED(OUTING_WIDTH - BAG_MARGIN));
}

TEST(a_verdict_names_the_bot_and_explains_a_tie_break) {
    open_versus("players-1");
    rig_wait_for("estrellitas-verdict", 6000);
    Series *series = &((Estrellitas *)&rig->ctx.play.match->run.state)->outing.series;
    *series = (Series){.round = 3, .wins = {1, 1}, .points = {40, 41}};
    rig_ticks(1);
    assert_string_equal(rig_words("title"), "¡Gana el robot!");
    assert_string_equal(rig_words("reason"), "Empate a rondas: deciden los puntos, 40 - 41");
    series->wins[0] = 2;
    rig_ticks(1);
    assert_string_equal(rig_words("title"), "¡Has ganado!");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(every_device_goes_from_the_start_card_through_a_level_of_the_journey),
        RIG_TEST(each_finger_keeps_the_bag_of_the_half_where_it_came_down),
        RIG_TEST(two_share_a_keyboard_or_one_takes_the_mouse),
        RIG_TEST(someone_alone_plays_a_bot_again_in_the_rematch_and_the_replay_verifies),
        RIG_TEST(the_main_button_plays_the_original_even_when_another_mode_was_linked_to),
        RIG_TEST(each_word_is_as_long_in_every_language_as_its_level_counts),
        RIG_TEST(every_level_with_its_cards_and_a_whole_match_draw_and_fit),
        RIG_TEST(every_level_of_the_encore_draws_and_fits),
        RIG_TEST(every_twist_has_its_goal_card_and_its_tally),
        RIG_TEST(endless_changes_tune_for_a_boss_ends_on_the_end_card_and_is_played_again),
        RIG_TEST(a_finger_past_the_middle_does_not_take_a_bag_that_is_held),
        RIG_TEST(a_verdict_names_the_bot_and_explains_a_tie_break),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
