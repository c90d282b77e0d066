#include "rules/coffee_setup.h"

TEST(there_are_ten_stages_and_at_least_forty_distinct_formations_all_used) {
    begin(1, 1);
    bool used[MAX_FORMATIONS] = {0};
    assert_int_equal(tuning->stages_count, 10);
    assert_true(tuning->formations_count >= 40);
    for (const Stage *stage = tuning->stages; stage < tuning->stages + STAGES; stage++) {
        for (int i = 0; i < stage->pool_count; i++) {
            used[stage->pool[i].formation] = true;
        }
    }
    for (int i = 0; i < tuning->formations_count; i++) {
        const Formation *formation = &tuning->formations[i];
        assert_true(used[i]);
        for (const Formation *other = tuning->formations; other < formation; other++) {
            assert_true(other->balloons_count != formation->balloons_count ||
                        memcmp(other->balloons, formation->balloons,
                               (size_t)other->balloons_count * sizeof(Placement)) != 0);
        }
    }
}

TEST(a_formation_from_the_pool_comes_only_below_the_threshold) {
    begin_quiet(1);
    game->stage = 2;
    game->rest = 0;
    for (int i = 0; i < tuning->stages[2].first_menace; i++) {
        place(BALLOON_BOUNCER, 1, 20, 20)->arriving = NEVER;
    }
    assert_int_equal(ticks_until(COFFEE_FORMATION, 30), 0);
    const int before = --game->balloon_count;
    assert_int_equal(ticks_until(COFFEE_FORMATION, 30), 1);
    const Formation *formation = &tuning->formations[stock_event(&run, COFFEE_FORMATION)->value];
    assert_int_equal(game->balloon_count, before + formation->balloons_count);
    for (int i = 0; i < formation->balloons_count; i++) {
        assert_int_equal(game->balloons[before + i].kind,
                         BALLOON_FLOATER); // As all of stage 3's are.
        assert_int_equal(game->balloons[before + i].arriving,
                         72 + fixed_ticks(formation->balloons[i].delay));
    }
}

TEST(tempo_rises_in_four_steps_through_a_stage_and_then_it_changes) {
    begin_quiet(1);
    int steps = 1;
    int pops = 0;
    while (true) {
        const Fixed tempo = coffee_tempo(game, tuning);
        shoot_at(place(BALLOON_BOUNCER, 1, 50, 50)->x, FIXED(50));
        pops++;
        if (stock_event(&run, COFFEE_STAGE)) {
            break;
        }
        assert_true(coffee_tempo(game, tuning) >= tempo);
        steps += coffee_tempo(game, tuning) > tempo;
    }
    assert_int_equal(steps, 4);
    assert_int_equal(pops, tuning->stages[0].power);
    assert_int_equal(stock_event(&run, COFFEE_STAGE)->value, 2);
}

TEST(the_last_of_the_power_completes_the_game_with_a_bonus) {
    begin_quiet(3);
    strike(vera);
    game->stage = STAGES - 1;
    game->power = fixed_from_int(tuning->stages[STAGES - 1].power - 1);
    place(BALLOON_BOUNCER, 4, 250, 50);
    shoot_at(place(BALLOON_BOUNCER, 1, 50, 50)->x, FIXED(50));
    assert_int_equal(game->phase, PHASE_COMPLETED);
    assert_int_equal(game->balloon_count, 0);
    assert_int_equal(stock_count(&run, EVENT_FINAL_SCORE), 1);
    assert_int_equal(stock_event(&run, EVENT_FINAL_SCORE)->value, 100050);
    hold_both(BUTTON_FIRE | BUTTON_AUTOFIRE, BUTTON_START, 400);
    assert_string_equal(run.status.outcome, "completed");
    assert_int_equal(run.status.score, 100050);
}

TEST(presets_change_layout_colours_and_pace) {
    int heights[3];
    Fixed tempos[3];
    uint32_t colours[3];
    for (int preset = 0; preset < 3; preset++) {
        RunOptions options = run_default_options(&coffee_rules, 1);
        options.preset = preset;
        stock_start(&run, &coffee_rules, options);
        heights[preset] = coffee_height(tuning);
        tempos[preset] = coffee_tempo(game, tuning);
        colours[preset] = tuning->layout.board_colour;
    }
    assert_true(heights[0] == 256 && heights[1] == 240);
    assert_true(tempos[0] < tempos[1] && tempos[1] < tempos[2]);
    assert_true(colours[0] != colours[1] && colours[1] != colours[2]);
}

TEST(no_place_is_safe_to_stand_and_hold_fire) {
    static const unsigned buttons[] = {BUTTON_FIRE_LEFT, BUTTON_FIRE, BUTTON_FIRE_RIGHT};
    for (int i = 0; i < 19 * 3 * 2; i++) {
        begin((uint32_t)i, 1);
        while (nico->life <= LIFE_ALIVE) {
            if (nico->life == LIFE_ALIVE) {
                nico->x = FIXED(16) + i / 6 * FIXED(16);
            }
            stock_hold(&run, buttons[i % 3] | BUTTON_AUTOFIRE, 1);
            assert_true(run.tick < 90 * 60);
        }
    }
}

static bool sky_is_empty(void) {
    for (int i = 0; i < game->balloon_count; i++) {
        if (balloon_is_visible(&game->balloons[i], tuning)) {
            return false;
        }
    }
    return game->phase == PHASE_PLAYING;
}

static void check_invariants(void) {
    assert_between(game->balloon_count, 0, MAX_BALLOONS);
    assert_between(game->bullet_count, 0, MAX_BULLETS);
    assert_between(game->item_count, 0, MAX_ITEMS);
    for (const Balloon *balloon = game->balloons; balloon < game->balloons + game->balloon_count;
         balloon++) {
        assert_between(balloon->x, balloon_radius(balloon), FIXED(320) - balloon_radius(balloon));
        assert_between(balloon->y, 0, coffee_floor(tuning));
    }
    for (const Player *player = game->players; player < game->players + HEROES; player++) {
        assert_between(player->score, 0, player->best_score);
        assert_between(player->coffees, 0, 2);
        assert_between(player->hits, 0, player->shots);
        assert_true(player->life != LIFE_ALIVE ||
                    (player->x >= FIXED(16) && player->x <= FIXED(304)));
    }
}

// Random buttons press Start too, so these runs continue, and go on to the end.
TEST(random_input_keeps_the_invariants_and_the_sky_is_never_empty_for_three_seconds) {
    Rng rng = rng_seeded(3, RNG_BOT);
    for (uint32_t seed = 0; seed < 9; seed++) {
        RunOptions options = run_default_options(&coffee_rules, seed);
        options.seats = (int32_t)seed % 3 + 1;
        options.difficulty = (int32_t)seed / 3;
        options.preset = (int32_t)seed % 3;
        stock_start(&run, &coffee_rules, options);
        TickInput input = {0};
        for (int empty = 0; !run.status.outcome;) {
            const int32_t best = run.status.score;
            const int seat = rng_below(&rng, 24);
            if (seat < HEROES) {
                input.buttons[seat] = (uint16_t)rng_below(&rng, BUTTONS_ALL);
            }
            run_step(&run, &input);
            check_invariants();
            empty = sky_is_empty() ? empty + 1 : 0;
            assert_true(empty <= 180 && run.status.score >= best && run.tick < 60 * 60 * 60);
        }
    }
}

TEST(a_floater_is_sent_at_whoever_stands_still_for_fifteen_seconds) {
    begin_quiet(1);
    tuning->waves.camping_time = FIXED(15);
    for (int turn = 0; turn < 20; turn++) {
        stock_hold(&run, turn % 2 ? BUTTON_LEFT : BUTTON_RIGHT, 60);
    }
    stock_hold(&run, 0, 14 * TICKS_PER_SECOND);
    assert_int_equal(game->balloon_count, 0);
    stock_hold(&run, 0, TICKS_PER_SECOND);
    assert_true(game->balloon_count == 1 && game->balloons[0].arriving > 0);
    assert_true(ticks_until(COFFEE_DEATH, 600) > TICKS_PER_SECOND);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_are_ten_stages_and_at_least_forty_distinct_formations_all_used),
        cmocka_unit_test(a_formation_from_the_pool_comes_only_below_the_threshold),
        cmocka_unit_test(tempo_rises_in_four_steps_through_a_stage_and_then_it_changes),
        cmocka_unit_test(the_last_of_the_power_completes_the_game_with_a_bonus),
        cmocka_unit_test(presets_change_layout_colours_and_pace),
        cmocka_unit_test(no_place_is_safe_to_stand_and_hold_fire),
        cmocka_unit_test(
            random_input_keeps_the_invariants_and_the_sky_is_never_empty_for_three_seconds),
        cmocka_unit_test(a_floater_is_sent_at_whoever_stands_still_for_fifteen_seconds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
