#include "games/estrellitas/rules/estrellitas.h"
#include "support/stock.h"

static Run run;
static Estrellitas *const game = (void *)&run.state;

static void begin(uint32_t seed, int width, int height) {
    RunOptions options = run_default_options(&estrellitas_rules, seed);
    options.field_width = width;
    options.field_height = height;
    stock_start(&run, &estrellitas_rules, options);
}

// An object that hangs still at that distance from the middle of a 390 by 844 field's bag.
static void hang(FallerKind kind, float across, float down) {
    game->fallers[game->count++] = (Faller){.kind = kind,
                                            .x = (Fixed)((195 + across) * FIXED_ONE),
                                            .y = (Fixed)((844 - 92 + down) * FIXED_ONE)};
}

static bool touches(FallerKind kind, float across, float down) {
    begin(1, 390, 844);
    hang(kind, across, down);
    stock_hold(&run, 0, 1);
    return stock_event(&run, ESTRELLITAS_CATCH) != NULL;
}

TEST(a_round_starts_afresh) {
    const RunOptions usual = run_default_options(&estrellitas_rules, 1);
    stock_start(&run, &estrellitas_rules, usual);
    assert_int_equal(game->width, 390);
    assert_int_equal(game->height, 844);
    assert_int_equal(run.status.score, 0);
    assert_int_equal(run.status.lives, 3);
    assert_int_equal(seconds_from_ticks(game->ticks_left), 30);
    assert_int_equal(run.status.player_x, 195);
    assert_int_equal(game->count, 0);
}

TEST(the_clock_rounds_up) {
    begin(1, 390, 844);
    stock_hold(&run, 0, 59);
    assert_int_equal(seconds_from_ticks(game->ticks_left), 30);
    stock_hold(&run, 0, 1);
    assert_int_equal(seconds_from_ticks(game->ticks_left), 29);
}

TEST(the_bag_moves_at_430_or_six_tenths_of_the_width) {
    begin(1, 700, 800);
    stock_hold(&run, BUTTON_RIGHT, 30);
    assert_near(fixed_to_float(game->bag_x), 350 + 215, 0.01);
    begin(1, 1500, 800);
    stock_hold(&run, BUTTON_LEFT, 30);
    assert_near(fixed_to_float(game->bag_x), 750 - 450, 0.01);
    stock_hold(&run, BUTTON_LEFT | BUTTON_RIGHT | BUTTON_UP, 30);
    assert_near(fixed_to_float(game->bag_x), 750 - 450, 0.01);
}

TEST(the_bag_stays_52_from_each_edge) {
    begin(1, 390, 844);
    stock_hold(&run, BUTTON_LEFT, 60);
    assert_int_equal(game->bag_x, FIXED(52));
    stock_hold(&run, BUTTON_RIGHT, 60);
    assert_int_equal(game->bag_x, FIXED(338));
}

TEST(the_bag_follows_a_held_pointer_at_its_normal_speed) {
    begin(1, 390, 844);
    TickInput input = run_idle_input(&run);
    input.pointers[0].x = 300;
    run_step(&run, &input);
    assert_int_equal(game->bag_x, FIXED(195));
    input.buttons[0] = BUTTON_POINTER;
    run_step(&run, &input);
    assert_near(fixed_to_float(game->bag_x), 195 + 430.0 / 60, 0.01);
    for (int i = 0; i < 30; i++) {
        run_step(&run, &input);
    }
    assert_int_equal(game->bag_x, FIXED(300));
}

TEST(contact_is_under_34_down_and_42_or_44_across) {
    for (int i = 0; i < 2; i++) {
        const float side = i ? 1 : -1;
        assert_true(touches(FALLER_STAR, side * 41.9F, side * 33.9F));
        assert_false(touches(FALLER_STAR, side * 42, 0));
        assert_false(touches(FALLER_STAR, 0, side * 34));
        assert_true(touches(FALLER_CLOUD, side * 43.9F, side * 33.9F));
        assert_false(touches(FALLER_CLOUD, side * 44, 0));
        assert_false(touches(FALLER_CLOUD, 0, side * 34));
    }
}

TEST(a_star_gives_ten_points_once_and_a_cloud_takes_a_life) {
    touches(FALLER_STAR, 0, 0);
    stock_hold(&run, 0, 10);
    assert_int_equal(run.status.score, 10);
    assert_int_equal(run.status.lives, 3);
    touches(FALLER_CLOUD, 0, 0);
    stock_hold(&run, 0, 10);
    assert_int_equal(run.status.score, 0);
    assert_int_equal(run.status.lives, 2);
}

TEST(what_leaves_by_the_bottom_costs_nothing) {
    begin(1, 390, 844);
    hang(FALLER_STAR, 100, 200);
    hang(FALLER_CLOUD, 100, 200);
    stock_hold(&run, 0, 1);
    assert_int_equal(stock_count(&run, ESTRELLITAS_MISS), 2);
    assert_int_equal(run.status.lives, 3);
    assert_int_equal(run.status.score, 0);
}

TEST(the_round_ends_at_once_with_no_lives) {
    begin(1, 390, 844);
    hang(FALLER_STAR, 0, 0);
    for (int i = 0; i < 5; i++) {
        hang(FALLER_CLOUD, 0, 0);
    }
    stock_hold(&run, 0, 1);
    assert_string_equal(run.status.outcome, "lives");
    assert_int_equal(run.status.lives, 0);
    assert_int_equal(stock_event(&run, EVENT_FINAL_SCORE)->value, 10);
    stock_hold(&run, BUTTON_LEFT, 5);
    assert_int_equal(run.tick, 1);
}

TEST(the_round_ends_after_thirty_seconds) {
    begin(1, 390, 844);
    game->invincible = true;
    stock_hold(&run, 0, 1799);
    assert_null(run.status.outcome);
    stock_hold(&run, 0, 1);
    assert_string_equal(run.status.outcome, "time");
    assert_int_equal(stock_count(&run, EVENT_FINAL_SCORE), 1);
}

TEST(the_gap_shrinks_steadily_from_062_to_028) {
    begin(1, 390, 844);
    game->invincible = true;
    int spawned = 0;
    for (double last = -1; !run.status.outcome;) {
        const double now = run.tick / 60.0;
        stock_hold(&run, 0, 1);
        if (stock_event(&run, ESTRELLITAS_SPAWN)) {
            if (last >= 0) {
                assert_near(now - last, 0.62 - 0.34 * last / 30, 1.05 / 60);
            }
            last = now;
            spawned++;
        }
    }
    assert_near(spawned, 70, 1); // The integral of 1 / gap.
}

TEST(objects_are_78_percent_stars_at_145_to_225_plus_15_percent) {
    int stars = 0;
    int all = 0;
    unsigned colours = 0;
    float slowest = 999;
    float fastest = 0;
    for (uint32_t seed = 0; seed < 200; seed++) {
        begin(seed, 390, 844);
        game->invincible = true;
        while (!run.status.outcome) {
            const float boost = 1 + 0.15F * (float)run.tick / 1800;
            stock_hold(&run, 0, 1);
            if (stock_event(&run, ESTRELLITAS_SPAWN)) {
                const Faller *newest = &game->fallers[game->count - 1];
                slowest = fminf(slowest, fixed_to_float(newest->speed) * 60 / boost);
                fastest = fmaxf(fastest, fixed_to_float(newest->speed) * 60 / boost);
                assert_between(newest->kind, FALLER_STAR, FALLER_CLOUD);
                assert_true(newest->y < 0);
                assert_between(fixed_to_float(newest->x), 52 - 41,
                               338 + 41); // Within the bag's reach.
                stars += newest->kind == FALLER_STAR;
                colours |= 1U << newest->colour;
                all++;
            }
        }
    }
    assert_near(100.0 * stars / all, 78, 1);
    assert_near(slowest, 145, 0.2);
    assert_near(fastest, 225, 0.2);
    assert_int_equal(colours, 15);
}

TEST(a_resize_keeps_things_in_proportion) {
    begin(1, 390, 844);
    hang(FALLER_STAR, 130, -330);
    run_step(&run, &(TickInput){.field_width = 780, .field_height = 422});
    assert_int_equal(run.status.player_x, 390);
    assert_int_equal(game->fallers[0].x, FIXED(650));
    assert_int_equal(game->fallers[0].y, FIXED(211));
}

TEST(a_field_is_never_under_120) {
    begin(1, 1, 1);
    assert_int_equal(game->width + game->height, 240);
    run_step(&run, &(TickInput){.field_width = 500, .field_height = 0});
    assert_int_equal(game->height, 120);
}

TEST(a_field_that_was_ever_under_700_is_narrow) {
    begin(1, 700, 500);
    assert_string_equal(estrellitas_rules.variants[run.status.variant], "wide");
    run_step(&run, &(TickInput){.field_width = 699, .field_height = 500});
    stock_hold(&run, 0, 1);
    assert_string_equal(estrellitas_rules.variants[run.status.variant], "narrow");
}

TEST(a_full_pool_holds_back_new_objects) {
    begin(1, 390, 844);
    while (game->count < MAX_FALLERS) {
        hang(FALLER_STAR, 0, -300);
    }
    stock_hold(&run, 0, 200);
    assert_int_equal(game->count, MAX_FALLERS);
}

TEST(any_input_on_any_field_keeps_the_invariants) {
    Rng rng = rng_seeded(9, RNG_BOT);
    for (uint32_t seed = 0; seed < 60; seed++) {
        begin(seed, 390, 844);
        TickInput input = run_idle_input(&run);
        while (!run.status.outcome) {
            input.buttons[0] = (uint16_t)rng_below(&rng, BUTTONS_ALL);
            input.pointers[0].x = (uint16_t)rng_below(&rng, FIELD_LIMIT);
            if (rng_below(&rng, 100) == 0) {
                input.field_width = (uint16_t)(FIELD_LIMIT >> rng_below(&rng, 14));
                input.field_height = (uint16_t)(FIELD_LIMIT >> rng_below(&rng, 14));
            }
            run_step(&run, &input);
            assert_between(fixed_to_float(game->bag_x), 0, game->width);
            assert_int_equal(game->score, 10 * game->stars);
            assert_between(run.tick, 1, 1800);
        }
    }
}

TEST(the_bots_rank_in_order) {
    int totals[3] = {0};
    for (int i = 0; i < 3 * 20; i++) {
        begin((uint32_t)i / 3, 390, 844);
        stock_play_out(&run, (BotSkill)(i % 3));
        totals[i % 3] += run.status.score;
    }
    assert_true(totals[BOT_IDLE] * 3 / 2 < totals[BOT_NOVICE]);
    assert_true(totals[BOT_NOVICE] < totals[BOT_EXPERT]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_round_starts_afresh),
        cmocka_unit_test(the_clock_rounds_up),
        cmocka_unit_test(the_bag_moves_at_430_or_six_tenths_of_the_width),
        cmocka_unit_test(the_bag_stays_52_from_each_edge),
        cmocka_unit_test(the_bag_follows_a_held_pointer_at_its_normal_speed),
        cmocka_unit_test(contact_is_under_34_down_and_42_or_44_across),
        cmocka_unit_test(a_star_gives_ten_points_once_and_a_cloud_takes_a_life),
        cmocka_unit_test(what_leaves_by_the_bottom_costs_nothing),
        cmocka_unit_test(the_round_ends_at_once_with_no_lives),
        cmocka_unit_test(the_round_ends_after_thirty_seconds),
        cmocka_unit_test(the_gap_shrinks_steadily_from_062_to_028),
        cmocka_unit_test(objects_are_78_percent_stars_at_145_to_225_plus_15_percent),
        cmocka_unit_test(a_resize_keeps_things_in_proportion),
        cmocka_unit_test(a_field_is_never_under_120),
        cmocka_unit_test(a_field_that_was_ever_under_700_is_narrow),
        cmocka_unit_test(a_full_pool_holds_back_new_objects),
        cmocka_unit_test(any_input_on_any_field_keeps_the_invariants),
        cmocka_unit_test(the_bots_rank_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
