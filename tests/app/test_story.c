// The way through a mode with levels, by each device: modes, map, goal card, run and tally.
#include "app/run_json.h"
#include "games/coffee/scenes/scenes.h"
#include "support/courses.h"
#include "support/hands.h"
#include "support/saved.h"

static Coffee *game(void) {
    return (Coffee *)&rig->ctx.play.match->run.state;
}

static LevelRecord record_of(int level) {
    return progress_of(rig->ctx.progress, &(Course){.game = "coffee", .mode = "story"}, level);
}

static void win(void) {
    rig_wait_for("coffee-play", 60);
    rig_seat_bots(BOT_EXPERT);
    rig_wait_for("tally", 20000);
    assert_true(run_is_cleared(&rig->ctx.play.match->run));
}

static void lose(void) {
    rig_wait_for("coffee-play", 60);
    rig_wait_for("tally", 20000);
    assert_false(run_is_cleared(&rig->ctx.play.match->run));
}

static void open_level(int level, const char *more) {
    rig_open(phrase("coffee --mode story --stage %d --seed 1 %s", level, more).text);
    rig_wait_for("goal", 600);
    rig_press("JUEGA");
}

TEST(every_device_goes_from_the_modes_through_a_level_to_the_next) {
    for (Device device = DEVICE_KEYBOARD; device <= DEVICE_TOUCH; device++) {
        rig_forget_records();
        rig_open("coffee --mode story --seed 1 --window 390x844");
        rig_wait_for("modes", 600);
        SDL_Joystick *pad = hands_take(device);
        hands_choose("1 jugador");
        rig_wait_for("map", 60);
        hands_choose("1-1");
        rig_wait_for("goal", 60);
        rig_ticks(300);
        assert_int_equal(rig->ctx.play.match->run.tick, 0);
        hands_choose("JUEGA");
        win();
        hands_choose("next_level");
        rig_wait_for("goal", 60);
        assert_int_equal(game()->room.level, 2);
        hands_back();
        rig_wait_for("map", 60);
        assert_true(record_of(1).cleared == 1 && record_of(2).failures == 0);
        assert_int_equal(rig_entry_count(), 0);
        if (pad) {
            rig_unplug_pad(pad);
        }
    }
}

TEST(a_retry_is_one_press_and_under_a_second_and_three_failures_open_the_next_level) {
    const Course story = {.game = "coffee", .mode = "story"};
    open_level(1, "");
    for (int failures = 1; failures <= FAILURES_TO_PASS; failures++) {
        assert_false(progress_is_open(rig->ctx.progress, &story, 2));
        lose();
        rig_press("Otra vez");
        rig_ticks(10);
        assert_true(rig->ctx.play.running && game()->room.ticks > 0);
    }
    assert_true(progress_is_open(rig->ctx.progress, &story, 2));
    lose();
    rig_press("⏩");
    rig_wait_for("goal", 60);
    assert_int_equal(game()->room.level, 2);
}

TEST(fire_that_is_still_being_tapped_does_not_leave_the_tally) {
    open_level(1, "");
    win();
    for (int i = 0; i < 12; i++) {
        rig_tap_key(SDL_SCANCODE_SPACE);
        rig_ticks(8);
    }
    assert_string_equal(rig_scene(), "tally");
    assert_int_equal(rig->director.pending.kind, NEXT_STAY);
}

TEST(cheated_and_watched_levels_earn_nothing_and_a_modded_one_no_stock_stars) {
    open_level(1, "");
    win();
    rig_forget_records();
    rig_open("--scene lobby");
    app_open_file(rig, "", rig_read_bytes("replays/last.replay"));
    rig_wait_for("viewer", 600);
    rig_ticks(3000);

    open_level(1, "--invincible");
    win();
    assert_int_equal(saved_count(RECORD_LEVEL), 0);

    rig_write("mods/coffee/levels/story/1.yaml", "level: {balloons: [{x: 160, size: 1}]}");
    open_level(1, "");
    win();
    assert_int_equal(run_total(&rig->ctx.play.match->run, "pops"), 1);
    assert_true(record_of(1).cleared == 0 && saved_count(RECORD_MEDAL) == 0);
}

TEST(a_faulty_level_is_named_with_its_line_and_the_stock_one_is_played) {
    rig_write("mods/coffee/levels/story/2.yaml",
              "level:\n  par: 9\n  balloons:\n    - {kind: dragon, x: 5}\n");
    open_level(2, "");
    assert_contains(rig_log(), "levels/story/2.yaml:4");
    assert_contains(rig_log(), "dragon");
    assert_int_not_equal(coffee_tuning(rig->ctx.play.match)->level.par, FIXED(9));
    win();
}

TEST(the_last_level_leads_to_the_ending) {
    open_level(STORY_LEVELS, "--invincible");
    win();
    rig_press("next_level");
    rig_wait_for("coffee-ending", 60);
    rig_wait_for("coffee-credits", 2000);
}

TEST(two_people_play_on_one_touch_screen_at_once) {
    rig_open("coffee --mode story --window 844x390");
    rig_wait_for("modes", 600);
    rig_press("2 jugadores");
    rig_wait_for("map", 60);
    rig_press("1-1");
    rig_wait_for("goal", 60);
    rig_press("JUEGA");
    rig_settle();
    const Player before[] = {game()->players[0], game()->players[1]};
    rig_finger(SDL_EVENT_FINGER_DOWN, 1, (Point){50, 345});
    rig_finger(SDL_EVENT_FINGER_DOWN, 2, (Point){795, 345});
    rig_finger(SDL_EVENT_FINGER_DOWN, 3, (Point){760, 290});
    rig_ticks(10);
    assert_true(game()->players[0].x < before[0].x && game()->players[1].x > before[1].x);
    assert_true(game()->players[0].shots == 0 && game()->players[1].shots > 0);
}

TEST(the_mouse_walks_low_in_the_picture_and_aims_above) {
    open_level(1, "--window 640x480");
    rig_settle();
    rig_mouse(true, (Point){100, 370});
    rig_ticks(100);
    assert_near(game()->players[0].x, FIXED(50), FIXED(4));
    rig_mouse(true, (Point){400, 100});
    rig_ticks(20);
    assert_true(game()->players[0].aim == 1 && game()->players[0].walk == 0);
}

TEST(endless_has_a_table_of_its_own_and_its_replay_verifies) {
    rig_open("--scene coffee-play --mode endless --seed 1");
    rig_seat_bots(BOT_NOVICE);
    rig_ticks(1200);
    play_leave(NULL, &rig->ctx);
    const ScoreTable endless = score_table_of_run(&rig->ctx.play.match->run);
    const ScoreTable original =
        score_table(&coffee_rules, (ScoreTableKey){.difficulty = 1, .preset = 1});
    assert_non_null(scores_at(rig->ctx.scores, &endless, 0));
    assert_null(scores_at(rig->ctx.scores, &original, 0));
    assert_true(run_json_verdict(&(Json){0}, rig->ctx.resources,
                                 rig_read_bytes("replays/last.replay"), &(Error){0}));
}

TEST(every_level_with_its_cards_and_every_upgrade_draws_and_fits) {
    rig_open("--scene coffee-title --window 320x240 --seed 1 --invincible");
    course_draw_every_level("story", 100);
    director_show(&rig->director, &rig->ctx,
                  play_go(&rig->ctx, (PlayRequest){.mode = "endless"}, TRANSITION_CUT));
    for (int first = 0; first < UPGRADES; first += OFFERED) {
        game()->room.offer =
            (Offer){.open = true, .ticks = 100, .upgrades = {first, first + 1, first + 2}};
        course_draw_in_every_language();
    }
    course_play_and_draw(100, 2000);
    assert_string_equal(rig_log(), "");
}

TEST(every_level_of_the_encore_and_every_twist_draws_and_fits) {
    rig_open("--scene coffee-title --window 320x240 --seed 1 --invincible");
    course_draw_every_level("encore", 100);
    assert_string_equal(rig_log(), "");
    for (int day = 1; day <= 12; day++) {
        rig_open(phrase("--scene coffee-play --mode daily --window 320x240 --seed 202701%02d", day)
                     .text);
        const PlayRequest request = {.mode = "daily"};
        director_show(&rig->director, &rig->ctx, play_go(&rig->ctx, request, TRANSITION_CUT));
        rig_wait_for("goal", 5);
        course_draw_in_every_language();
        rig_settle();
        rig_tap_key(SDL_SCANCODE_RETURN);
        course_play_and_draw(100, 600);
        assert_string_equal(rig_log(), "");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(every_device_goes_from_the_modes_through_a_level_to_the_next),
        RIG_TEST(a_retry_is_one_press_and_under_a_second_and_three_failures_open_the_next_level),
        RIG_TEST(fire_that_is_still_being_tapped_does_not_leave_the_tally),
        RIG_TEST(cheated_and_watched_levels_earn_nothing_and_a_modded_one_no_stock_stars),
        RIG_TEST(a_faulty_level_is_named_with_its_line_and_the_stock_one_is_played),
        RIG_TEST(the_last_level_leads_to_the_ending),
        RIG_TEST(two_people_play_on_one_touch_screen_at_once),
        RIG_TEST(the_mouse_walks_low_in_the_picture_and_aims_above),
        RIG_TEST(endless_has_a_table_of_its_own_and_its_replay_verifies),
        RIG_TEST(every_level_of_the_encore_and_every_twist_draws_and_fits),
        RIG_TEST(every_level_with_its_cards_and_every_upgrade_draws_and_fits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
