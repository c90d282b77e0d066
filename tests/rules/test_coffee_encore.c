// What the later rooms add: rushes, spills and twins, the encore's elements, and the daily level.
#include "rules/room_setup.h"
#include "sim/record.h"

static void begin_setting(Setting setting) {
    begin_room(1, NULL);
    setting.scenery = 1;
    terrain_build(&room->terrain, &setting);
}

static void hit_a_small_balloon(void) {
    release(BALLOON_BOUNCER, 1, 250, 60);
    game->bullets[game->bullet_count++] = (Bullet){.x = FIXED(250), .y = FIXED(64), .pierces = 1};
    stock_hold(&run, 0, 1);
}

TEST(hits_build_up_to_a_rush_of_triple_shots_which_misses_put_off_and_a_hurt_ends) {
    begin_room(1, NULL);
    for (int i = 1; i < tuning->rooms.rush_hits; i++) {
        hit_a_small_balloon();
    }
    fire_and_count(BUTTON_FIRE, COFFEE_SHOT);
    hit_a_small_balloon();
    assert_int_equal(room->players[0].rush, 0);
    hit_a_small_balloon();
    assert_true(stock_event(&run, COFFEE_RUSH));
    stock_hold(&run, BUTTON_FIRE, 1);
    assert_int_equal(game->bullet_count, 3);
    strike(nico);
    assert_int_equal(room->players[0].rush, 0);
}

TEST(a_spill_brings_two_more_balloons_but_only_once_the_room_is_empty) {
    begin_mode(MODE_STORY, 4, 1, 1);
    assert_true(ticks_until(COFFEE_WAVE, 60));
    const Step step = the_step();
    players_hurt(&step, 0);
    assert_false(ticks_until(COFFEE_EXTRA, 30));
    game->balloon_count = 0;
    assert_int_equal(ticks_until(COFFEE_EXTRA, 30), 1);
    assert_true(game->balloon_count == 2 && game->balloons[0].size == tuning->level.spill);
    game->balloon_count = 0;
    assert_false(ticks_until(COFFEE_EXTRA, 60));
    assert_int_equal(room->wave, 2);
}

TEST(a_pair_meets_the_twins_and_a_tempo_of_its_own) {
    for (int players = 1; players <= PAIR; players++) {
        begin_mode(MODE_STORY, 1, seats_first(players), 1);
        tuning->level.balloons[0].count = 3;
        tuning->level.pair_tempo = FIXED(2);
        assert_true(ticks_until(COFFEE_WAVE, 60));
        assert_int_equal(game->balloon_count, 3 * players);
        assert_int_equal(room->tempo, players * tuning->level.tempo);
    }
    assert_int_equal(game->balloons[0].x + game->balloons[1].x, FIXED(COFFEE_WIDTH));
}

TEST(a_saucer_turns_an_upright_shot_and_not_a_slanting_one) {
    begin_room(1, NULL);
    game->stopped = NEVER;
    release(BALLOON_SAUCER, 2, 100, 40);
    release(BALLOON_SAUCER, 2, 181, 40);
    assert_int_equal(fire_and_count(BUTTON_FIRE, COFFEE_POP), 0);
    assert_int_equal(fire_and_count(BUTTON_FIRE_RIGHT, COFFEE_POP), 1);
}

TEST(a_faded_phantom_neither_hurts_nor_can_be_hit) {
    for (int is_faded = 0; is_faded <= 1; is_faded++) {
        begin_room(1, NULL);
        release(BALLOON_PHANTOM, 1, 100, 180)->age = is_faded ? 150 : 60;
        stock_hold(&run, 0, 1);
        assert_int_equal(room->hits_taken, !is_faded);
        game->stopped = NEVER;
        game->balloons[0].y = FIXED(60);
        assert_int_equal(fire_and_count(BUTTON_FIRE, COFFEE_POP), !is_faded);
    }
}

TEST(a_hive_stays_aloft_and_lets_floaters_out_until_it_is_shot_down) {
    begin_room(1, NULL);
    const Balloon *hive = release(BALLOON_HIVE, 1, 100, 40);
    assert_true(ticks_until(COFFEE_HATCH, 600));
    assert_true(hive->y == FIXED(40) && game->balloons[1].kind == BALLOON_FLOATER);
    game->balloon_count = 1;
    game->stopped = NEVER;
    nico->x = hive->x;
    for (int shot = 1; shot <= tuning->rooms.hive_hits; shot++) {
        assert_int_equal(fire_and_count(BUTTON_FIRE, COFFEE_POP), shot == tuning->rooms.hive_hits);
    }
    assert_int_equal(game->balloon_count, 0);
}

TEST(two_jellies_join_only_if_they_are_of_one_size) {
    for (int size = 1; size <= 2; size++) {
        begin_room(1, NULL);
        release(BALLOON_JELLY, 1, 200, 40);
        release(BALLOON_JELLY, size, 204, 40);
        assert_int_equal(ticks_until(COFFEE_MERGE, 30) > 0, size == 1);
        assert_int_equal(game->balloon_count, size);
    }
}

TEST(lightning_strikes_a_second_after_thunder_pops_and_misses_whoever_has_moved) {
    for (int moves = 0; moves <= 1; moves++) {
        begin_room(1, NULL);
        game->stopped = NEVER;
        release(BALLOON_THUNDER, 2, 100, 60);
        stock_hold(&run, BUTTON_FIRE, 1);
        assert_true(ticks_until(COFFEE_THUNDER, 60));
        stock_hold(&run, moves ? BUTTON_LEFT : 0, TICKS_PER_SECOND);
        assert_int_equal(room->hits_taken, 0);
        stock_hold(&run, 0, TICKS_PER_SECOND);
        assert_int_equal(room->hits_taken, !moves);
    }
}

TEST(a_trolley_stops_shots_only_where_it_is_just_now) {
    const Piece trolley = {.kind = PIECE_TROLLEY, .column = 5, .row = 8, .width = 2, .height = 1};
    begin_room(1, &trolley);
    assert_int_equal(fire_and_count(BUTTON_FIRE, COFFEE_PING), 1);
    assert_int_equal(fire_and_count(BUTTON_FIRE, COFFEE_PING), 0);
}

TEST(a_drain_drops_a_balloon_from_the_other_side_of_the_ceiling) {
    const Piece drain = {.kind = PIECE_DRAIN, .column = 1, .width = 3};
    begin_room(1, &drain);
    const Balloon *balloon = release(BALLOON_BOUNCER, 2, 24, 150);
    assert_true(ticks_until(COFFEE_DRAIN, 60));
    assert_true(balloon->x > FIXED(250) && balloon->y < FIXED(16));
}

TEST(a_press_closes_only_so_far_carries_all_before_it_and_opens_with_a_pop) {
    begin_setting((Setting){.press = FIXED(40)});
    game->invincible = true;
    const Balloon *balloon = release(BALLOON_BOUNCER, 4, 30, 60);
    stock_hold(&run, BUTTON_LEFT, 600);
    const Fixed squeeze = room->terrain.squeeze;
    assert_between(squeeze, FIXED(60), FIXED(100));
    assert_true(nico->x > squeeze && balloon->x > squeeze);
    const Step step = the_step();
    balloons_pop(&step, balloon, 0);
    assert_true(room->terrain.squeeze < squeeze);
}

TEST(a_mirror_sends_a_shot_down_onto_what_a_block_hides) {
    begin_setting((Setting){.mirror = true,
                            .pieces = {{.column = 13, .row = 4, .width = 4, .height = 1}},
                            .pieces_count = 1});
    game->stopped = NEVER;
    release(BALLOON_BOUNCER, 1, 227, 40);
    assert_int_equal(fire_and_count(BUTTON_FIRE_RIGHT, COFFEE_POP), 1);
    fire_and_count(BUTTON_FIRE, COFFEE_REBOUND);
    stock_hold(&run, 0, TICKS_PER_SECOND);
    assert_true(game->bullet_count == 0 && room->hits_taken == 0);
}

TEST(beans_run_out_and_come_back_with_a_hit_or_with_time) {
    begin_room(1, NULL);
    tuning->rooms.beans = 3;
    tuning->rooms.bean_time = FIXED(5);
    stock_hold(&run, BUTTON_FIRE | BUTTON_AUTOFIRE, 120);
    assert_int_equal(nico->shots, 3);
    hit_a_small_balloon();
    assert_int_equal(gun_beans(&room->players[0], &tuning->rooms), 1);
    stock_hold(&run, 0, 600);
    assert_int_equal(gun_beans(&room->players[0], &tuning->rooms), 3);
}

TEST(the_encore_ends_with_every_boss_in_turn_each_in_its_scenery) {
    begin_mode(MODE_ENCORE, ENCORE_LEVELS, 1, 1);
    for (int boss = 0; boss < BOSSES; boss++) {
        assert_true(ticks_until(COFFEE_BOSS, 60));
        assert_true(room->boss.kind == boss && room->terrain.scenery == boss + 1);
        room->boss.state = BOSS_ABSENT;
    }
    stock_hold(&run, 0, 1);
    assert_int_equal(game->phase, PHASE_COMPLETED);
}

// The stock tuning is kept until the mode changes, and each day needs its own.
static void begin_day(int seats, uint32_t date) {
    begin_mode(MODE_STORY, 1, seats, date);
    begin_mode(MODE_DAILY, 1, seats, date);
}

TEST(no_day_has_the_twist_or_the_place_of_the_day_before) {
    static const uint32_t dates[] = {20261230, 20261231, 20270101, 20270102, 20270103, 20270104,
                                     20270105, 20270106, 20270107, 20270108, 20270109, 20270110};
    static Level before;
    unsigned twists = 0;
    for (int i = 0; i < COUNT_OF(dates); i++) {
        begin_day(1, dates[i]);
        assert_int_not_equal(run_total(&run, "twist"), before.twist);
        assert_false(record_equals(coffee_decor_schema, &tuning->level.decor, &before.decor));
        before = tuning->level;
        twists |= 1U << before.twist;
    }
    assert_int_equal(twists, (1U << (COUNT_OF(dates) + 1)) - 2);
}

TEST(what_any_seed_composes_can_be_stored_and_read_back) {
    static uint8_t bytes[64 * 1024];
    static CoffeeTuning read;
    for (uint32_t seed = 0; seed < 60; seed++) {
        begin_day(1, seed % 2 ? 20270300 + seed : UINT32_MAX - seed);
        Writer writer = {.data = bytes, .capacity = sizeof bytes};
        record_write(&writer, coffee_tuning_schema, tuning);
        Reader reader = {.rest = {bytes, writer.size}};
        assert_true(record_read(&reader, coffee_tuning_schema, &read, &(Error){0}));
    }
}

// Plays a day on which every balloon vanishes, or else idly. Returns its final score; 0 for none.
static int32_t daily_score(int seats, int32_t first_tick, bool is_won) {
    int32_t score = 0;
    begin_day(seats, 20270131);
    room->ticks = first_tick;
    while (!run.status.outcome) {
        game->balloon_count = is_won ? 0 : game->balloon_count;
        stock_hold(&run, 0, 1);
        const Event *final = stock_event(&run, EVENT_FINAL_SCORE);
        if (final) {
            assert_true(score == 0 && final->player == seats_lowest(seats));
            assert_true(final->value == run.status.score &&
                        stock_count(&run, EVENT_FINAL_SCORE) == 1);
            score = final->value;
        }
    }
    assert_int_equal(run_is_cleared(&run), is_won);
    return score;
}

TEST(a_daily_level_has_one_final_score_if_it_is_cleared_and_a_higher_one_the_sooner) {
    for (int seats = 1; seats <= 3; seats++) {
        const int32_t late = daily_score(seats, 6000, true);
        assert_true(late > 0 && daily_score(seats, 0, true) > late);
        assert_int_equal(daily_score(seats, 0, false), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            hits_build_up_to_a_rush_of_triple_shots_which_misses_put_off_and_a_hurt_ends),
        cmocka_unit_test(a_spill_brings_two_more_balloons_but_only_once_the_room_is_empty),
        cmocka_unit_test(a_pair_meets_the_twins_and_a_tempo_of_its_own),
        cmocka_unit_test(a_saucer_turns_an_upright_shot_and_not_a_slanting_one),
        cmocka_unit_test(a_faded_phantom_neither_hurts_nor_can_be_hit),
        cmocka_unit_test(a_hive_stays_aloft_and_lets_floaters_out_until_it_is_shot_down),
        cmocka_unit_test(two_jellies_join_only_if_they_are_of_one_size),
        cmocka_unit_test(
            lightning_strikes_a_second_after_thunder_pops_and_misses_whoever_has_moved),
        cmocka_unit_test(a_trolley_stops_shots_only_where_it_is_just_now),
        cmocka_unit_test(a_drain_drops_a_balloon_from_the_other_side_of_the_ceiling),
        cmocka_unit_test(a_press_closes_only_so_far_carries_all_before_it_and_opens_with_a_pop),
        cmocka_unit_test(a_mirror_sends_a_shot_down_onto_what_a_block_hides),
        cmocka_unit_test(beans_run_out_and_come_back_with_a_hit_or_with_time),
        cmocka_unit_test(the_encore_ends_with_every_boss_in_turn_each_in_its_scenery),
        cmocka_unit_test(no_day_has_the_twist_or_the_place_of_the_day_before),
        cmocka_unit_test(what_any_seed_composes_can_be_stored_and_read_back),
        cmocka_unit_test(
            a_daily_level_has_one_final_score_if_it_is_cleared_and_a_higher_one_the_sooner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
