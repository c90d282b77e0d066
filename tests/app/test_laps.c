// What follows a campaign's first levels: going on, the ending, the encore and the daily level.
#include "shell/play/challenge.h"
#include "shell/play/levels.h"
#include "shell/scores/scores.h"
#include "support/courses.h"
#include "support/family.h"
#include "support/hands.h"
#include "support/saved.h"

static const Run *run(void) {
    return &rig->ctx.play.match->run;
}

static void give_stars(int mode, int first, int last, int rating) {
    LevelRecord record = {
        .course = levels_course(&rig->ctx, rig->ctx.game, mode), .cleared = 1, .rating = rating};
    SDL_strlcpy(record.player, rig->ctx.progress->player, sizeof record.player);
    for (record.level = first; record.level <= last; record.level++) {
        progress_put(rig->ctx.progress, RECORD_LEVEL, &record);
    }
}

static void open_menu(const Game *game) {
    rig_open(phrase("--scene %s --window 844x390", game->menu->name).text);
    rig_settle();
}

static int campaign_length(void) {
    return rules_last_stage(rig->ctx.game->rules, game_levels_mode(rig->ctx.game));
}

TEST(a_first_screen_offers_to_go_on_once_there_is_progress) {
    for (const Game *const *game = registry_games; *game; game++) {
        open_menu(*game);
        assert_null(rig_find("go_on"));
        give_stars(game_levels_mode(*game), 1, 8, 1);
        rig_ticks(2);
        assert_contains(rig_words("go_on"), "2-3");
        course_draw_in_every_language();
        rig_press("go_on");
        rig_wait_for("goal", 100);
        assert_true(run()->options.mode == game_levels_mode(*game) && run()->options.stage == 9);
    }
    assert_string_equal(rig_log(), "");
}

TEST(going_on_leads_to_a_level_that_was_passed_by_and_then_into_the_encore) {
    open_menu(registry_game("selva"));
    const int campaign = game_levels_mode(rig->ctx.game);
    give_stars(campaign, 1, 4, 1);
    give_stars(campaign, 6, 18, 1);
    assert_int_equal(levels_next(&rig->ctx).stage, 5);
    give_stars(campaign, 5, 5, 1);
    assert_int_equal(levels_next(&rig->ctx).stage, 0);
    give_stars(campaign, 1, 18, 3);
    assert_string_equal(levels_next(&rig->ctx).mode, "encore");
    assert_int_equal(levels_next(&rig->ctx).stage, 1);
}

TEST(half_of_the_stars_open_the_encore_and_its_own_open_the_rest) {
    for (const Game *const *game = registry_games; *game; game++) {
        open_menu(*game);
        const int campaign = game_levels_mode(*game);
        const int encore = levels_encore_mode(*game);
        const int half = campaign_length() / 2;
        give_stars(campaign, 1, half - 1, 3);
        give_stars(campaign, half, half, 2);
        director_show(&rig->director, &rig->ctx, go_to(&map_scene, TRANSITION_CUT));
        rig_press("other_lap");
        rig_ticks(90);
        rig_tap(rect_centre(ui_find(rig_ui(), "level", 1)->rect));
        rig_ticks(30);
        assert_string_equal(rig_scene(), "map");
        assert_contains(rig_notice(), "🔒");
        course_draw_in_every_language();
        give_stars(campaign, half, half, 3);
        rig_ticks(1);
        assert_true(ui_is_control(ui_find(rig_ui(), "level", 1)));
        assert_false(levels_are_open(&rig->ctx, encore, 2));
        give_stars(encore, 1, 11, 3);
        assert_true(levels_are_open(&rig->ctx, encore, 12));
    }
    assert_string_equal(rig_log(), "");
}

TEST(the_last_level_of_each_campaign_leads_through_its_ending_to_the_map) {
    for (const Game *const *game = registry_games; *game; game++) {
        rig_open(phrase("%s --invincible --seed 1 --window 320x240", (*game)->rules->id).text);
        const Mode mode = rules_mode((*game)->rules, game_levels_mode(*game));
        family_start((*game)->rules->id, (PlayRequest){.mode = mode.name, .stage = mode.stages});
        family_finish(BOT_EXPERT);
        rig_press("next_level");
        rig_wait_for(phrase("%s-ending", (*game)->rules->id).text, 100);
        for (int i = 0; strstr(rig_scene(), "ending"); i++) {
            assert_true(i < 20);
            course_draw_in_every_language();
            rig_ticks(200);
        }
    }
    assert_string_equal(rig_log(), "");
}

TEST(the_calendars_challenge_is_the_daily_level_and_a_seed_still_means_original) {
    for (const Game *const *game = registry_games; *game; game++) {
        rig_open("--scene challenges");
        rig_press((*game)->title);
        rig_wait_for("modes", 100);
        rig_press("1 jugador");
        rig_wait_for("goal", 100);
        assert_string_equal(run_mode(run()).name, "daily");
        assert_int_equal(run()->options.seed, challenge_date(0));
        course_draw_in_every_language();
        rig_press("play");
        family_finish(BOT_EXPERT);
        assert_true(run_is_cleared(run()));
        assert_true(progress_is_stamped(rig->ctx.progress, (*game)->rules->id, challenge_date(0)));
        assert_contains(rig_words("record"), "¡Récord!");
        course_draw_in_every_language();
        rig_press("leave");
        rig_wait_for((*game)->menu->name, 100);
        assert_false(challenge_is_on(&rig->ctx));

        rig_open(
            phrase("%s --challenge --seed %d", (*game)->rules->id, (int)challenge_date(0)).text);
        assert_int_equal(rig->ctx.challenge->mode, 0);
    }
    assert_int_equal(saved_count(RECORD_LEVEL), 0);
    assert_string_equal(rig_log(), "");
}

static int32_t play_day(int date, BotSkill skill) {
    rig_open(phrase("selva --seed %d", date).text);
    family_start("selva", (PlayRequest){.mode = "daily"});
    family_finish(skill);
    assert_true(run_is_cleared(run()));
    return run()->status.score;
}

TEST(each_day_has_a_table_of_its_own_whose_entries_can_be_raced) {
    const Rules *rules = registry_game("selva")->rules;
    const ScoreTable first = score_table_of_day(rules, 20270131);
    const ScoreTable second = score_table_of_day(rules, 20270201);
    play_day(20270131, BOT_EXPERT);
    const int32_t other = play_day(20270201, BOT_EXPERT);
    assert_int_equal(scores_at(rig->ctx.scores, &second, 0)->score, other);
    assert_null(scores_at(rig->ctx.scores, &second, 1));
    assert_null(scores_at(rig->ctx.scores, &first, 0));
    const int32_t again = play_day(20270131, BOT_EXPERT);
    assert_int_equal(scores_at(rig->ctx.scores, &first, 1)->score, again);
    assert_contains(scores_title(rig->ctx.scores, &rig->ctx.lang, &first).text, "2027-01-31");
    rig_press("ghosts");
    rig_press("Tu mejor partida");
    rig_wait_for("selva-play", 100);
    assert_true(rig->ctx.play.match->ghost && run()->options.seed == 20270131);
}

TEST(a_finger_that_comes_down_again_on_play_and_stays_there_steers) {
    rig_open("--scene goal --window 390x760 --seed 1 estrellitas");
    rig_settle();
    const Point play = rig_button("play");
    rig_tap(play);
    rig_wait_for("estrellitas-play", 5);
    const int32_t start = rig->ctx.play.match->run.status.player_x;
    rig_finger(SDL_EVENT_FINGER_DOWN, 1, play);
    rig_ticks(1);
    rig_finger(SDL_EVENT_FINGER_MOTION, 1, (Point){30, play.y});
    rig_ticks(120);
    assert_true(rig->ctx.play.match->run.status.player_x < start - 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_finger_that_comes_down_again_on_play_and_stays_there_steers),
        RIG_TEST(a_first_screen_offers_to_go_on_once_there_is_progress),
        RIG_TEST(going_on_leads_to_a_level_that_was_passed_by_and_then_into_the_encore),
        RIG_TEST(half_of_the_stars_open_the_encore_and_its_own_open_the_rest),
        RIG_TEST(the_last_level_of_each_campaign_leads_through_its_ending_to_the_map),
        RIG_TEST(the_calendars_challenge_is_the_daily_level_and_a_seed_still_means_original),
        RIG_TEST(each_day_has_a_table_of_its_own_whose_entries_can_be_raced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
