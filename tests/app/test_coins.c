// Coins, credits, continues and the operator's page.
#include "games/coffee/rules/coffee.h"
#include "shell/play/play.h"
#include "support/hands.h"

static const Till *till(void) {
    return &rig->ctx.coins->till;
}

static void open_with_price(int coins, const char *flags) {
    rig_write("config.yaml",
              phrase("language: en\nkeyboard: mame\ncoins_per_credit: %d\n", coins).text);
    rig_open(flags);
    rig_settle();
}

static void insert(int coins) {
    for (int i = 0; i < coins; i++) {
        rig_tap_key(i % 2 ? SDL_SCANCODE_6 : SDL_SCANCODE_5);
    }
}

static const Player *player(int seat) {
    return &((const Coffee *)&rig->ctx.play.match->run.state)->players[seat];
}

static void press_start(SDL_Scancode key) {
    rig_ticks(2);
    rig_tap_key(key);
}

TEST(play_is_free_until_an_operator_says_otherwise) {
    rig_open("--scene estrellitas-start");
    rig_settle();
    insert(2);
    rig_tap_key(SDL_SCANCODE_RETURN);
    rig_wait_for("estrellitas-play", 60);
    assert_null(rig_read("till.yaml"));
}

TEST(a_run_waits_for_its_coins_and_then_starts) {
    open_with_price(2, "--scene estrellitas-start");
    rig_tap_key(SDL_SCANCODE_RETURN);
    insert(1);
    rig_ticks(60);
    assert_string_equal(rig_scene(), "coin");
    insert(2);
    rig_wait_for("estrellitas-play", 60);
    assert_int_equal(till()->unspent, 1);
    assert_int_equal(till()->plays[games_index(rig->ctx.games, rig->ctx.game)], 1);
}

TEST(a_restart_that_is_not_paid_for_goes_back_to_the_run) {
    open_with_price(1, "--scene estrellitas-play");
    hands_take(DEVICE_KEYBOARD);
    rig_tap_key(SDL_SCANCODE_P);
    hands_choose(tr(&rig->ctx, "shell.restart"));
    rig_wait_for("coin", 10);
    hands_back();
    rig_ticks(5);
    assert_string_equal(rig_scene(), "pause");
    assert_true(rig->ctx.play.running);
}

TEST(joining_and_continuing_each_cost_a_credit) {
    open_with_price(1, "--scene coffee-title --seed 1");
    insert(1);
    rig_tap_key(SDL_SCANCODE_1);
    rig_wait_for("coffee-play", 300);
    rig_ticks(120);
    press_start(SDL_SCANCODE_2);
    assert_int_equal(player(1)->life, LIFE_ABSENT);
    for (int ticks = 0; player(0)->life != LIFE_CONTINUE; ticks++) {
        assert_true(ticks < 120 * TICKS_PER_SECOND);
        rig_ticks(1);
    }
    press_start(SDL_SCANCODE_1);
    assert_int_equal(player(0)->life, LIFE_CONTINUE);
    press_start(SDL_SCANCODE_2);
    insert(1); // Both have asked, and there is one credit between them.
    assert_int_equal(player(0)->life, LIFE_ENTERING);
    assert_int_equal(player(1)->life, LIFE_ABSENT);
    insert(1);
    assert_int_equal(player(1)->life, LIFE_ENTERING);
    assert_contains(rig_read("till.yaml"),
                    "unspent: 0\ncoins: 3\ncontinues: 1\nplays:\n  coffee: 2\n");
}

TEST(a_second_player_with_no_credit_does_not_stop_the_first) {
    rig_write("config.yaml", "coins_per_credit: 1\n");
    rig_open("--scene coffee-play --seed 1 --invincible");
    rig_ticks(200);
    press_start(SDL_SCANCODE_2);
    assert_string_equal(rig_scene(), "coffee-play");
    assert_true(rig->ctx.coins->flash_ticks > 0);
    rig_ticks(120);
    insert(1);
    assert_string_equal(rig_scene(), "join");
}

TEST(the_first_players_fire_does_not_answer_for_the_second) {
    rig_open("--cabinet --scene coffee-play --seed 1 --invincible");
    rig_ticks(200);
    press_start(SDL_SCANCODE_2);
    for (int shot = 0; shot < 10; shot++) {
        rig_ticks(11);
        rig_tap_key(SDL_SCANCODE_LCTRL);
        assert_string_equal(rig_scene(), "join");
    }
    press_start(SDL_SCANCODE_2);
    rig_ticks(2);
    assert_int_equal(player(1)->life, LIFE_ENTERING);
}

TEST(fire_does_not_hurry_a_continue_that_needs_a_coin) {
    open_with_price(1, "--scene coffee-play --seed 1");
    for (int ticks = 0; player(0)->life != LIFE_CONTINUE; ticks++) {
        assert_true(ticks < 120 * TICKS_PER_SECOND);
        rig_ticks(1);
    }
    for (int shot = 0; shot < 8 * 5; shot++) {
        rig_ticks(11);
        rig_tap_key(SDL_SCANCODE_LCTRL);
    }
    assert_int_equal(player(0)->life, LIFE_CONTINUE);
}

TEST(a_cleared_level_pays_for_the_next_and_a_retry_costs) {
    open_with_price(1, "--scene estrellitas-play --mode journey --seed 1");
    rig_seat_bots(BOT_EXPERT);
    rig_wait_for("tally", 120 * TICKS_PER_SECOND);
    assert_true(run_is_cleared(&rig->ctx.play.match->run));
    assert_int_equal(
        play_credits_lacking(&rig->ctx, (PlayRequest){.mode = "journey", .seats = 1, .stage = 2}),
        0);
    assert_int_equal(
        play_credits_lacking(&rig->ctx, (PlayRequest){.mode = "journey", .seats = 3, .stage = 2}),
        1);
    assert_int_equal(
        play_credits_lacking(&rig->ctx, (PlayRequest){.mode = "journey", .seats = 1, .stage = 1}),
        1);
    assert_int_equal(play_credits_lacking(&rig->ctx, (PlayRequest){.mode = "versus"}), 2);
    assert_int_equal(
        play_credits_lacking(&rig->ctx, (PlayRequest){.mode = "versus", .against_bot = true}), 1);
}

TEST(a_level_is_paid_for_when_it_is_played_and_not_at_its_card) {
    open_with_price(1, "coffee --scene map --mode story");
    insert(1);
    rig_tap_key(SDL_SCANCODE_1);
    rig_wait_for("goal", 120);
    rig_settle();
    rig_tap_key(SDL_SCANCODE_ESCAPE);
    rig_wait_for("map", 120);
    rig_settle();
    assert_int_equal(till()->unspent, 1);
    rig_tap_key(SDL_SCANCODE_1);
    rig_wait_for("goal", 120);
    rig_settle();
    rig_tap_key(SDL_SCANCODE_1);
    rig_ticks(30);
    assert_contains(rig_read("till.yaml"),
                    "unspent: 0\ncoins: 1\ncontinues: 0\nplays:\n  coffee: 1");
}

TEST(fire_that_goes_on_after_a_round_spends_nothing) {
    open_with_price(1, "--scene selva-home --cabinet --seed 1");
    insert(2);
    rig_tap_key(SDL_SCANCODE_1);
    rig_wait_for("selva-play", 60);
    for (int shots = 0, late = 0; late < 8; shots++) {
        assert_true(shots < 200);
        rig_tap_key(SDL_SCANCODE_LCTRL);
        rig_ticks(40);
        late += !rig->ctx.play.running;
    }
    assert_string_equal(rig_scene(), "selva-end");
    assert_int_equal(till()->unspent, 1);
    rig_ticks(30);
    rig_tap_key(SDL_SCANCODE_LCTRL);
    rig_wait_for("selva-play", 60);
}

TEST(fire_that_is_held_after_a_round_has_not_rested) {
    open_with_price(1, "--scene selva-play --cabinet --seed 1");
    insert(1);
    rig_key(SDL_SCANCODE_LCTRL, true);
    rig_wait_for("selva-end", 5000);
    rig_ticks(200);
    rig_key(SDL_SCANCODE_LCTRL, false);
    rig_ticks(5);
    rig_tap_key(SDL_SCANCODE_LCTRL);
    rig_ticks(70);
    assert_string_equal(rig_scene(), "selva-end");
    rig_tap_key(SDL_SCANCODE_LCTRL);
    rig_wait_for("selva-play", 60);
}

TEST(a_double_press_in_the_lobby_spends_nothing) {
    for (int gap = 3; gap < BURST_REST_TICKS; gap += 4) {
        open_with_price(1, "--scene lobby --cabinet");
        insert(1);
        rig_tap_key(SDL_SCANCODE_RIGHT);
        rig_ticks(40);
        rig_tap_key(SDL_SCANCODE_1);
        rig_ticks(gap);
        rig_tap_key(SDL_SCANCODE_1);
        rig_ticks(60);
        assert_string_equal(rig_scene(), "estrellitas-start");
        rig_tap_key(SDL_SCANCODE_1);
        rig_wait_for("estrellitas-play", 60);
    }
}

TEST(pressing_start_again_leaves_the_request_for_coins_open) {
    open_with_price(1, "--scene coffee-title --cabinet");
    rig_tap_key(SDL_SCANCODE_1);
    rig_settle();
    rig_tap_key(SDL_SCANCODE_1);
    assert_string_equal(rig_scene(), "coin");
    rig_tap_key(SDL_SCANCODE_LCTRL);
    assert_string_equal(rig_scene(), "coffee-title");
}

static void hold_back(SDL_Joystick *pad) {
    SDL_SetJoystickVirtualButton(pad, SDL_GAMEPAD_BUTTON_BACK, true);
    rig_ticks(4 * TICKS_PER_SECOND);
    SDL_SetJoystickVirtualButton(pad, SDL_GAMEPAD_BUTTON_BACK, false);
    rig_ticks(2);
}

TEST(a_customer_at_a_cabinet_cannot_reach_the_coins) {
    open_with_price(0, "--scene lobby --cabinet");
    SDL_Joystick *pad = rig_plug_pad();
    hold_back(pad);
    assert_string_equal(rig_scene(), "service");
    hands_choose("operator");
    assert_null(hands_value("coins"));
    rig_unplug_pad(pad);

    open_with_price(1, "--scene lobby --cabinet");
    pad = rig_plug_pad();
    hold_back(pad);
    assert_string_equal(rig_scene(), "lobby");
    rig_tap_pad(pad, SDL_GAMEPAD_BUTTON_BACK);
    assert_contains(rig_notice(), "operator");
    rig_key(SDL_SCANCODE_F12, true);
    rig_wait_for("service", 4 * TICKS_PER_SECOND);
    rig_key(SDL_SCANCODE_F12, false);
    hands_choose("operator");
    assert_non_null(hands_value("coins"));
    rig_unplug_pad(pad);
}

TEST(no_coin_is_lost_to_a_fade_a_menu_or_a_power_cut) {
    open_with_price(3, "--scene lobby --cabinet");
    SDL_Joystick *pad = rig_plug_pad();
    rig_tap_key(SDL_SCANCODE_RETURN);
    rig_key(SDL_SCANCODE_6, true);
    insert(1); // Two in one tick, behind the curtain.
    rig_key(SDL_SCANCODE_6, false);
    rig_tap_pad(pad, SDL_GAMEPAD_BUTTON_RIGHT_STICK);
    assert_contains(rig_read("till.yaml"),
                    "unspent: 3\ncoins: 3\n"); // With the program still running.
    rig_unplug_pad(pad);
    rig_open("--scene lobby");
    assert_int_equal(coins_credits(rig->ctx.coins), 1);
}

TEST(the_operator_sets_the_price_reads_the_counts_and_clears_them) {
    Blob sample;
    platform_read(SAMPLES "/v1/till.yaml", 999, &sample, &(Error){0});
    rig_write_bytes("till.yaml", blob_bytes(sample));
    blob_free(&sample);
    rig_open("--scene service --lang en");
    hands_take(DEVICE_KEYBOARD);
    hands_choose("Arcade cabinet");
    hands_choose("Coins");
    hands_step("A credit costs", 2);
    assert_string_equal(hands_value("A credit costs"), "2 coins");
    assert_string_equal(hands_value("Coins taken"), "41");
    assert_string_equal(hands_value("Selva"), "7");
    assert_string_equal(hands_value("Continues"), "5");
    hands_choose("Give a credit");
    assert_int_equal(till()->unspent, 5);
    hands_choose("Clear the counts");
    hands_choose("Clear them");
    rig_open("--scene lobby");
    assert_int_equal(till()->coins + till()->unspent + till()->continues, 0);
    assert_int_equal(rig->ctx.settings->now.coins_per_credit, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(play_is_free_until_an_operator_says_otherwise),
        RIG_TEST(a_run_waits_for_its_coins_and_then_starts),
        RIG_TEST(a_restart_that_is_not_paid_for_goes_back_to_the_run),
        RIG_TEST(joining_and_continuing_each_cost_a_credit),
        RIG_TEST(a_second_player_with_no_credit_does_not_stop_the_first),
        RIG_TEST(the_first_players_fire_does_not_answer_for_the_second),
        RIG_TEST(fire_does_not_hurry_a_continue_that_needs_a_coin),
        RIG_TEST(a_cleared_level_pays_for_the_next_and_a_retry_costs),
        RIG_TEST(a_level_is_paid_for_when_it_is_played_and_not_at_its_card),
        RIG_TEST(fire_that_goes_on_after_a_round_spends_nothing),
        RIG_TEST(fire_that_is_held_after_a_round_has_not_rested),
        RIG_TEST(a_double_press_in_the_lobby_spends_nothing),
        RIG_TEST(pressing_start_again_leaves_the_request_for_coins_open),

        RIG_TEST(a_customer_at_a_cabinet_cannot_reach_the_coins),
        RIG_TEST(no_coin_is_lost_to_a_fade_a_menu_or_a_power_cut),
        RIG_TEST(the_operator_sets_the_price_reads_the_counts_and_clears_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
