// The rules of Selva's `expedition` and `versus`.
#include "support/missions.h"

TEST(a_level_has_a_star_for_its_goal_one_for_time_and_one_for_accuracy) {
    for (int faults = 0; faults < 4; faults++) {
        const int late = faults & 1;
        const int wild = faults >> 1;
        begin(1);
        mission->ticks = late ? fixed_ticks(tuning->level.par) : 0;
        mission->needed = 1;
        if (wild) {
            shoot(0, (FixedPoint){FIXED(400), FIXED(10)});
        }
        shoot(0, find(arena, ROLE_HUNGRY, true));
        finish();
        assert_string_equal(run.status.outcome, "cleared");
        assert_int_equal(run_total(&run, "rating"), 3 - late - wild);
    }
}

TEST(every_animal_moves_smoothly_and_in_its_own_way_and_can_be_reached) {
    const Arena whole = {.width = SELVA_WIDTH};
    Fixed lengths[SPECIES_TOUCAN + 1] = {0};
    for (int species = 0; species <= SPECIES_TOUCAN; species++) {
        const Thing thing = {.role = ROLE_HUNGRY,
                             .species = species,
                             .home_x = FIXED(400),
                             .home_y = FIXED(330),
                             .direction = 1};
        int in_view = 0;
        for (Fixed time = 0; time < thing_life(&thing); time += FIXED_ONE) {
            const FixedPoint at = thing_place(&thing, &whole, time);
            const FixedPoint next = thing_place(&thing, &whole, time + FIXED_ONE);
            assert_true(fixed_within(next.x - at.x, next.y - at.y, FIXED(17)));
            lengths[species] += fixed_length(next.x - at.x, next.y - at.y);
            in_view +=
                at.x > 0 && at.x < FIXED(SELVA_WIDTH) && at.y > 0 && at.y < FIXED(SELVA_HEIGHT);
        }
        assert_true(in_view > 2 * TICKS_PER_SECOND);
        for (int other = 0; other < species; other++) {
            assert_int_not_equal(lengths[species], lengths[other]);
        }
    }
}

TEST(a_cage_takes_three_hits) {
    begin_bare((Brief){.task = TASK_CAGES});
    for (int hits = 1; hits <= CAGE_HITS; hits++) {
        shoot(0, find(arena, ROLE_CAGED, true));
        assert_int_equal(arena->progress, hits == CAGE_HITS);
    }
}

TEST(a_fire_grows_and_if_left_costs_a_life) {
    begin_bare((Brief){.task = TASK_FIRE});
    find(arena, ROLE_FIRE, true);
    stock_hold(&run, 0, FIRE_LIFE - 2);
    assert_true(arena->things[0].hits_left == LARGEST_FIRE && mission->lives == 3);
    stock_hold(&run, 0, 2);
    assert_true(arena->thing_count == 0 && mission->lives == 2);
}

TEST(
    a_bystander_or_the_wrong_one_of_a_ring_costs_a_life_but_a_wrong_photograph_or_number_does_not) {
    static const struct {
        int level;
        Role role;
        int lives;
    } mistakes[] = {{.level = 10, .role = ROLE_BYSTANDER, .lives = 2},
                    {.level = 4, .role = ROLE_RING, .lives = 2},
                    {.level = 5, .role = ROLE_MODEL, .lives = 3},
                    {.level = 9, .role = ROLE_RING, .lives = 3}};
    for (int i = 0; i < COUNT_OF(mistakes); i++) {
        begin(mistakes[i].level);
        shoot(0, find(arena, mistakes[i].role, false));
        assert_true(mission->lives == mistakes[i].lives && arena->progress == 0);
    }
}

TEST(one_shot_is_one_shot_except_for_the_little_ones) {
    for (int peques = 0; peques <= 1; peques++) {
        begin_at(MISSION_EXPEDITION, 15, peques ? SELVA_PEQUES : 0, 1);
        go_to_act(tuning->acts_count);
        mission->lives = 1;
        shoot(0, (FixedPoint){FIXED(10), FIXED(10)});
        assert_int_equal(mission->phase, peques ? ROUND_PLAYING : ROUND_LOST);
        assert_int_equal(run.status.is_decided, !peques);
    }
}

TEST(the_little_ones_lose_no_life_and_end_happily_if_they_did_anything) {
    for (int helped = 0; helped <= 1; helped++) {
        begin_at(MISSION_EXPEDITION, 7, SELVA_PEQUES, 1);
        if (helped) {
            shoot(0, find(arena, ROLE_FIRE, true));
        }
        finish();
        assert_int_equal(mission->lives, 3);
        assert_string_equal(run.status.outcome, helped ? "cleared" : "time");
    }
}

TEST(a_machine_is_hurt_only_at_its_core_and_a_saw_that_is_not_stopped_costs_a_life) {
    begin_bare((Brief){.task = TASK_MACHINE, .gap = FIXED(5)});
    const FixedPoint body = machine_place(&tuning->level, arena->time);
    shoot(0, (FixedPoint){body.x, body.y - FIXED(60)});
    assert_int_equal(arena->progress, 0);
    shoot(0, machine_core(arena, &tuning->level, arena->time));
    assert_int_equal(arena->progress, 1);
    shoot(0, find(arena, ROLE_SAW, true));
    stock_hold(&run, 0, 220);
    assert_true(mission->lives == 3 && arena->progress == 1);
    finish();
    assert_string_equal(run.status.outcome, "lives");
}

TEST(a_match_is_five_different_trials_and_both_players_are_dealt_the_same) {
    int32_t orders[2] = {0};
    for (uint32_t seed = 0; seed < 2; seed++) {
        begin_at(MISSION_VERSUS, 1, 2, seed);
        while (!run.status.outcome) {
            stock_hold(&run, 0, 1);
            assert_memory_equal(arena[0].things, arena[1].things, sizeof arena->things);
        }
        orders[seed] = mission->briefs_used;
        assert_int_equal(__builtin_popcount((unsigned)mission->briefs_used), TRIALS_A_MATCH);
        assert_int_equal(run_total(&run, "winner"), 0);
    }
    assert_int_not_equal(orders[0], orders[1]);
}

TEST(a_shot_counts_only_in_its_players_own_half) {
    begin_at(MISSION_VERSUS, 1, 2, 1);
    tuning->trials[mission->brief] = tuning->trials[0];
    shoot(0, find(&arena[1], ROLE_HUNGRY, true));
    assert_true(arena[0].progress == 0 && arena[1].progress == 0);
    shoot(1, find(&arena[1], ROLE_HUNGRY, true));
    finish();
    assert_int_equal(run_total(&run, "winner"), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_has_a_star_for_its_goal_one_for_time_and_one_for_accuracy),
        cmocka_unit_test(every_animal_moves_smoothly_and_in_its_own_way_and_can_be_reached),
        cmocka_unit_test(a_cage_takes_three_hits),
        cmocka_unit_test(a_fire_grows_and_if_left_costs_a_life),
        cmocka_unit_test(
            a_bystander_or_the_wrong_one_of_a_ring_costs_a_life_but_a_wrong_photograph_or_number_does_not),
        cmocka_unit_test(one_shot_is_one_shot_except_for_the_little_ones),
        cmocka_unit_test(the_little_ones_lose_no_life_and_end_happily_if_they_did_anything),
        cmocka_unit_test(
            a_machine_is_hurt_only_at_its_core_and_a_saw_that_is_not_stopped_costs_a_life),
        cmocka_unit_test(a_match_is_five_different_trials_and_both_players_are_dealt_the_same),
        cmocka_unit_test(a_shot_counts_only_in_its_players_own_half),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
