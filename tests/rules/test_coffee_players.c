#include "rules/coffee_setup.h"

TEST(a_game_fades_in_enters_gets_ready_and_plays) {
    begin(1, 3);
    for (int phase = PHASE_ENTER; phase <= PHASE_PLAYING; phase++) {
        assert_int_equal(game->balloon_count, 0);
        assert_true(ticks_until(COFFEE_PHASE, 120) > 0);
        assert_int_equal(game->phase, phase);
    }
    assert_true(nico->life == LIFE_ALIVE && vera->life == LIFE_ALIVE);
    assert_true(nico->invulnerable > 0);
    assert_int_equal(ticks_until(COFFEE_FORMATION, 5), 1);
}

TEST(players_walk_at_90_and_stay_on_screen) {
    begin_quiet(3);
    hold_both(BUTTON_RIGHT, BUTTON_LEFT | BUTTON_FIRE, 60);
    assert_int_equal(nico->x, FIXED(190));
    assert_int_equal(vera->x, FIXED(130)); // Firing does not stop her.
    hold_both(BUTTON_RIGHT, BUTTON_LEFT, 200);
    assert_int_equal(nico->x, FIXED(304));
    assert_int_equal(vera->x, FIXED(16));
}

TEST(there_are_three_ways_to_fire) {
    static const unsigned buttons[] = {BUTTON_FIRE_LEFT, BUTTON_FIRE, BUTTON_FIRE_RIGHT};
    for (int side = -1; side <= 1; side++) {
        begin_quiet(1);
        stock_hold(&run, buttons[side + 1], 1);
        const Bullet first = game->bullets[0];
        stock_hold(&run, 0, 15);
        assert_near(fixed_to_float(game->bullets[0].x - first.x), side * 260 / 4.0 / 2, 0.1);
        assert_near(fixed_to_float(first.y - game->bullets[0].y), 260 / 4.0 * (side ? 0.866 : 1),
                    0.1);
        stock_hold(&run, 0, 60);
        assert_int_equal(game->bullet_count, 0);
    }
}

TEST(holding_fire_repeats_only_with_autofire_and_never_beats_the_cooldown) {
    begin_quiet(3);
    hold_both(BUTTON_FIRE, BUTTON_FIRE | BUTTON_AUTOFIRE, 120);
    assert_int_equal(nico->shots, 1);
    assert_int_equal(vera->shots, 10);
    begin_quiet(1);
    for (int i = 0; i < 120; i++) {
        stock_hold(&run, i % 2 ? 0 : BUTTON_FIRE, 1);
    }
    assert_int_equal(nico->shots, 10);
}

TEST(a_press_just_before_the_cooldown_ends_is_not_lost) {
    begin_quiet(1);
    stock_hold(&run, BUTTON_FIRE, 1);
    stock_hold(&run, 0, 8);
    stock_hold(&run, BUTTON_FIRE_LEFT, 1);
    assert_int_equal(ticks_until(COFFEE_SHOT, 10), 3);
    assert_int_equal(nico->aim, -1);
}

TEST(one_touch_kills_unless_a_coffee_takes_it) {
    begin_quiet(1);
    nico->coffees = 1;
    nico->score = 700;
    strike(nico);
    assert_non_null(stock_event(&run, COFFEE_HURT));
    assert_int_equal(nico->coffees, 0);
    strike(nico); // Still blinking.
    assert_int_equal(nico->life, LIFE_ALIVE);
    stock_hold(&run, 0, 150);
    strike(nico);
    assert_non_null(stock_event(&run, COFFEE_DEATH));
    assert_int_equal(stock_event(&run, EVENT_FINAL_SCORE)->value, 700);
}

TEST(a_graze_is_forgiven) {
    begin_quiet(1);
    place(BALLOON_BOUNCER, 4, 100 + 4 + 23, 168)->fall = FIXED(1);
    stock_hold(&run, 0, 1);
    assert_int_equal(nico->life, LIFE_ALIVE);
}

TEST(the_continue_lasts_nine_seconds_and_then_the_game_is_over) {
    begin_quiet(1);
    strike(nico);
    stock_hold(&run, BUTTON_FIRE, DYING_TICKS);
    assert_int_equal(nico->life, LIFE_CONTINUE);
    stock_hold(&run, BUTTON_FIRE, 9 * 60 - 1);
    assert_int_equal(game->phase, PHASE_PLAYING);
    stock_hold(&run, 0, 1);
    assert_int_equal(game->phase, PHASE_GAME_OVER);
    stock_hold(&run, BUTTON_START, 200);
    assert_string_equal(run.status.outcome, "game_over");
}

TEST(fire_hurries_the_countdown_after_its_first_two_seconds) {
    begin_quiet(1);
    strike(nico);
    stock_hold(&run, 0, DYING_TICKS);
    for (int i = 0; i < 120 + 20; i++) {
        assert_true(i > 120 || nico->life_ticks == 540 - i);
        stock_hold(&run, i % 2 ? 0 : BUTTON_FIRE, 1);
    }
    assert_int_equal(nico->life, LIFE_OUT);
}

TEST(a_continue_starts_a_new_score_and_the_best_one_counts) {
    begin_quiet(1);
    shoot_at(place(BALLOON_BOUNCER, 1, 50, 50)->x, FIXED(50));
    strike(nico);
    stock_hold(&run, 0, DYING_TICKS + 100);
    stock_hold(&run, BUTTON_START, ENTERING_TICKS);
    assert_int_equal(nico->life, LIFE_ALIVE);
    assert_int_equal(nico->score, 0);
    assert_int_equal(run.status.score, 50);
    strike(nico);
    assert_int_equal(nico->life, LIFE_ALIVE); // Invulnerable on entering.
}

TEST(the_second_player_joins_at_any_time_and_keeps_the_game_going) {
    begin_quiet(1);
    hold_both(0, BUTTON_FIRE, 10);
    assert_int_equal(vera->life, LIFE_ABSENT);
    strike(nico);
    hold_both(0, BUTTON_START, 20 * 60);
    assert_int_equal(nico->life, LIFE_OUT);
    assert_int_equal(vera->life, LIFE_ALIVE);
    assert_int_equal(game->phase, PHASE_PLAYING);
    hold_both(BUTTON_START, 0, 1);
    assert_int_equal(nico->life, LIFE_ENTERING);
}

TEST(pops_raise_the_multiplier_and_a_hit_resets_it) {
    begin_quiet(1);
    for (int i = 0; i < 9; i++) {
        shoot_at(place(BALLOON_BOUNCER, 1, 50, 50)->x, FIXED(50));
    }
    assert_int_equal(nico->score, 8 * 50 + 55);
    nico->streak = 5000;
    assert_int_equal(player_multiplier(nico, tuning), 50);
    nico->coffees = 1;
    strike(nico);
    assert_int_equal(player_multiplier(nico, tuning), 10);
    assert_int_equal(nico->best_multiplier, 11);
    assert_int_equal(nico->hits, 9);
}

TEST(a_dead_players_bullet_adds_nothing_to_the_final_score) {
    begin_quiet(1);
    strike(nico);
    shoot_at(place(BALLOON_BOUNCER, 1, 50, 50)->x, FIXED(50));
    assert_non_null(stock_event(&run, COFFEE_POP));
    assert_int_equal(nico->score, 0);
}

TEST(with_the_bullet_pool_full_no_shot_is_fired) {
    begin_quiet(1);
    while (game->bullet_count < PAIRS_BULLETS) {
        game->bullets[game->bullet_count++] = (Bullet){.x = FIXED(9), .y = FIXED(150)};
    }
    stock_hold(&run, BUTTON_FIRE, 1);
    assert_int_equal(nico->shots, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_fades_in_enters_gets_ready_and_plays),
        cmocka_unit_test(players_walk_at_90_and_stay_on_screen),
        cmocka_unit_test(there_are_three_ways_to_fire),
        cmocka_unit_test(holding_fire_repeats_only_with_autofire_and_never_beats_the_cooldown),
        cmocka_unit_test(a_press_just_before_the_cooldown_ends_is_not_lost),
        cmocka_unit_test(one_touch_kills_unless_a_coffee_takes_it),
        cmocka_unit_test(a_graze_is_forgiven),
        cmocka_unit_test(the_continue_lasts_nine_seconds_and_then_the_game_is_over),
        cmocka_unit_test(fire_hurries_the_countdown_after_its_first_two_seconds),
        cmocka_unit_test(a_continue_starts_a_new_score_and_the_best_one_counts),
        cmocka_unit_test(the_second_player_joins_at_any_time_and_keeps_the_game_going),
        cmocka_unit_test(pops_raise_the_multiplier_and_a_hit_resets_it),
        cmocka_unit_test(a_dead_players_bullet_adds_nothing_to_the_final_score),
        cmocka_unit_test(with_the_bullet_pool_full_no_shot_is_fired),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
