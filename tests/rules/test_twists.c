// What Selva's tasks can be dressed with: crowds, parades, hazards, gifts and twists.
#include "support/missions.h"

static const FixedPoint SKY = {FIXED(400), FIXED(10)};

TEST(a_crowd_is_there_from_the_start_and_is_soon_made_up) {
    begin_bare((Brief){.crowd = 4});
    assert_int_equal(count_of(ROLE_HUNGRY), 4);
    for (int fed = 0; fed < 10; fed++) {
        shoot(0, find(arena, ROLE_HUNGRY, true));
        stock_hold(&run, 0, 50);
        assert_true(count_of(ROLE_HUNGRY) >= 4);
    }
}

TEST(a_parade_comes_once_and_half_way_with_some_that_have_eaten) {
    begin_bare((Brief){.count = 2, .parade = 6});
    shoot(0, find(arena, ROLE_HUNGRY, true));
    stock_hold(&run, 0, 100);
    assert_true(count_of(ROLE_HUNGRY) == 4 && count_of(ROLE_BYSTANDER) == 2);
}

TEST(a_hazard_counts_for_nothing_and_costs_a_life_if_it_is_left) {
    for (int hazard = HAZARD_FIRE; hazard <= HAZARD_SAW; hazard++) {
        begin_bare((Brief){.hazard = hazard, .hazard_gap = FIXED(10)});
        shoot(0, find(arena, hazard == HAZARD_FIRE ? ROLE_FIRE : ROLE_SAW, true));
        assert_true(arena->progress == 0 && mission->hunters[0].hits == 1);
        stock_hold(&run, 0, 600 + FIRE_LIFE);
        assert_int_equal(mission->lives, 2);
    }
}

TEST(each_gift_does_its_own_good) {
    for (int gift = 0; gift < GIFT_KINDS; gift++) {
        begin_bare((Brief){.crowd = 3, .gift = gift, .gift_gap = FIXED(2)});
        shoot(0, find(arena, ROLE_GIFT, true));
        assert_int_equal(mission->lives, 3 + (gift == GIFT_HEART));
        assert_int_equal(mission_ticks_left(mission, &tuning->level) + mission->ticks,
                         (gift == GIFT_CLOCK ? 65 : 60) * TICKS_PER_SECOND);
        assert_int_equal(arena->progress >= 3, gift == GIFT_FEAST);
        assert_int_equal(mission_tempo(mission, &tuning->level) < FIXED_ONE, gift == GIFT_CALM);
    }
}

TEST(an_egg_bounces_until_it_hatches_and_one_that_falls_costs_a_life) {
    begin_bare((Brief){.task = TASK_EGGS});
    for (int hits = 1; hits <= EGG_HITS; hits++) {
        stock_hold(&run, 0, 200);
        shoot(0, place_of(0));
        assert_int_equal(arena->progress, hits == EGG_HITS);
    }
    assert_int_equal(mission->lives, 3);
    begin_bare((Brief){.task = TASK_EGGS});
    stock_hold(&run, 0, 260);
    assert_int_equal(mission->lives, 2);
}

TEST(a_thief_that_reaches_the_nest_costs_a_life) {
    begin_bare((Brief){.task = TASK_GUARD});
    stock_hold(&run, 0, 315);
    assert_true(fixed_within(place_of(0).x - FIXED(400), place_of(0).y - FIXED(NEST_Y), FIXED(60)));
    assert_int_equal(mission->lives, 3);
    stock_hold(&run, 0, 10);
    assert_int_equal(mission->lives, 2);
}

TEST(after_one_of_a_pair_only_its_twin_will_do) {
    begin_bare((Brief){.task = TASK_PAIRS, .cast = {{0}, {1}, {2}, {3}}, .cast_count = 4});
    shoot(0, find(arena, ROLE_RING, true));
    shoot(0, find(arena, ROLE_RING, false));
    assert_true(arena->progress == 1 && mission->lives == 3);
    shoot(0, find(arena, ROLE_RING, true));
    assert_true(arena->progress == 2 && !arena->lonely && count_of(ROLE_RING) == 6);
}

TEST(the_wind_and_the_mirror_move_a_shot_but_not_that_of_one_switch) {
    static const int32_t twists[] = {TWIST_WIND, TWIST_MIRROR};
    static const Fixed landings[] = {FIXED(200), FIXED(700)};
    for (int i = 0; i < COUNT_OF(twists); i++) {
        begin_bare((Brief){.twist = twists[i]});
        stock_hold(&run, 0, 200);
        shoot(0, (FixedPoint){FIXED(100), FIXED(100)});
        assert_int_equal(mission->hunters[0].shots[0].x, landings[i]);
        stock_hold(&run, ASSIST_ONE_SWITCH, 1);
        assert_int_equal(twist_landing(mission, 0, (FixedPoint){FIXED(100), 0}).x, FIXED(100));
    }
}

TEST(a_shield_stops_a_shot_only_while_it_is_shut) {
    begin_bare((Brief){.task = TASK_CAGES, .twist = TWIST_SHIELDS});
    for (int open = 0; open <= 1; open++) {
        stock_hold(&run, 0, 80);
        shoot(0, place_of(0));
        assert_int_equal(arena->things[0].hits_left, CAGE_HITS - open);
    }
}

TEST(when_berries_are_scarce_only_a_hit_gives_one_back) {
    const Hunter *hunter = &mission->hunters[0];
    begin_bare((Brief){.twist = TWIST_SCARCE});
    shoot(0, SKY);
    shoot(0, find(arena, ROLE_HUNGRY, true));
    assert_true(hunter->rounds == 1 && hunter->reloading == 0);
    shoot(0, SKY);
    assert_true(hunter->rounds == 0 && hunter->reloading > 2 * TICKS_PER_SECOND);
}

TEST(a_splash_helps_all_who_are_near_and_hurts_a_bystander) {
    begin_bare((Brief){.twist = TWIST_SPLASH});
    stock_hold(&run, 0, 280);
    arena->things[1] = arena->things[2] = arena->things[0];
    arena->things[1].home_y -= FIXED(100);
    arena->things[2].role = ROLE_BYSTANDER;
    arena->thing_count = 3;
    shoot(0, place_of(0));
    assert_true(arena->progress == 2 && mission->lives == 2 && mission->hunters[0].hits == 1);
}

TEST(a_parent_leaves_two_young_ones_and_they_leave_none) {
    begin_bare((Brief){.twist = TWIST_SPLITS});
    stock_hold(&run, 0, 280);
    shoot(0, place_of(0));
    assert_true(arena->thing_count == 2 &&
                arena->things[0].direction == -arena->things[1].direction);
    shoot(0, place_of(0));
    assert_int_equal(arena->thing_count, 1);
}

TEST(the_fickle_waver_before_they_change) {
    int wavering = 0;
    begin_bare((Brief){.twist = TWIST_FICKLE});
    stock_hold(&run, 0, 1);
    for (int tick = 0; tick < 200 && arena->things[0].role == ROLE_HUNGRY; tick++) {
        wavering += twist_wavers(mission, &arena->things[0]);
        stock_hold(&run, 0, 1);
    }
    assert_true(wavering > TICKS_PER_SECOND / 2 && count_of(ROLE_BYSTANDER) == 1);
    stock_hold(&run, 0, 150);
    assert_int_equal(count_of(ROLE_HUNGRY), 1);
}

TEST(a_wildfire_doubles_as_it_grows) {
    begin_bare((Brief){.task = TASK_FIRE, .twist = TWIST_WILDFIRE});
    stock_hold(&run, 0, 2 * FIRE_GROWING_TICKS + 2);
    assert_int_equal(count_of(ROLE_FIRE), 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crowd_is_there_from_the_start_and_is_soon_made_up),
        cmocka_unit_test(a_parade_comes_once_and_half_way_with_some_that_have_eaten),
        cmocka_unit_test(a_hazard_counts_for_nothing_and_costs_a_life_if_it_is_left),
        cmocka_unit_test(each_gift_does_its_own_good),
        cmocka_unit_test(an_egg_bounces_until_it_hatches_and_one_that_falls_costs_a_life),
        cmocka_unit_test(a_thief_that_reaches_the_nest_costs_a_life),
        cmocka_unit_test(after_one_of_a_pair_only_its_twin_will_do),
        cmocka_unit_test(the_wind_and_the_mirror_move_a_shot_but_not_that_of_one_switch),
        cmocka_unit_test(a_shield_stops_a_shot_only_while_it_is_shut),
        cmocka_unit_test(when_berries_are_scarce_only_a_hit_gives_one_back),
        cmocka_unit_test(a_splash_helps_all_who_are_near_and_hurts_a_bystander),
        cmocka_unit_test(a_parent_leaves_two_young_ones_and_they_leave_none),
        cmocka_unit_test(the_fickle_waver_before_they_change),
        cmocka_unit_test(a_wildfire_doubles_as_it_grows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
