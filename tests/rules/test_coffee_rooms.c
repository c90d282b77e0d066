// The terrain, hazards, balloons and weapons of Coffee Crisis's rooms.
#include "rules/room_setup.h"

static const Piece roof = {.kind = PIECE_BLOCK, .column = 5, .row = 7, .width = 2, .height = 1};

static Piece whole_row(PieceKind kind, int row) {
    return (Piece){.kind = kind, .row = row, .width = TILE_COLUMNS, .height = 1};
}

TEST(a_block_stops_an_upward_shot_and_a_slanting_one_gets_past) {
    begin_room(1, &roof);
    game->stopped = NEVER;
    release(BALLOON_BOUNCER, 1, 100, 40);
    release(BALLOON_BOUNCER, 1, 181, 40);
    assert_int_equal(fire_and_count(BUTTON_FIRE, COFFEE_PING), 1);
    assert_int_equal(game->balloon_count, 2);
    assert_int_equal(fire_and_count(BUTTON_FIRE_RIGHT, COFFEE_POP), 1);
}

TEST(no_balloon_gets_through_a_floor_of_any_kind_even_at_the_fastest_tempo) {
    for (PieceKind kind = PIECE_BLOCK; kind <= PIECE_AWNING; kind++) {
        const Piece floor = whole_row(kind, 8);
        begin_room(1, &floor);
        room->tempo = FIXED(4);
        for (int size = 1; size <= BALLOON_SIZES; size++) {
            release(BALLOON_BOUNCER, size, 50 * size, 30);
            release(BALLOON_FLOATER, size, 50 * size, 30);
        }
        for (int tick = 0; tick < 1200; tick++) {
            stock_hold(&run, 0, 1);
            for (int i = 0; i < game->balloon_count; i++) {
                assert_true(game->balloons[i].y < FIXED(8 * TILE_SIZE));
            }
        }
        assert_int_equal(game->balloon_count, 2 * BALLOON_SIZES);
    }
}

TEST(a_shot_breaks_one_crate_and_passes_through_an_awning) {
    const Piece crates = {.kind = PIECE_CRATE, .column = 6, .row = 3, .width = 1, .height = 2};
    begin_room(1, &crates);
    room->terrain.awnings[8] = -1;
    assert_int_equal(fire_and_count(BUTTON_FIRE, COFFEE_CRATE), 1);
    assert_true(room->terrain.crates[3] == 1 << 6 && room->terrain.crates[4] == 0);
}

TEST(a_gust_is_announced_and_then_carries_a_player_and_turns_about) {
    begin_room(1, NULL);
    room->terrain.gusts = FIXED_ONE;
    assert_true(ticks_until(COFFEE_GUST, 400));
    stock_hold(&run, 0, TICKS_PER_SECOND);
    assert_int_equal(nico->x, FIXED(100));
    assert_true(ticks_until(COFFEE_GUST, 400));
    assert_true(nico->x > FIXED(150));
    assert_true(ticks_until(COFFEE_GUST, 400));
    assert_near(nico->x, FIXED(100), FIXED(2));
}

TEST(a_player_skids_on_ice_and_is_carried_by_a_belt) {
    const Piece ice = whole_row(PIECE_ICE, 0);
    const Piece belt = whole_row(PIECE_BELT_LEFT, 0);
    begin_room(1, &ice);
    stock_hold(&run, BUTTON_RIGHT, 60);
    const Fixed let_go_at = nico->x;
    stock_hold(&run, 0, 120);
    assert_between(nico->x - let_go_at, FIXED(12), FIXED(30));

    begin_room(1, &belt);
    stock_hold(&run, 0, TICKS_PER_SECOND);
    assert_near(nico->x, FIXED(100) - tuning->rooms.belt_speed, FIXED_ONE);
}

TEST(rain_puts_out_every_shot_but_steam) {
    for (int steam = 0; steam <= 1; steam++) {
        begin_room(1, NULL);
        room->terrain.rain_clouds = 1;
        room->players[0].weapon = steam ? WEAPON_STEAM : WEAPON_PLAIN;
        nico->x = terrain_rain_x(&room->terrain, 0);
        assert_int_equal(fire_and_count(BUTTON_FIRE, COFFEE_FIZZLE), !steam);
    }
}

TEST(a_vent_hisses_for_over_a_second_before_it_hurts) {
    const Piece vent = {.kind = PIECE_VENT, .column = 6, .width = 1};
    begin_room(1, &vent);
    assert_true(ticks_until(COFFEE_VENT, 400));
    assert_int_equal(room->hits_taken, 0);
    assert_between(ticks_until(COFFEE_HURT, 400), TICKS_PER_SECOND, 2 * TICKS_PER_SECOND);
}

TEST(a_shell_takes_five_shots_or_one_of_steam) {
    begin_room(1, NULL);
    game->stopped = NEVER;
    const Balloon *balloon = release(BALLOON_ARMOURED, 3, 100, 60);
    for (int shot = 1; shot <= 5; shot++) {
        assert_int_equal(fire_and_count(BUTTON_FIRE, COFFEE_ARMOUR), shot == 5);
    }
    assert_true(balloon->kind == BALLOON_BOUNCER && balloon->size == 3);

    game->balloon_count = 0;
    release(BALLOON_ARMOURED, 3, 100, 60);
    room->players[0].weapon = WEAPON_STEAM;
    assert_int_equal(fire_and_count(BUTTON_FIRE, COFFEE_ARMOUR), 1);
}

TEST(a_seeker_hits_a_player_who_stays_and_misses_one_who_moves_as_it_aims) {
    for (int moves = 0; moves <= 1; moves++) {
        begin_room(1, NULL);
        release(BALLOON_SEEKER, 2, 250, 40);
        assert_true(ticks_until(COFFEE_SEEKER, 600));
        stock_hold(&run, moves ? BUTTON_LEFT : 0, 40);
        stock_hold(&run, 0, 100);
        assert_int_equal(room->hits_taken, !moves);
    }
}

TEST(a_bomb_pops_what_is_near_whole_and_lights_the_next) {
    begin_room(1, NULL);
    game->stopped = NEVER;
    release(BALLOON_BOMB, 2, 100, 60);
    release(BALLOON_BOMB, 2, 150, 60);
    release(BALLOON_BOUNCER, 4, 210, 60);
    release(BALLOON_BOUNCER, 1, 300, 60);
    fire_and_count(BUTTON_FIRE, COFFEE_FUSE);
    assert_true(ticks_until(COFFEE_BLAST, 120) && ticks_until(COFFEE_BLAST, 120));
    assert_true(game->balloon_count == 1 && game->balloons[0].size == 1);
    assert_int_equal(room->hits_taken, 0);

    release(BALLOON_BOMB, 2, 100, 140);
    fire_and_count(BUTTON_FIRE, COFFEE_FUSE);
    assert_true(ticks_until(COFFEE_HURT, 120));
}

TEST(dough_that_is_left_grows_back_but_only_so_far) {
    begin_room(1, NULL);
    game->invincible = true;
    const Balloon *dough = release(BALLOON_DOUGH, 1, 200, 60);
    const int rising = fixed_ticks(tuning->rooms.rising_time);
    assert_int_equal(ticks_until(COFFEE_SWELL, rising), rising);
    stock_hold(&run, 0, 4 * rising);
    assert_int_equal(dough->size, 3);
}

TEST(the_spread_is_three_shots_and_steam_goes_through_three_things) {
    begin_room(1, NULL);
    room->players[0].weapon = WEAPON_SPREAD;
    stock_hold(&run, BUTTON_FIRE, 1);
    assert_int_equal(game->bullet_count, 3);

    begin_room(1, NULL);
    room->players[0].weapon = WEAPON_STEAM;
    game->stopped = NEVER;
    for (int y = 20; y < 130; y += 30) {
        release(BALLOON_BOUNCER, 1, 100, y);
    }
    assert_int_equal(fire_and_count(BUTTON_FIRE, COFFEE_POP), 3);
}

TEST(a_wire_sticks_pops_what_comes_by_and_then_goes) {
    begin_room(1, NULL);
    room->players[0].weapon = WEAPON_WIRE;
    assert_int_equal(fire_and_count(BUTTON_FIRE, COFFEE_WIRE_STICKS), 1);
    release(BALLOON_FLOATER, 1, 80, 40);
    assert_true(ticks_until(COFFEE_POP, 120));
    stock_hold(&run, 0, fixed_ticks(tuning->rooms.wire_time));
    release(BALLOON_FLOATER, 1, 80, 40);
    assert_false(ticks_until(COFFEE_POP, 120));
}

TEST(a_weapon_is_picked_up_and_lost_with_a_hit) {
    begin_room(1, NULL);
    const Step step = the_step();
    items_drop(&step, ITEM_STEAM, nico->x, FIXED(180));
    stock_hold(&run, 0, 1);
    assert_int_equal(room->players[0].weapon, WEAPON_STEAM);
    strike(nico);
    assert_int_equal(room->players[0].weapon, WEAPON_PLAIN);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_block_stops_an_upward_shot_and_a_slanting_one_gets_past),
        cmocka_unit_test(no_balloon_gets_through_a_floor_of_any_kind_even_at_the_fastest_tempo),
        cmocka_unit_test(a_shot_breaks_one_crate_and_passes_through_an_awning),
        cmocka_unit_test(a_gust_is_announced_and_then_carries_a_player_and_turns_about),
        cmocka_unit_test(a_player_skids_on_ice_and_is_carried_by_a_belt),
        cmocka_unit_test(rain_puts_out_every_shot_but_steam),
        cmocka_unit_test(a_vent_hisses_for_over_a_second_before_it_hurts),
        cmocka_unit_test(a_shell_takes_five_shots_or_one_of_steam),
        cmocka_unit_test(a_seeker_hits_a_player_who_stays_and_misses_one_who_moves_as_it_aims),
        cmocka_unit_test(a_bomb_pops_what_is_near_whole_and_lights_the_next),
        cmocka_unit_test(dough_that_is_left_grows_back_but_only_so_far),
        cmocka_unit_test(the_spread_is_three_shots_and_steam_goes_through_three_things),
        cmocka_unit_test(a_wire_sticks_pops_what_comes_by_and_then_goes),
        cmocka_unit_test(a_weapon_is_picked_up_and_lost_with_a_hit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
