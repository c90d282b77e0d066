#include "games/selva/rules/selva.h"
#include "support/stock.h"

static Run run;
static Selva *const game = (void *)&run.state;

static void begin(uint32_t seed, int difficulty) {
    RunOptions options = run_default_options(&selva_rules, seed);
    options.difficulty = difficulty;
    stock_start(&run, &selva_rules, options);
}

// At difficulty 3, with 100 points and nothing coming.
static void begin_quiet(void) {
    begin(1, 2);
    game->until_dragonfly = game->until_owl = game->until_toucan = 1000000;
    game->points = 100;
}

// An animal that keeps still.
static Animal *place(AnimalKind kind, int x, int y) {
    Animal *animal = &game->animals[game->animal_count++];
    *animal = (Animal){.kind = kind,
                       .size = FIXED_ONE,
                       .x = fixed_from_int(x),
                       .y = fixed_from_int(y),
                       .lane = fixed_from_int(y)};
    return animal;
}

static void press(int x, int y) {
    run_step(&run, &(TickInput){.buttons = {BUTTON_PRESS | BUTTON_POINTER},
                                .pointers[0].x = (uint16_t)(x + SELVA_POINTER_MARGIN),
                                .pointers[0].y = (uint16_t)(y + SELVA_POINTER_MARGIN)});
}

// Up to the tick on which the bullet arrives.
static void shoot(int x, int y) {
    press(x, y);
    stock_hold(&run, 0, 5);
}

// Plays until an animal of that kind appears, and returns it.
static Animal *await(AnimalKind kind) {
    game->invincible = true;
    do {
        stock_hold(&run, 0, 1);
    } while (game->animal_count == 0 ||
             game->animals[game->animal_count - 1].kind != (int32_t)kind);
    game->animals[0] = game->animals[game->animal_count - 1];
    game->animal_count = 1;
    game->until_dragonfly = game->until_owl = game->until_toucan = 1000000;
    return &game->animals[0];
}

TEST(a_round_starts_with_no_points_three_lives_and_a_minute_at_difficulty_3) {
    stock_start(&run, &selva_rules, run_default_options(&selva_rules, 1));
    assert_string_equal(selva_rules.difficulties[game->difficulty], "3");
    assert_true(game->points == 0 && game->lives == 3 && game->ticks_left == 3600 &&
                game->rounds == 6);
}

TEST(what_hitting_and_losing_each_animal_does) {
    static const int table[ANIMAL_KINDS][4] = {[DRAGONFLY] = {5, 0, 0, 0},
                                               [RARE] = {5, 1, 0, 0},
                                               [OWL] = {10, 0, 0, -1},
                                               [TOUCAN] = {-25, -1, 20, 0}};
    static const int exits[ANIMAL_KINDS][2] = {{400, -200}, {400, -200}, {400, 900}, {1000, 300}};
    for (AnimalKind kind = 0; kind < ANIMAL_KINDS; kind++) {
        begin_quiet();
        place(kind, 400, 300);
        shoot(400, 300);
        assert_int_equal(stock_event(&run, SELVA_HIT)->kind, kind);
        assert_int_equal(game->points, 100 + table[kind][0]);
        assert_int_equal(game->lives, 3 + table[kind][1]);
        assert_int_equal(game->animal_count, 0);

        begin_quiet();
        place(kind, exits[kind][0], exits[kind][1])->speed_y = 1;
        stock_hold(&run, 0, 1);
        assert_int_equal(stock_event(&run, SELVA_ESCAPE)->kind, kind);
        assert_int_equal(game->points, 100 + table[kind][2]);
        assert_int_equal(game->lives, 3 + table[kind][3]);
    }
}

TEST(points_never_go_below_zero) {
    begin_quiet();
    game->points = 10;
    place(TOUCAN, 400, 300);
    shoot(400, 300);
    assert_int_equal(game->points, 0);
}

TEST(how_often_each_animal_appears) {
    int appeared[SELVA_LEVELS][ANIMAL_KINDS] = {0};
    for (int i = 0; i < SELVA_LEVELS * 40; i++) {
        begin((uint32_t)i, i % SELVA_LEVELS);
        game->invincible = true;
        stock_hold(&run, 0, 3600);
        for (int kind = 0; kind < ANIMAL_KINDS; kind++) {
            appeared[i % SELVA_LEVELS][kind] += game->appeared[kind];
        }
    }
    assert_int_equal(appeared[2][DRAGONFLY] + appeared[2][RARE], 40 * 120);
    assert_near(appeared[2][RARE], 40 * 120 / 25.0, 35);
    for (int level = 1; level < SELVA_LEVELS; level++) {
        assert_true(appeared[level][DRAGONFLY] > appeared[level - 1][DRAGONFLY]);
        assert_true(appeared[level][OWL] > appeared[level - 1][OWL]);
        assert_true(appeared[level][TOUCAN] < appeared[level - 1][TOUCAN]);
    }
}

TEST(dragonflies_go_from_the_horizon_to_the_top_faster_with_difficulty) {
    Fixed slower = 0;
    for (int level = 0; level < SELVA_LEVELS; level++) {
        begin((uint32_t)level, level);
        const Animal *dragonfly = await(DRAGONFLY);
        assert_int_equal(dragonfly->y, FIXED(SELVA_HORIZON));
        assert_true(fixed_length(dragonfly->speed_x, dragonfly->speed_y) > slower);
        slower = fixed_length(dragonfly->speed_x, dragonfly->speed_y);
        while (dragonfly->y > 0) {
            assert_between(fixed_to_float(dragonfly->x), 0, SELVA_WIDTH);
            stock_hold(&run, 0, 1);
        }
    }
}

TEST(owls_leap_from_below_and_fall_back_within_reach) {
    for (uint32_t seed = 0; seed < 50; seed++) {
        begin(seed, (int)seed % SELVA_LEVELS);
        const Animal *owl = await(OWL);
        Fixed top = owl->y;
        assert_true(top > FIXED(SELVA_HEIGHT));
        while (game->animal_count > 0) {
            assert_between(fixed_to_float(owl->x), 60, SELVA_WIDTH - 60);
            top = int_min(top, owl->y);
            stock_hold(&run, 0, 1);
        }
        assert_between(fixed_to_float(top), 100, 360);
        assert_true(stock_event(&run, SELVA_ESCAPE)->y > FIXED(SELVA_HEIGHT));
    }
}

TEST(toucans_cross_left_to_right_in_a_wave_and_grow_with_difficulty) {
    Fixed smaller = 0;
    for (int level = 0; level < SELVA_LEVELS; level++) {
        begin((uint32_t)level, level);
        const Animal *toucan = await(TOUCAN);
        assert_true(toucan->x < 0 && toucan->size > smaller);
        smaller = toucan->size;
        int turns = 0;
        while (game->animal_count > 0) {
            const bool rising = toucan->speed_y < 0;
            assert_between(fixed_to_float(toucan->y), 80, 530);
            stock_hold(&run, 0, 1);
            turns += rising != (toucan->speed_y < 0);
        }
        assert_true(turns >= 2 && stock_event(&run, SELVA_ESCAPE)->x > FIXED(SELVA_WIDTH));
    }
}

TEST(one_press_is_one_shot_however_long_it_is_held) {
    begin_quiet();
    press(400, 300);
    stock_hold(&run, BUTTON_POINTER, 100);
    assert_int_equal(game->fired, 1);
}

TEST(a_shot_can_hit_only_for_a_moment_on_arrival) {
    for (int appears = 0; appears < 12; appears++) {
        begin_quiet();
        press(400, 300);
        int misses = 0;
        for (int age = 1; age < 30; age++) {
            game->animal_count = 0;
            if (age == appears) {
                place(DRAGONFLY, 400, 300);
            }
            stock_hold(&run, 0, 1);
            misses += stock_count(&run, SELVA_MISS);
        }
        assert_int_equal(game->hit[DRAGONFLY], appears >= 5 && appears <= 7);
        assert_int_equal(misses, 1 - game->hit[DRAGONFLY]);
        assert_int_equal(game->shot_count, 0);
    }
}

TEST(a_shot_hits_one_animal_and_a_target_before_a_toucan) {
    begin_quiet();
    place(TOUCAN, 400, 300);
    place(DRAGONFLY, 440, 300);
    place(OWL, 420, 300);
    shoot(400, 300);
    stock_hold(&run, 0, 20);
    assert_true(game->hit[OWL] == 1 && game->hit[DRAGONFLY] == 0 && game->hit[TOUCAN] == 0);
}

TEST(a_shot_on_the_scenery_hits_nothing_behind_it) {
    begin_quiet();
    place(TOUCAN, -10, 300);
    shoot(-10, 300);
    assert_int_equal(game->animal_count, 1);
}

TEST(after_six_shots_the_gun_reloads_for_nine_tenths_of_a_second) {
    begin_quiet();
    for (int i = 1; i <= 6; i++) {
        press(1, 1);
        assert_int_equal(game->rounds, 6 - i);
        assert_int_equal(stock_count(&run, SELVA_RELOAD), i == 6);
    }
    for (int i = 0; i < 53; i++) {
        press(1, 1);
        assert_non_null(stock_event(&run, SELVA_EMPTY));
    }
    press(1, 1);
    assert_int_equal(game->fired, 7);
    assert_int_equal(game->rounds, 5);
}

TEST(the_three_endings) {
    begin_quiet();
    game->points = 495;
    place(DRAGONFLY, 400, 300);
    shoot(400, 300);
    assert_string_equal(run.status.outcome, "won");

    begin_quiet();
    game->points = 499;
    stock_hold(&run, 0, 4000);
    assert_string_equal(run.status.outcome, "time");
    assert_int_equal(run.tick, 3600);

    begin(1, 2);
    stock_hold(&run, 0, 4000);
    assert_string_equal(run.status.outcome, "lives");
    assert_int_equal(game->lives, 0);
}

TEST(a_win_stands_over_a_loss_on_the_same_tick) {
    begin_quiet();
    game->points = 480;
    game->lives = game->ticks_left = 1;
    place(OWL, 400, 900)->speed_y = 1;
    place(TOUCAN, 1000, 300);
    stock_hold(&run, 0, 1);
    assert_int_equal(game->lives, 0);
    assert_string_equal(run.status.outcome, "won");
}

TEST(the_final_score) {
    begin_quiet();
    game->points = 505;
    game->lives = 2;
    game->ticks_left = 12 * 60 + 1;
    game->fired = 30;
    game->hit[DRAGONFLY] = 15;
    game->hit[RARE] = 1;
    game->hit[OWL] = 4;
    game->hit[TOUCAN] = 2;
    const Selva before = *game;
    stock_hold(&run, 0, 1);
    assert_int_equal(run.status.totals[3].value, 66);
    assert_int_equal(run.status.score, 1177); // (505 + 100 + 120) x 116% x 140%
    assert_int_equal(stock_event(&run, EVENT_FINAL_SCORE)->value, 1177);

    begin_quiet();
    *game = before;
    game->points = 300;
    game->lives = 0;
    game->difficulty = 4;
    stock_hold(&run, 0, 1);
    assert_int_equal(run.status.score, 626); // 300 x 116% x 180%, with nothing for the time left

    begin_quiet();
    stock_hold(&run, 0, 3600);
    assert_int_equal(run.status.score, 175); // (100 + 150) x 50% x 140%, with no shots
}

TEST(peques_has_big_slow_animals_no_lost_lives_and_a_happy_ending) {
    begin(1, 0);
    const Animal easiest = *await(DRAGONFLY);
    begin(1, SELVA_PEQUES);
    const Animal *big = await(DRAGONFLY);
    assert_true(big->size > easiest.size && big->speed_y > easiest.speed_y);
    begin(1, SELVA_PEQUES);
    place(TOUCAN, 400, 300);
    shoot(400, 300);
    stock_hold(&run, 0, 4000);
    assert_true(game->appeared[OWL] > 3 && game->hit[TOUCAN] == 1 && game->points < 500);
    assert_int_equal(game->lives, 3);
    assert_string_equal(run.status.outcome, "won");
}

TEST(full_pools_hold_back_animals_and_shots) {
    begin(1, 2);
    while (game->animal_count < MAX_ANIMALS) {
        place(DRAGONFLY, 400, 300);
    }
    stock_hold(&run, 0, 600);
    assert_int_equal(game->serials, 0);
    game->shot_count = MAX_SHOTS;
    press(1, 1);
    assert_int_equal(game->fired, 0);
}

TEST(random_input_keeps_the_invariants) {
    Rng rng = rng_seeded(4, RNG_BOT);
    for (uint32_t seed = 0; seed < 60; seed++) {
        begin(seed, (int)seed % 6);
        while (!run.status.outcome) {
            const int spread = seed % 2 ? FIELD_LIMIT : 800;
            const int x = rng_below(&rng, spread) - (seed % 2 ? SELVA_POINTER_MARGIN : 0);
            press(x, rng_below(&rng, 720));
            assert_between(game->rounds, 0, 6);
            assert_between(run.status.totals[3].value, 0, 100);
            assert_true(game->points >= 0 && game->lives >= 0 && run.tick <= 3600);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_round_starts_with_no_points_three_lives_and_a_minute_at_difficulty_3),
        cmocka_unit_test(what_hitting_and_losing_each_animal_does),
        cmocka_unit_test(points_never_go_below_zero),
        cmocka_unit_test(how_often_each_animal_appears),
        cmocka_unit_test(dragonflies_go_from_the_horizon_to_the_top_faster_with_difficulty),
        cmocka_unit_test(owls_leap_from_below_and_fall_back_within_reach),
        cmocka_unit_test(toucans_cross_left_to_right_in_a_wave_and_grow_with_difficulty),
        cmocka_unit_test(one_press_is_one_shot_however_long_it_is_held),
        cmocka_unit_test(a_shot_can_hit_only_for_a_moment_on_arrival),
        cmocka_unit_test(a_shot_hits_one_animal_and_a_target_before_a_toucan),
        cmocka_unit_test(a_shot_on_the_scenery_hits_nothing_behind_it),
        cmocka_unit_test(after_six_shots_the_gun_reloads_for_nine_tenths_of_a_second),
        cmocka_unit_test(the_three_endings),
        cmocka_unit_test(a_win_stands_over_a_loss_on_the_same_tick),
        cmocka_unit_test(the_final_score),
        cmocka_unit_test(peques_has_big_slow_animals_no_lost_lives_and_a_happy_ending),
        cmocka_unit_test(full_pools_hold_back_animals_and_shots),
        cmocka_unit_test(random_input_keeps_the_invariants),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
