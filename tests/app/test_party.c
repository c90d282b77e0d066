// The whole arcade as the big screen of a party, with phones at the ends of simulated links.
#include "games/coffee/rules/coffee.h"
#include "shell/match/round_view.h"
#include "shell/play/party.h"
#include "support/courses.h"
#include "support/saved.h"
#include "support/wire_phone.h"
#include "support/wires.h"

static Wires *wires;
static WirePhone phones[MOST_PHONES];

static void pass(int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        for (int i = 0; i < 16 + (tick % 3 > 0) && wires; i++) {
            wires_step(wires);
            for (int phone = 0; phone < MOST_PHONES; phone++) {
                wire_phone_step(&phones[phone]);
            }
        }
        rig_ticks(1);
    }
}

static void pass_until(const char *scene) {
    for (int i = 0; i < 4000 && strcmp(rig_scene(), scene) != 0; i++) {
        pass(1);
    }
    assert_string_equal(rig_scene(), scene);
    pass(50);
}

static void press(const char *label) {
    rig_tap(rig_button(label));
    pass(40);
}

static void bring_phone(int index) {
    const Phones *screen = rig->ctx.phones;
    wire_phone_open(&phones[index], wires_transport(wires, 1 + index), screen->pass,
                    100 + (uint64_t)index);
    pass(20);
    if (phones[index].shown.layout == PHONE_PICKS_FACE) {
        phones[index].touch.face = 1 + (uint32_t)index;
        pass(20);
    }
}

static void open_screen(const char *flags, int phone_count) {
    rig_open(phrase("--window 640x360 --seed 5 %s", flags).text);
    Phones *screen = rig->ctx.phones;
    wires = wires_create(1);
    screen->is_on = true;
    screen->pass = (CouchPass){.code = {"12345678"}, .key = 1, .token = 2};
    screen->link.server = (ServerAddress){"http://house"};
    couch_open(&screen->couch, wires_transport(wires, 0), screen->pass);
    pass(80);
    for (int i = 0; i < phone_count; i++) {
        bring_phone(i);
    }
}

static void close_screen(void) {
    rig_close();
    if (wires) {
        wires_destroy(wires);
    }
    wires = NULL;
    memset(phones, 0, sizeof phones);
}

static int close_all(void **state) {
    close_screen();
    return rig_teardown(state);
}

static void tap(int phone, PhoneButton button) {
    wire_phone_tap(&phones[phone], button);
    pass(40);
}

static const Cup *cup(void) {
    return &rig->ctx.cup->cup;
}

static const Party *party(void) {
    return party_of(rig->ctx.play.match);
}

static void play_round(void) {
    pass_until("cup");
    press("go");
    pass_until("round");
    pass_until(cup_is_at_final(cup()) && cup()->turn + 1 >= cup()->is_passed * cup()->entrant_count
                   ? "podium"
                   : "cup");
}

TEST(eight_phones_take_turns_and_each_is_shown_only_its_own_controls) {
    int turns[MOST_PHONES] = {0};
    open_screen("--party", MOST_PHONES);
    assert_int_equal(cup()->entrant_count, MOST_PHONES);
    course_draw_in_every_language();
    tap(7, PHONE_SOUTH);
    for (int round = 0; round < 2; round++) {
        pass_until("cup");
        course_draw_in_every_language();
        tap(6, PHONE_SOUTH);
        pass_until("round");
        const Lineup lineup = cup_lineup(cup());
        for (int i = 0; i < MOST_PHONES; i++) {
            const bool plays = phones[i].shown.layout != PHONE_WAITS_ITS_TURN;
            turns[i] += plays;
            assert_true(!plays || lineup.entrants[phones[i].shown.seat - 1] == i);
            assert_true(!plays || (phones[i].shown.layout == PHONE_AIMS) ==
                                      (round_of(rig->ctx.play.match)->controls == CONTROLS_AIM));
        }
    }
    for (int i = 0; i < MOST_PHONES; i++) {
        assert_int_equal(turns[i], 1);
    }
    assert_string_equal(rig_log(), "");
}

TEST(a_bot_stands_in_for_a_phone_that_sleeps_until_it_comes_back_to_its_seat) {
    open_screen("--party", 2);
    tap(0, PHONE_SOUTH);
    pass_until("cup");
    rig->ctx.cup->cup.rounds[0] = (CupRound){.game = "coffee", .stage = 1};
    tap(0, PHONE_SOUTH);
    pass_until("round");
    pass(PARTY_READY_TICKS);
    const Figure *second = party_figure(party(), 1);
    phones[1].is_asleep = true;
    pass(900);
    assert_string_equal(rig_scene(), "round");
    assert_true(second->points > 0 && party_figure(party(), 0)->points == 0);
    bring_phone(1);
    assert_int_equal(phones[1].shown.seat, 2);
    wire_phone_hold(&phones[1], 1U << PHONE_LEFT);
    pass(400);
    assert_true(second->at.x < FIXED(100));
}

TEST(the_door_can_be_shut_on_a_phone_that_is_put_out_during_a_cup) {
    open_screen("--party", 2);
    tap(0, PHONE_SOUTH);
    pass_until("cup");
    press("phones");
    pass_until("phones");
    press("Panda");
    assert_int_equal(phones[1].refusal, REFUSAL_PUT_OUT);
    press("phones_door");
    bring_phone(1);
    assert_int_equal(phones[1].refusal, REFUSAL_DOOR_SHUT);
}

TEST(a_phone_works_the_lobby_and_an_original_which_pauses_when_it_goes) {
    open_screen("--scene lobby", 1);
    assert_int_equal(phones[0].shown.layout, PHONE_WORKS_MENU);
    for (int i = 0; i < 20 && !rig->ctx.play.running; i++) {
        tap(0, PHONE_SOUTH);
    }
    pass(240);
    const int32_t before = rig->ctx.play.match->run.status.player_x;
    wire_phone_hold(&phones[0], 1U << PHONE_LEFT);
    pass(30);
    assert_true(rig->ctx.play.match->run.status.player_x < before);
    assert_int_not_equal(phones[0].shown.layout, PHONE_WORKS_MENU);
    phones[0].is_asleep = true;
    pass_until("pause");
}

TEST(four_phones_play_endless_and_each_moves_the_hero_of_their_seat_in_the_party) {
    open_screen("--party", MAX_PLAYERS);
    press("✖");
    pass_until("lobby");
    tap(MAX_PLAYERS - 1, PHONE_LEFT);
    rig->ctx.game = registry_game("coffee");
    director_follow(&rig->director, &rig->ctx,
                    play_go(&rig->ctx, (PlayRequest){.mode = "endless"}, TRANSITION_CUT));
    pass_until("coffee-play");
    for (int i = 1; i < MAX_PLAYERS; i++) {
        tap(i, PHONE_START);
    }
    pass(120);
    const Coffee *game = (const void *)&rig->ctx.play.match->run.state;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        const Fixed before = game->players[i].x;
        assert_int_equal(phones[i].shown.seat, i + 1);
        wire_phone_hold(&phones[i], 1U << PHONE_LEFT);
        pass(8);
        wire_phone_hold(&phones[i], 0);
        assert_true(game->players[i].x < before);
    }
}

// Between them, the phones press and hold everything for a long while, with the lock off and on.
TEST(no_phone_gets_at_the_settings_or_at_another_phone_or_ends_the_program) {
    for (uint32_t is_locked = 0; is_locked < 2; is_locked++) {
        Rng rng = rng_seeded(1 + is_locked, RNG_BOT);
        int holds_asked = 0;
        rig_write("config.yaml", is_locked ? "lock: true\n" : "lock: false\n");
        open_screen("--scene lobby", 2);
        for (int step = 0; step < 1500; step++) {
            const PhoneButton button = (PhoneButton)rng_below(&rng, PHONE_BUTTONS);
            if (strcmp(rig_scene(), "unlock") == 0) {
                holds_asked++;
                wire_phone_hold(&phones[0], 1U << PHONE_SOUTH);
                pass(5 * TICKS_PER_SECOND);
                assert_false(lock_is_passed(rig->ctx.lock));
                wire_phone_hold(&phones[0], 0);
                rig_tap_key(SDL_SCANCODE_ESCAPE);
            }
            wire_phone_tap(&phones[step % 2], button);
            pass(button >= PHONE_SOUTH ? 30 : 3);
            assert_null(strstr(rig_scene(), "service"));
            assert_string_not_equal(rig_scene(), "phones");
            assert_true(phones_count(rig->ctx.phones) == 2 && !rig->director.quit);
        }
        assert_true(holds_asked > 0);
        close_screen();
    }
}

TEST(a_cup_outlives_a_power_cut_in_a_round_and_its_podium_has_every_replay) {
    rig_open("--party --window 640x360");
    pass_until("party");
    press("add_at_keys");
    press("play");
    play_round();
    play_round();
    const Cup before = *cup();
    press("go");
    pass_until("round");
    pass(700);
    rig_kill();

    rig_open("--window 640x360");
    for (int i = 0; i < 30 && strcmp(rig_scene(), "round") != 0; i++) {
        pass(60);
        rig_tap_key(SDL_SCANCODE_RETURN);
    }
    assert_memory_equal(cup(), &before, sizeof before);
    assert_true(rig->ctx.play.match->run.tick > 400);
    while (cup_is_going(cup())) {
        pass(60);
        rig_tap_key(SDL_SCANCODE_RETURN);
    }
    pass_until("podium");
    for (int i = 0; i < CUP_STEP; i++) {
        Match *match = match_create(registry_game(cup()->rounds[i].game));
        assert_true(match_start_replay(match, MATCH_REPLAY, blob_bytes(rig->ctx.cup->replays[i]),
                                       &(Error){0}) &&
                    replay_verify(&match->replay, &match->run, &(Error){0}));
        assert_int_equal(run_total(&match->run, "winners"), cup()->rounds[i].winners);
        match_destroy(match);
    }
    assert_int_equal(saved_files("cup", ".replay"), CUP_STEP);
    assert_int_equal(saved_files("cup", ".cup"), 0);
    press("cup_watch");
    pass_until("viewer");
    rig_tap_key(SDL_SCANCODE_ESCAPE);
    pass_until("podium");
}

TEST(a_round_that_comes_back_without_its_phones_waits_and_offers_a_code) {
    open_screen("--party", 2);
    tap(0, PHONE_SOUTH);
    pass_until("cup");
    tap(0, PHONE_SOUTH);
    pass_until("round");
    pass(700);
    rig->ctx.cup->couch = (CupCouch){0};
    kept_cup_save(rig->ctx.cup, rig->ctx.storage);
    rig_kill();
    rig_open("--window 640x360");
    rig->ctx.host.serves_house = true;
    for (int i = 0; i < 10 && strcmp(rig_scene(), "phones") != 0; i++) {
        rig_tap_key(SDL_SCANCODE_RETURN);
        pass(90);
    }
    assert_true(rig->ctx.base == &round_scene && rig_find("use_phones") && !rig->ctx.phones->is_on);
    const uint32_t tick = rig->ctx.play.match->run.tick;
    pass(300);
    assert_int_equal(rig->ctx.play.match->run.tick, tick);
}

TEST(one_tablet_is_passed_round_with_one_seed_for_all) {
    rig_open("--party --window 640x400");
    pass_until("party");
    for (int i = 0; i < 3; i++) {
        press("add_at_pointer");
    }
    press("play");
    const uint32_t seed = cup_round_seed(cup());
    for (int turn = 0; turn < 3; turn++) {
        pass_until("cup");
        assert_true(cup()->round == 0 && cup()->turn == turn);
        assert_int_equal(strstr(ui_find(rig_ui(), "standing", 1)->item.label, "⭐") != NULL,
                         turn > 0);
        press("go");
        pass_until("round");
        assert_int_equal(rig->ctx.play.match->run.options.seed, seed);
    }
    pass_until("cup");
    assert_true(cup()->round == 1 && cup()->rounds[0].players == 7);
}

TEST(a_damaged_cup_is_set_aside_with_its_cause) {
    rig_write("cup/latest.cup", "RCCP\1 not a cup");
    rig_open("--party --window 640x360");
    pass_until("party");
    assert_contains(rig_log(), "latest.cup");
    assert_contains(rig_log(), "damaged");
}

#define PARTY_TEST(name) cmocka_unit_test_setup_teardown(name, rig_setup, close_all)

int main(void) {
    const struct CMUnitTest tests[] = {
        PARTY_TEST(eight_phones_take_turns_and_each_is_shown_only_its_own_controls),
        PARTY_TEST(a_bot_stands_in_for_a_phone_that_sleeps_until_it_comes_back_to_its_seat),
        PARTY_TEST(the_door_can_be_shut_on_a_phone_that_is_put_out_during_a_cup),
        PARTY_TEST(a_phone_works_the_lobby_and_an_original_which_pauses_when_it_goes),
        PARTY_TEST(four_phones_play_endless_and_each_moves_the_hero_of_their_seat_in_the_party),
        PARTY_TEST(no_phone_gets_at_the_settings_or_at_another_phone_or_ends_the_program),
        PARTY_TEST(a_cup_outlives_a_power_cut_in_a_round_and_its_podium_has_every_replay),
        PARTY_TEST(a_round_that_comes_back_without_its_phones_waits_and_offers_a_code),
        PARTY_TEST(one_tablet_is_passed_round_with_one_seed_for_all),
        PARTY_TEST(a_damaged_cup_is_set_aside_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
