// Reaching and playing Selva's missions, by each device.
#include "app/run_json.h"
#include "engine/audio/output.h"
#include "games/selva/view/mission_view.h"
#include "shell/play/play.h"
#include "support/courses.h"
#include "support/hands.h"

static const Mission *mission(void) {
    return mission_of(rig->ctx.play.match);
}

static int sight_x(int seat) {
    return rig->ctx.play.match->input.pointers[seat].x - SELVA_POINTER_MARGIN;
}

TEST(every_device_goes_from_the_home_screen_through_a_level_of_the_expedition) {
    course_play_first_level_with_every_device("selva-home", "Expedición", "expedition");
}

static void open_versus(Device device, const char *who) {
    rig_open("selva --mode versus --seed 1 --window 844x390");
    rig_wait_for("modes", 600);
    hands_take(device);
    hands_choose(who);
    if (device == DEVICE_KEYBOARD) {
        rig_settle();
        rig_tap_key(SDL_SCANCODE_RETURN);
    }
    rig_wait_for("selva-play", 60);
    while (mission()->phase != ROUND_PLAYING) {
        rig_ticks(1);
    }
}

TEST(two_fingers_at_once_each_fire_in_their_own_half) {
    open_versus(DEVICE_TOUCH, "2 jugadores");
    rig_finger(SDL_EVENT_FINGER_DOWN, 1, (Point){300, 200});
    rig_finger(SDL_EVENT_FINGER_DOWN, 2, (Point){560, 200});
    rig_ticks(1);
    assert_true(mission()->hunters[0].fired == 1 && mission()->hunters[1].fired == 1);
    assert_true(sight_x(0) < SELVA_WIDTH / 2 && sight_x(1) > SELVA_WIDTH / 2);
}

TEST(two_share_a_keyboard_or_one_takes_the_mouse) {
    open_versus(DEVICE_KEYBOARD, "2 jugadores");
    rig_key(SDL_SCANCODE_D, true);
    rig_key(SDL_SCANCODE_RIGHT, true);
    rig_ticks(60);
    assert_true(sight_x(0) == SELVA_WIDTH / 2 && sight_x(1) == SELVA_WIDTH);
    rig_tap_key(SDL_SCANCODE_V);
    assert_true(mission()->hunters[0].fired == 1 && mission()->hunters[1].fired == 0);
    rig_mouse(true, (Point){500, 200});
    rig_ticks(1);
    assert_true(mission()->hunters[0].fired == 1 && mission()->hunters[1].fired == 1);
}

TEST(a_second_player_joins_a_level_by_the_shared_keyboard) {
    rig_open("--scene selva-play --mode expedition");
    rig_settle();
    rig_tap_key(SDL_SCANCODE_2);
    rig_settle();
    assert_string_equal(rig_scene(), "join");
    rig_tap_key(SDL_SCANCODE_RETURN);
    rig_ticks(2);
    rig_tap_key(SDL_SCANCODE_K);
    assert_true(mission()->hunters[0].fired == 0 && mission()->hunters[1].fired == 1);
}

TEST(someone_alone_plays_a_bot_again_in_the_rematch_and_the_replay_verifies) {
    open_versus(DEVICE_MOUSE, "Contra un bot");
    rig_wait_for("selva-verdict", 6000);
    assert_int_equal(trials_result(mission()).winner, 2);
    assert_true(run_json_verdict(&(Json){0}, rig->ctx.resources,
                                 rig_read_bytes("replays/last.replay"), &(Error){0}));
    rig_press("Revancha");
    rig_wait_for("selva-play", 60);
    assert_int_equal(rig->ctx.play.match->seats[1].source, SEAT_BOT);
}

TEST(every_level_with_its_cards_and_every_trial_draws_and_fits) {
    rig_open("--scene selva-home --window 320x240 --seed 1 --invincible");
    course_draw_every_level("expedition", 400);
    director_show(&rig->director, &rig->ctx,
                  play_go(&rig->ctx, (PlayRequest){.mode = "versus"}, TRANSITION_CUT));
    for (int brief = 0; brief < selva_tuning(rig->ctx.play.match)->mission.trials_count; brief++) {
        ((Selva *)&rig->ctx.play.match->run.state)->mission.brief = brief;
        course_draw_in_every_language();
    }
    course_play_and_draw(100, 20000);
    assert_string_equal(rig_log(), "");
}

TEST(every_level_of_the_encore_draws_and_fits) {
    rig_open("--scene selva-home --window 320x240 --seed 1 --invincible");
    course_draw_every_level("encore", 240);
    assert_string_equal(rig_log(), "");
}

TEST(every_daily_twist_draws_and_fits) {
    for (int day = 1; day < TWIST_KINDS; day++) {
        rig_open(
            phrase("--scene selva-play --mode daily --window 320x240 --seed 2027010%d", day).text);
        course_draw_in_every_language();
        course_play_and_draw(500, 20000);
        assert_true(run_is_cleared(&rig->ctx.play.match->run));
        assert_string_equal(rig_log(), "");
    }
}

TEST(every_upgrade_has_a_picture_and_a_name_that_fit) {
    rig_open("--scene selva-play --mode endless --window 320x240 --seed 1");
    Mission *own = &((Selva *)&rig->ctx.play.match->run.state)->mission;
    own->act = 0;
    own->phase = ROUND_PLAYING;
    own->arenas[0].thing_count = 0;
    rig_ticks(60);
    for (int upgrade = 0; upgrade < UPGRADE_KINDS; upgrade++) {
        own->arenas[0].things[0].number = upgrade;
        course_draw_in_every_language();
    }
    assert_string_equal(rig_log(), "");
}

TEST(endless_changes_its_tune_for_a_machine_and_ends_on_a_card_with_its_table) {
    rig_open("--scene selva-play --mode endless --window 320x240 --seed 3");
    audio_connect(rig->ctx.audio);
    assert_string_equal(audio_music_name(rig->ctx.audio).text, "selva/endless");
    rig_seat_bots(BOT_EXPERT);
    while (brief_of(rig->ctx.play.match)->task != TASK_MACHINE) {
        rig_ticks(10);
    }
    rig_ticks(1);
    assert_string_equal(audio_music_name(rig->ctx.audio).text, "selva/boss");
    rig->ctx.play.match->seats[0].source = SEAT_LOCAL;
    rig_wait_for("selva-end", 6000);
    rig_settle();
    course_draw_in_every_language();
    assert_non_null(ui_find(rig->ctx.ui, "wave", 0));
    rig_press(tr(&rig->ctx, "selva.again"));
    rig_wait_for("selva-play", 60);
    assert_int_equal(rig->ctx.play.match->run.options.mode, MISSION_ENDLESS);
    assert_string_equal(rig_log(), "");
}

TEST(a_ghosts_sight_follows_its_own_input) {
    rig_open("--scene selva-play --mode expedition");
    Match *match = rig->ctx.play.match;
    Match *ghost = match_create(match->game);
    ghost->run = match->run;
    ghost->input.pointers[0] =
        (TickPointer){SELVA_POINTER_MARGIN + 100, SELVA_POINTER_MARGIN + 200};
    match->ghost = ghost;
    const Media media = match_media(match, &rig->ctx);
    selva_view_tick(match, &media);
    app_draw(rig, 0.5F);
    const SelvaView *view = match->view;
    assert_true(view->ghost_sights[0].now.x == 100 && view->sights[0].now.x != 100);
    match->ghost = NULL;
    match_destroy(ghost);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(every_device_goes_from_the_home_screen_through_a_level_of_the_expedition),
        RIG_TEST(two_fingers_at_once_each_fire_in_their_own_half),
        RIG_TEST(two_share_a_keyboard_or_one_takes_the_mouse),
        RIG_TEST(a_second_player_joins_a_level_by_the_shared_keyboard),
        RIG_TEST(someone_alone_plays_a_bot_again_in_the_rematch_and_the_replay_verifies),
        RIG_TEST(every_level_with_its_cards_and_every_trial_draws_and_fits),
        RIG_TEST(every_level_of_the_encore_draws_and_fits),
        RIG_TEST(every_daily_twist_draws_and_fits),
        RIG_TEST(every_upgrade_has_a_picture_and_a_name_that_fit),
        RIG_TEST(endless_changes_its_tune_for_a_machine_and_ends_on_a_card_with_its_table),
        RIG_TEST(a_ghosts_sight_follows_its_own_input),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
