// The rules of Estrellitas' `journey` and `versus`.
#include "support/outing.h"

TEST(a_level_has_a_star_for_its_goal_one_for_time_and_one_for_no_lost_heart) {
    for (int faults = 0; faults < 4; faults++) {
        const int late = faults & 1;
        const int hurt = faults >> 1;
        begin(OUTING_JOURNEY, 1, 1);
        outing->ticks = late ? fixed_ticks(plan->par) : 0;
        outing->progress = outing->needed - 1;
        if (hurt) {
            land(DROP_CLOUD, 0, bags[0].x);
        }
        land(DROP_STAR, 0, bags[0].x);
        finish();
        assert_string_equal(run.status.outcome, "cleared");
        assert_int_equal(run_total(&run, "rating"), 3 - late - hurt);
    }
}

TEST(a_level_is_lost_with_its_time_but_a_storm_is_won_with_it) {
    begin(OUTING_JOURNEY, 1, 1);
    finish();
    assert_string_equal(run.status.outcome, "time");
    begin(OUTING_JOURNEY, 20, 1);
    finish();
    assert_string_equal(run.status.outcome, "cleared");
    assert_int_equal(run_total(&run, "rating"), 2);
}

TEST(only_the_wanted_colour_or_the_next_number_counts_and_the_others_do_no_harm) {
    begin(OUTING_JOURNEY, 3, 1);
    land(DROP_STAR, plan->colour + 1, bags[0].x);
    assert_true(outing->progress == 0 && outing->stars == 1);
    land(DROP_STAR, plan->colour, bags[0].x);
    assert_int_equal(outing->progress, 1);

    begin(OUTING_JOURNEY, 4, 1);
    land(DROP_TOKEN, 1, bags[0].x);
    assert_true(outing->progress == 0 && outing->hits_taken == 0);
    land(DROP_TOKEN, 0, bags[0].x);
    land(DROP_TOKEN, 1, bags[0].x);
    assert_int_equal(outing->progress, 2);
}

TEST(a_constellations_star_falls_from_its_place_until_it_is_caught) {
    begin(OUTING_JOURNEY, 13, 1);
    outing->invincible = true;
    int missed = 0;
    for (int tick = 0; tick < 600; tick++) {
        stock_hold(&run, 0, 1);
        const Event *miss = stock_event(&run, ESTRELLITAS_MISS);
        missed += miss && miss->kind == DROP_NODE && miss->x == plan->nodes[0].x;
    }
    assert_true(missed >= 3 && outing->progress == 0);
    bags[0].x = plan->nodes[0].x;
    stock_hold(&run, 0, 130);
    assert_int_equal(outing->progress, 1);
}

TEST(stars_cheer_the_big_cloud_only_from_beneath_it) {
    begin(OUTING_JOURNEY, 6, 1);
    bags[0].x = FIXED(BAG_MARGIN);
    land(DROP_STAR, 0, bags[0].x);
    land(DROP_SHOOTING, 0, bags[0].x);
    assert_true(bags[0].carried == 4 && outing->progress == 0);
    bags[0].x = big_cloud_x(outing);
    quiet_ticks(0, 0, 45, 0);
    assert_true(bags[0].carried == 0 && outing->progress == 4);
}

TEST(each_gift_does_its_job_and_runs_out) {
    const struct {
        DropKind kind;
        Fixed aside;
        int caught_with, caught_without; // Stars less hits.
    } trials[POWERS] = {[POWER_MAGNET] = {.kind = DROP_STAR, .aside = FIXED(150), .caught_with = 1},
                        [POWER_SHIELD] = {.kind = DROP_CLOUD, .caught_without = -1},
                        [POWER_WIDE] = {.kind = DROP_STAR, .aside = FIXED(70), .caught_with = 1}};
    for (int power = 0; power < POWERS; power++) {
        begin(OUTING_JOURNEY, 1, 1);
        land(DROP_GIFT, power, bags[0].x);
        land(trials[power].kind, 0, bags[0].x + trials[power].aside);
        assert_int_equal(outing->stars - outing->hits_taken, trials[power].caught_with);
        quiet_ticks(0, 0, 8 * TICKS_PER_SECOND, 0);
        land(trials[power].kind, 0, bags[0].x + trials[power].aside);
        assert_int_equal(outing->stars - outing->hits_taken,
                         trials[power].caught_with + trials[power].caught_without);
    }
}

TEST(thunder_warns_for_over_a_second_and_strikes_only_where_it_warned) {
    for (int moves = 0; moves <= 1; moves++) {
        begin(OUTING_JOURNEY, 19, 1);
        while (outing->thunder == 0) {
            quiet_ticks(0, 0, 1, 0);
        }
        assert_int_equal(quiet_ticks(0, 0, TICKS_PER_SECOND, ESTRELLITAS_HURT), 0);
        assert_int_equal(quiet_ticks(moves ? BUTTON_LEFT : 0, 0, 40, ESTRELLITAS_HURT), !moves);
    }
}

TEST(a_second_player_joins_a_level_with_start) {
    begin(OUTING_JOURNEY, 1, 1);
    quiet_ticks(0, BUTTON_START, 1, 0);
    quiet_ticks(0, BUTTON_RIGHT, 20, 0);
    assert_true(run.facts.seats == 3 && bags[1].x > bags[0].x + FIXED(100));
}

TEST(bags_bump_apart_and_never_pass_each_other) {
    begin(OUTING_VERSUS, 1, 3);
    const Fixed stood = bags[1].x;
    int bumps = 0;
    for (int tick = 0; tick < 600; tick++) {
        bumps += quiet_ticks(BUTTON_RIGHT, tick < 200 ? 0 : BUTTON_LEFT, 1, ESTRELLITAS_BUMP);
        assert_true(bags[1].x - bags[0].x >= FIXED(90) &&
                    bags[1].x <= FIXED(OUTING_WIDTH - BAG_MARGIN));
        assert_true(tick != 60 || bags[1].x > stood + FIXED(60));
    }
    assert_between(bumps, 5, 60);
}

TEST(the_loser_of_a_round_has_a_wide_bag_for_the_next_and_two_rounds_win) {
    static const int winners[] = {1, 0, 1};
    begin(OUTING_VERSUS, 1, 3);
    for (int round = 0; round < COUNT_OF(winners); round++) {
        wait_for_phase(ROUND_PLAYING);
        land(DROP_STAR, 0, bags[winners[round]].x);
        wait_for_phase(ROUND_WON);
        for (int seat = 0; seat < BAGS; seat++) {
            assert_int_equal(bags[seat].powers[POWER_WIDE] > 0,
                             round > 0 && winners[round - 1] != seat);
        }
    }
    finish();
    assert_true(run_total(&run, "winner") == 2 && run_total(&run, "rounds") == 3);
}

TEST(a_match_in_which_nothing_is_caught_ends_in_a_draw) {
    begin(OUTING_VERSUS, 1, 3);
    finish();
    assert_true(run_total(&run, "winner") == 0 && run_total(&run, "rounds") == MOST_ROUNDS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_has_a_star_for_its_goal_one_for_time_and_one_for_no_lost_heart),
        cmocka_unit_test(a_level_is_lost_with_its_time_but_a_storm_is_won_with_it),
        cmocka_unit_test(
            only_the_wanted_colour_or_the_next_number_counts_and_the_others_do_no_harm),
        cmocka_unit_test(a_constellations_star_falls_from_its_place_until_it_is_caught),
        cmocka_unit_test(stars_cheer_the_big_cloud_only_from_beneath_it),
        cmocka_unit_test(each_gift_does_its_job_and_runs_out),
        cmocka_unit_test(thunder_warns_for_over_a_second_and_strikes_only_where_it_warned),
        cmocka_unit_test(a_second_player_joins_a_level_with_start),
        cmocka_unit_test(bags_bump_apart_and_never_pass_each_other),
        cmocka_unit_test(the_loser_of_a_round_has_a_wide_bag_for_the_next_and_two_rounds_win),
        cmocka_unit_test(a_match_in_which_nothing_is_caught_ends_in_a_draw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
