#include "rules/coffee_setup.h"

TEST(there_are_four_sizes_and_a_hit_makes_two_of_the_next) {
    static const int diameters[] = {10, 16, 26, 48};
    static const int scores[] = {50, 100, 200, 400};
    static const int menaces[] = {1, 2, 4, 8};
    static const int powers[] = {1, 1, 2, 3};
    for (int i = 0; i < 2 * BALLOON_SIZES; i++) {
        const BalloonKind kind = (BalloonKind)(i / BALLOON_SIZES);
        const int size = i % BALLOON_SIZES + 1;
        begin_quiet(1);
        assert_int_equal(2 * balloon_radius(place(kind, size, 200, 60)),
                         fixed_from_int(diameters[size - 1]));
        assert_int_equal(coffee_menace(game, tuning), menaces[size - 1]);
        shoot_at(FIXED(200), FIXED(60));
        assert_int_equal(stock_event(&run, COFFEE_POP)->value, size);
        assert_int_equal(nico->score, scores[size - 1]);
        assert_int_equal(game->power, fixed_from_int(powers[size - 1]));
        assert_int_equal(game->bullet_count, 0);
        assert_int_equal(game->balloon_count, size > 1 ? 2 : 0);
        for (int half = 0; half < game->balloon_count; half++) {
            const Balloon *balloon = &game->balloons[half];
            assert_true(balloon->size == size - 1 && balloon->kind == (int32_t)kind &&
                        balloon->fall < 0);
            assert_int_equal(balloon->direction, half ? 1 : -1);
        }
    }
}

TEST(bouncers_bounce_to_a_height_set_by_size_at_any_tempo) {
    static const int heights[] = {62, 84, 104, 122};
    for (int i = 0; i < 2 * BALLOON_SIZES; i++) {
        begin_quiet(1);
        game->invincible = true;
        game->stage = i < BALLOON_SIZES ? 0 : STAGES - 1;
        const Balloon *balloon = place(BALLOON_BOUNCER, i % BALLOON_SIZES + 1, 200, 160);
        assert_true(ticks_until(COFFEE_BOUNCE, 100) > 0);
        const Fixed ground = balloon->y;
        while (balloon->fall < 0) {
            stock_hold(&run, 0, 1);
        }
        assert_int_equal(ground + balloon_radius(balloon), FIXED(192));
        assert_near(fixed_to_float(ground - balloon->y), heights[i % BALLOON_SIZES], 3);
    }
}

TEST(floaters_travel_in_straight_diagonals_between_all_four_edges) {
    begin_quiet(1);
    game->invincible = true;
    const Balloon *balloon = place(BALLOON_FLOATER, 2, 200, 60);
    int diagonal = 0;
    unsigned headings = 0;
    for (int i = 0; i < 3000; i++) {
        const Balloon before = *balloon;
        stock_hold(&run, 0, 1);
        diagonal += int_abs(balloon->x - before.x) == int_abs(balloon->y - before.y);
        headings |= 1U << ((balloon->x > before.x) + 2 * (balloon->y > before.y));
    }
    assert_between(diagonal, 2970, 2999); // All but the ticks on which it turns.
    assert_int_equal(headings, 15);
}

TEST(an_arriving_balloon_neither_hurts_nor_pops) {
    begin_quiet(1);
    place(BALLOON_BOUNCER, 4, 100, 165)->arriving = 30;
    shoot_at(FIXED(100), FIXED(165));
    assert_int_equal(game->balloon_count, 1);
    game->bullet_count = 0;
    assert_int_equal(ticks_until(COFFEE_DEATH, 60), 29);
}

TEST(with_the_pool_full_a_split_makes_only_what_fits) {
    begin_quiet(1);
    while (game->balloon_count < MAX_BALLOONS) {
        place(BALLOON_BOUNCER, 2, 200, 60);
    }
    shoot_at(FIXED(200), FIXED(60));
    assert_int_equal(game->balloon_count, MAX_BALLOONS);
}

TEST(the_power_ball_is_harmless_and_shooting_it_destroys_every_balloon) {
    begin_quiet(1);
    place(BALLOON_BOUNCER, 4, 250, 60);
    place(BALLOON_FLOATER, 2, 200, 60);
    place(BALLOON_POWERBALL, 4, 100, 170);
    stock_hold(&run, 0, 2);
    assert_int_equal(nico->life, LIFE_ALIVE);
    shoot_at(FIXED(100), FIXED(170));
    assert_int_equal(stock_event(&run, COFFEE_POWERBALL)->kind, VISIT_HIT);
    assert_int_equal(stock_count(&run, COFFEE_POP), 2);
    assert_int_equal(game->balloon_count, 0);
    assert_int_equal(game->power, FIXED(3 + 2 * 2 + 4 + 8 + 1 + 2));
}

TEST(a_power_ball_takes_a_formations_place_and_leaves_if_ignored) {
    begin_quiet(1);
    tuning->waves.powerball_odds = FIXED_ONE;
    game->since_powerball = tuning->waves.powerball_gap;
    game->rest = 0;
    stock_hold(&run, 0, 1);
    assert_non_null(stock_event(&run, COFFEE_POWERBALL));
    assert_null(stock_event(&run, COFFEE_FORMATION));
    game->rest = NEVER;
    stock_hold(&run, 0, 16 * 60);
    assert_int_equal(game->balloon_count, 0);
}

static void give(ItemKind kind) {
    game->items[game->item_count++] = (Item){
        .kind = kind, .ticks_left = 100, .x = nico->x, .y = FIXED(180), .drift = 0, .fall = 0};
    stock_hold(&run, 0, 1);
    assert_int_equal(stock_event(&run, COFFEE_COLLECT)->kind, kind);
}

TEST(two_coffees_at_most) {
    begin_quiet(1);
    for (int i = 1; i <= 3; i++) {
        give(ITEM_COFFEE);
        assert_int_equal(nico->coffees, int_min(i, 2));
    }
    assert_int_equal(nico->score, 5000);
}

TEST(treats_are_worth_1000_2500_and_5000) {
    static const int totals[] = {1000, 3500, 8500};
    begin_quiet(1);
    for (int i = 0; i < 3; i++) {
        give((ItemKind)(ITEM_COOKIE + i));
        assert_int_equal(nico->score, totals[i]);
    }
}

TEST(the_machine_doubles_the_fire_for_a_time) {
    begin_quiet(1);
    give(ITEM_MACHINE);
    stock_hold(&run, BUTTON_FIRE | BUTTON_AUTOFIRE, 120);
    assert_int_equal(nico->shots, 20);
    assert_true(game->bullets[0].powered);
    stock_hold(&run, 0, 10 * 60);
    stock_hold(&run, BUTTON_FIRE | BUTTON_AUTOFIRE, 120);
    assert_int_equal(nico->shots, 30);
    assert_false(game->bullets[0].powered);
}

TEST(the_clock_stops_balloons_for_five_seconds_with_a_warning) {
    begin_quiet(1);
    give(ITEM_CLOCK);
    const Balloon *balloon = place(BALLOON_BOUNCER, 3, 100, 170);
    assert_int_equal(ticks_until(COFFEE_WAKING, 300), 180);
    assert_int_equal(balloon->x, FIXED(100));
    assert_int_equal(ticks_until(COFFEE_DEATH, 300), 120);
}

static void count_drops(int drops[ITEM_KINDS], int pops) {
    for (int i = 0; i < pops; i++) {
        game->item_count = game->power = 0;
        const int before = game->balloon_count;
        shoot_at(place(BALLOON_BOUNCER, 1, 300, 20)->x, FIXED(20));
        game->balloon_count = before;
        const Event *drop = stock_event(&run, COFFEE_DROP);
        if (drop) {
            drops[drop->kind]++;
        }
    }
}

TEST(drops_follow_the_odds_and_lean_toward_what_is_lacked) {
    int content[ITEM_KINDS] = {0};
    int struggling[ITEM_KINDS] = {0};
    begin_quiet(1);
    tuning->difficulties[1].odds = FIXED_ONE;
    nico->coffees = 1;
    count_drops(content, 30000);
    nico->coffees = 0;
    for (int i = 0; i < 4; i++) {
        place(BALLOON_BOUNCER, 4, 30, 30)->arriving = NEVER;
    }
    count_drops(struggling, 30000);
    for (int kind = 0; kind < ITEM_KINDS; kind++) {
        const double expected = 30000 * (double)fixed_to_float(tuning->items.kinds[kind].odds);
        assert_near(content[kind] / expected, 1, 0.25);
        assert_near(struggling[kind] / expected, kind <= ITEM_CLOCK ? 3 : 1, 0.5);
    }
}

TEST(items_bounce_and_expire_and_a_full_pool_drops_none) {
    begin_quiet(1);
    tuning->difficulties[1].odds = FIXED_ONE;
    tuning->items.kinds[ITEM_COFFEE].odds = FIXED_ONE;
    shoot_at(place(BALLOON_BOUNCER, 1, 280, 40)->x, FIXED(40));
    bool bounced = false;
    int ticks = 1;
    for (; game->item_count > 0; ticks++) {
        bounced |= game->items[0].fall < 0 && game->items[0].y > FIXED(170);
        stock_hold(&run, 0, 1);
    }
    assert_true(bounced);
    assert_int_equal(ticks, 9 * 60);
    for (int i = 0; i < 2 * MAX_ITEMS; i++) {
        shoot_at(place(BALLOON_BOUNCER, 1, 280, 40)->x, FIXED(40));
    }
    assert_int_equal(game->item_count, MAX_ITEMS);
}

TEST(tabe_crosses_erratically_and_comes_back) {
    begin_quiet(1);
    game->tabe.timer = 1;
    assert_int_equal(ticks_until(COFFEE_TABE, 5), 1);
    int turns = 0;
    while (game->tabe.state != TABE_AWAY) {
        const bool rising = game->tabe.speed_y < 0;
        stock_hold(&run, 0, 1);
        turns += rising != (game->tabe.speed_y < 0);
        assert_between(fixed_to_float(game->tabe.y), 0, 110);
    }
    assert_true(turns >= 3);
    assert_between(ticks_until(COFFEE_TABE, 90 * 60), 45 * 60, 80 * 60);
}

TEST(a_hit_shakes_tabe_who_drops_one_item_and_flees) {
    begin_quiet(1);
    game->tabe.timer = 1;
    stock_hold(&run, 0, 120);
    shoot_at(game->tabe.x, game->tabe.y);
    assert_int_equal(game->tabe.state, TABE_SHAKEN);
    assert_int_equal(stock_event(&run, COFFEE_DROP)->kind, ITEM_COFFEE);
    shoot_at(game->tabe.x, game->tabe.y);
    assert_int_equal(game->item_count, 1);
    stock_hold(&run, 0, 40);
    assert_int_equal(game->tabe.state, TABE_FLEEING);
    stock_hold(&run, 0, 120);
    assert_int_equal(game->tabe.state, TABE_AWAY);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_are_four_sizes_and_a_hit_makes_two_of_the_next),
        cmocka_unit_test(bouncers_bounce_to_a_height_set_by_size_at_any_tempo),
        cmocka_unit_test(floaters_travel_in_straight_diagonals_between_all_four_edges),
        cmocka_unit_test(an_arriving_balloon_neither_hurts_nor_pops),
        cmocka_unit_test(with_the_pool_full_a_split_makes_only_what_fits),
        cmocka_unit_test(the_power_ball_is_harmless_and_shooting_it_destroys_every_balloon),
        cmocka_unit_test(a_power_ball_takes_a_formations_place_and_leaves_if_ignored),
        cmocka_unit_test(two_coffees_at_most),
        cmocka_unit_test(treats_are_worth_1000_2500_and_5000),
        cmocka_unit_test(the_machine_doubles_the_fire_for_a_time),
        cmocka_unit_test(the_clock_stops_balloons_for_five_seconds_with_a_warning),
        cmocka_unit_test(drops_follow_the_odds_and_lean_toward_what_is_lacked),
        cmocka_unit_test(items_bounce_and_expire_and_a_full_pool_drops_none),
        cmocka_unit_test(tabe_crosses_erratically_and_comes_back),
        cmocka_unit_test(a_hit_shakes_tabe_who_drops_one_item_and_flees),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
