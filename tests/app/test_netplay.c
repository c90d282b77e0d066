// Matches between bots, through the real relay, over links that misbehave.
#include "app/registry.h"
#include "games/coffee/rules/coffee.h"
#include "shell/match/history.h"
#include "support/check.h"
#include "support/quartet.h"
#include "support/wires.h"

#include <SDL3/SDL.h>

static Wires *wires;
static WirePlayer players[MOST_WIRES];
static WirePlayer *const host = &players[0], *const guest = &players[1];
static int player_count;

static void pass(int milliseconds) {
    for (int i = 0; i < milliseconds; i++) {
        wires_step(wires);
        for (int player = 0; player < player_count; player++) {
            wire_player_step(&players[player]);
        }
    }
}

#define PASS_UNTIL(condition)                                                                      \
    for (int waited = 0; !(condition); waited++) {                                                 \
        assert_true(waited < 3 * 60 * 60 * 100);                                                   \
        pass(10);                                                                                  \
    }

static WirePlayer *admit(void) {
    WirePlayer *player = &players[player_count];
    wire_player_enter(player, wires, player_count, player_count ? &host->peer.code : NULL, 0);
    player_count++;
    PASS_UNTIL(player->peer.state == PEER_LIVE || player->peer.state == PEER_OUT)
    return player;
}

static void open_room(uint32_t seed, int delay, int jitter) {
    wires = wires_create(seed);
    for (int i = 0; i < MOST_WIRES; i++) {
        wires->list[i].delay = delay;
        wires->list[i].jitter = jitter;
    }
    admit();
    admit();
    PASS_UNTIL(peer_hears(&host->peer, ROLE_GUEST))
}

static int close_room(void **state) {
    for (; player_count > 0; player_count--) {
        wire_player_vanish(&players[player_count - 1]);
    }
    if (wires) {
        wires_destroy(wires);
    }
    wires = NULL;
    return 0;
}

static void begin(const Game *game, int mode, uint32_t seed, uint32_t last_tick) {
    RunOptions options = run_default_options(game->rules, seed);
    options.mode = mode;
    options.seats = 3;
    options.stage =
        1 + (int32_t)(seed % (uint32_t)int_max(1, rules_mode(game->rules, mode).stages));
    wire_player_announce(host, game, options, last_tick);
    PASS_UNTIL(host->is_playing && guest->is_playing)
}

static void begin_coffee(uint32_t last_tick) {
    open_room(1, 37, 7);
    begin(registry_game("coffee"), 0, 1, last_tick);
}

static Blob replay_of(const WirePlayer *player) {
    static uint8_t buffer[REPLAY_MAX_BYTES];
    Writer file = {.data = buffer, .capacity = sizeof buffer};
    assert_true(recorder_write(player->match->recorder, &player->match->run, OUTCOME_LIMIT, &file,
                               &(Error){0}));
    return blob_copy((Bytes){.data = buffer, .size = file.size});
}

// A replay holds the hash of every second, and of the end.
static void assert_same_end(const WirePlayer *player) {
    PASS_UNTIL(host->match && player->match && !host->is_playing && !player->is_playing)
    assert_int_equal(host->rollback.state, ROLLBACK_OVER);
    assert_int_equal(player->rollback.state, ROLLBACK_OVER);
    Blob first = replay_of(host);
    Blob second = replay_of(player);
    assert_int_equal(first.size, second.size);
    assert_memory_equal(first.data, second.data, first.size);
    blob_free(&first);
    blob_free(&second);
}

static void assert_replay_verifies(const WirePlayer *player) {
    static Run run;
    Blob file = replay_of(player);
    Replay replay;
    Error error = {0};
    assert_true(replay_open(&replay, blob_bytes(file), &error) &&
                replay_start(&replay, player->match->game->rules, &run, &error) &&
                replay_verify(&replay, &run, &error));
    blob_free(&file);
}

// About every three seconds, one link stalls for up to a second or, more rarely, is cut.
static void make_trouble(Rng *rng) {
    Cable *wire = &wires->list[rng_below(rng, 2)];
    const int roll = rng_below(rng, 120);
    if (roll == 0) {
        wire->is_cut = true;
    } else if (roll < 4) {
        wire->stalled_until = wires->now + (uint64_t)rng_below(rng, 1000);
    }
}

typedef struct Tally {
    int rollbacks, reconnects, ended;
} Tally;

// Plays the room's match to its end, which must be the same on both sides, and closes the room.
static void play_through_trouble(Rng *rng, Tally *tally) {
    while (host->is_playing || guest->is_playing) {
        make_trouble(rng);
        pass(100);
    }
    assert_same_end(guest);
    assert_int_equal(host->rollback.counts.repairs + guest->rollback.counts.repairs, 0);
    tally->rollbacks += host->rollback.counts.rollbacks;
    tally->reconnects += host->peer.reconnects + guest->peer.reconnects;
    tally->ended += host->match->run.status.outcome != NULL;
    close_room(NULL);
}

static void assert_there_was_trouble(Tally tally) {
    print_message("%d rollbacks, %d reconnections, %d ended by the rules\n", tally.rollbacks,
                  tally.reconnects, tally.ended);
    assert_true(tally.rollbacks > 10000 && tally.reconnects > 200);
}

// Here one in 25 is played for up to a minute, and the rest for ten seconds. `make soak` plays all
// to their ends.
TEST(a_thousand_matches_end_alike_with_no_repair) {
    Tally tally = {0};
    for (uint32_t seed = 0; seed < 1000;) {
        for (const Game *const *game = registry_games; *game; game++) {
            for (int mode = 0; mode < rules_mode_count((*game)->rules) && seed < 1000; mode++) {
                if (rules_mode((*game)->rules, mode).max_players < 2 ||
                    mode == rules_party_mode((*game)->rules)) {
                    continue;
                }
                Rng rng = rng_seeded(++seed, RNG_BOT);
                const int delay = rng_between(&rng, 1, 70);
                const uint32_t length = seed % 25 ? 600 : 3600;
                open_room(seed, delay, rng_below(&rng, delay));
                guest->period += rng_between(&rng, -400, 400);
                begin(*game, mode, seed, SDL_getenv("SOAK") ? REPLAY_MAX_TICKS : length);
                play_through_trouble(&rng, &tally);
            }
        }
    }
    assert_there_was_trouble(tally);
    assert_true(tally.ended > 10);
}

// They go through every round of the party, and `endless`, with the seats shared out in every way.
// Here one in 24 is played to its end, and the rest for ten seconds.
TEST(a_thousand_matches_of_four_end_alike_with_no_repair) {
    Tally tally = {0};
    for (uint32_t seed = 1; seed <= 1000; seed++) {
        const int32_t round = (int32_t)seed % 25;
        const Game *game = round < 24 ? registry_games[round / 8] : registry_game("coffee");
        Rng rng = rng_seeded(seed, RNG_BOT);
        const int delay = rng_between(&rng, 1, 70);
        RunOptions options = run_default_options(game->rules, seed);
        options.mode = round < 24 ? rules_party_mode(game->rules) : MODE_ENDLESS;
        options.stage = round < 24 ? 1 + round % 8 : 1;
        options.seats = ALL_SEATS;
        open_room(seed, delay, rng_below(&rng, delay));
        guest->period += rng_between(&rng, -400, 400);
        host->guest_seats = rng_between(&rng, 1, ALL_SEATS - 1);
        wire_player_announce(host, game, options,
                             SDL_getenv("SOAK") ? REPLAY_MAX_TICKS
                             : seed % 24        ? 600
                                                : 3600);
        PASS_UNTIL(host->is_playing && guest->is_playing)
        play_through_trouble(&rng, &tally);
    }
    assert_there_was_trouble(tally);
    assert_true(tally.ended >= 24);
}

static void corrupt(WirePlayer *player) {
    ((Coffee *)(void *)&player->match->history->confirmed.state)->players[0].best_score += 70;
}

TEST(a_corrupted_state_on_either_side_is_noticed_and_repaired) {
    for (int side = 0; side < 2; side++) {
        for (uint32_t when = 200; when <= 590;
             when += 390) { // The second is after the last hash but one.
            begin_coffee(610);
            PASS_UNTIL(players[side].match->run.tick >= when + 20 * (when > 200))
            corrupt(&players[side]);
            assert_same_end(guest);
            assert_int_equal(host->rollback.counts.repairs, 1);
            assert_int_equal(guest->rollback.counts.repairs, 1);
            assert_replay_verifies(&players[side]);
            close_room(NULL);
        }
    }
}

TEST(sides_that_keep_differing_give_up) {
    begin_coffee(3000);
    while (host->is_playing && guest->is_playing) {
        corrupt(guest);
        pass(10);
    }
    PASS_UNTIL(!host->is_playing && !guest->is_playing)
    assert_int_equal(host->rollback.state, ROLLBACK_ABANDONED);
    assert_true(host->match->run.tick < 600);
}

TEST(at_150_ms_nothing_stalls_and_lockstep_does) {
    for (int lockstep = 0; lockstep < 2; lockstep++) {
        begin_coffee(1200);
        host->rollback.prediction = guest->rollback.prediction = lockstep ? 0 : PREDICTION_TICKS;
        assert_same_end(guest);
        const int stalled = guest->rollback.counts.stalled_ticks;
        assert_true(lockstep ? stalled > 600 : stalled == 0);
        close_room(NULL);
    }
}

TEST(the_side_whose_clock_is_fast_eases_off) {
    begin_coffee(1800);
    guest->period -= 500;
    PASS_UNTIL(host->match->run.tick >= 1500)
    assert_in_range(guest->match->run.tick, 1496, 1504);
    assert_true(guest->rollback.counts.eased_ticks > 35 && host->rollback.counts.eased_ticks < 5);
    assert_in_range(rollback_round_trip(&host->rollback), 8, 13);
}

TEST(a_pause_stops_both_for_as_long_as_it_lasts_and_says_who_asked) {
    begin_coffee(600);
    pass(2000);
    guest->has_menu_open = true;
    pass(500);
    const uint32_t tick = host->match->run.tick;
    pass(3 * 60 * 1000);
    assert_true(host->rollback.state == ROLLBACK_PAUSED && host->rollback.awaited == 1);
    assert_int_equal(host->match->run.tick, tick);
    guest->has_menu_open = false;
    assert_same_end(guest);
}

TEST(either_player_comes_back_from_a_reload_or_a_hidden_tab_within_a_minute) {
    for (int side = 0; side < 2; side++) {
        WirePlayer *player = &players[side];
        begin_coffee(1800);
        pass(10000);
        const Peer before = player->peer;
        wire_player_vanish(player);
        pass(55000);
        assert_int_equal(players[!side].rollback.state, ROLLBACK_WAITING);
        wire_player_enter(player, wires, side, &before.code, before.token);
        pass(5000);
        assert_true(player->is_playing && player->rollback.home == (RoomRole)side);
        player->is_frozen = true;
        pass(50000);
        player->is_frozen = false;
        assert_same_end(guest);
        assert_int_equal(player->rollback.counts.repairs, 0);
        close_room(NULL);
    }
}

TEST(after_a_minute_the_other_is_let_go_and_the_seat_is_free_for_someone_new) {
    begin_coffee(1800);
    pass(3000);
    const RoomCode code = host->peer.code;
    wire_player_vanish(guest);
    pass(62000);
    assert_int_equal(host->rollback.state, ROLLBACK_ABANDONED);
    assert_replay_verifies(host);
    pass(10000);
    wire_player_enter(guest, wires, 1, &code, 0);
    pass(1000);
    assert_true(guest->peer.role == ROLE_GUEST && !guest->match);
    begin(registry_game("selva"), 2, 5, 300);
    assert_same_end(guest);
}

TEST(leaving_is_told_at_once) {
    for (int side = 0; side < 2; side++) {
        begin_coffee(1800);
        pass(3000);
        players[side].is_frozen = true;
        peer_leave(&players[side].peer);
        pass(500);
        assert_int_equal(players[!side].rollback.state, ROLLBACK_ABANDONED);
        close_room(NULL);
    }
}

TEST(a_rematch_in_the_middle_of_a_match_takes_none_of_its_input) {
    begin_coffee(1800);
    for (uint32_t seed = 2; seed < 140; seed++) { // More than there are match numbers.
        pass(700);
        begin(registry_game("coffee"), 0, seed, 120);
    }
    pass(300);
    assert_same_end(guest);
}

TEST(eight_watch_the_same_match_and_a_slow_or_fickle_one_costs_the_players_nothing) {
    begin_coffee(1500);
    pass(5000);
    for (int i = 0; i < MOST_WATCHERS; i++) {
        assert_int_equal(admit()->peer.role, ROLE_WATCHER);
    }
    assert_int_equal(admit()->peer.refusal, REFUSAL_ROOM_FULL);
    wires->list[2].stalled_until = wires->now + 15000;
    wire_player_vanish(&players[3]);
    assert_same_end(guest);
    assert_int_equal(host->rollback.counts.stalled_ticks + guest->rollback.counts.stalled_ticks, 0);
    assert_same_end(&players[2]);
    assert_same_end(&players[9]);
}

TEST(a_second_tab_with_the_same_token_takes_the_seat_and_finishes_the_match) {
    begin_coffee(900);
    pass(3000);
    wire_player_enter(&players[player_count++], wires, 2, &host->peer.code, guest->peer.token);
    assert_same_end(&players[2]);
    assert_true(players[2].peer.role == ROLE_GUEST && guest->peer.refusal == REFUSAL_SEAT_IN_USE);
}

TEST(nonsense_from_the_other_player_ends_the_match) {
    static const uint8_t remark[] = {FRAME_REMARK, REMARK_INPUT + 1, 1, 0, 0xff, 0x7f};
    begin_coffee(900);
    pass(1000);
    guest->peer.transport.send(&wires->list[1], (Bytes){.data = remark, .size = sizeof remark});
    pass(500);
    assert_int_equal(host->rollback.state, ROLLBACK_ABANDONED);
}

#define ROOM_TEST(name) cmocka_unit_test_teardown(name, close_room)

TEST(four_seats_in_two_homes_roll_back_to_one_replay) {
    for (int32_t guest_seats = 1; guest_seats < ALL_SEATS; guest_seats++) {
        open_room((uint32_t)guest_seats, 60, 25);
        admit();
        for (int i = 0; i < player_count; i++) {
            players[i].own_game = &quartet_game;
        }
        RunOptions options = run_default_options(quartet_game.rules, (uint32_t)guest_seats);
        options.seats = ALL_SEATS;
        host->guest_seats = guest_seats;
        wire_player_announce(host, &quartet_game, options, REPLAY_MAX_TICKS);
        for (int i = 0; i < player_count; i++) {
            PASS_UNTIL(players[i].rollback.state == ROLLBACK_OVER)
        }
        assert_int_equal(match_seats_of(guest->match, SEAT_LOCAL), guest_seats);
        assert_int_equal(match_seats_of(host->match, SEAT_REMOTE), guest_seats);
        assert_true(host->rollback.counts.rollbacks > 10 && guest->rollback.counts.rollbacks > 10);
        assert_int_equal(host->rollback.counts.repairs, 0);
        for (int i = 0; i < player_count; i++) {
            Blob file = replay_of(&players[i]);
            Match *again = match_create(&quartet_game);
            assert_true(match_start_replay(again, MATCH_REPLAY, blob_bytes(file), &(Error){0}));
            assert_true(replay_verify(&again->replay, &again->run, &(Error){0}));
            assert_true(run_hash(&again->run) == run_hash(match_confirmed_run(host->match)));
            for (int seat = 0; seat < MAX_PLAYERS; seat++) {
                assert_int_equal(players[i].match->credits[seat], 1);
            }
            match_destroy(again);
            blob_free(&file);
        }
        close_room(state);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ROOM_TEST(four_seats_in_two_homes_roll_back_to_one_replay),
        ROOM_TEST(a_thousand_matches_end_alike_with_no_repair),
        ROOM_TEST(a_thousand_matches_of_four_end_alike_with_no_repair),
        ROOM_TEST(a_corrupted_state_on_either_side_is_noticed_and_repaired),
        ROOM_TEST(sides_that_keep_differing_give_up),
        ROOM_TEST(at_150_ms_nothing_stalls_and_lockstep_does),
        ROOM_TEST(the_side_whose_clock_is_fast_eases_off),
        ROOM_TEST(a_pause_stops_both_for_as_long_as_it_lasts_and_says_who_asked),
        ROOM_TEST(either_player_comes_back_from_a_reload_or_a_hidden_tab_within_a_minute),
        ROOM_TEST(after_a_minute_the_other_is_let_go_and_the_seat_is_free_for_someone_new),
        ROOM_TEST(leaving_is_told_at_once),
        ROOM_TEST(a_rematch_in_the_middle_of_a_match_takes_none_of_its_input),
        ROOM_TEST(eight_watch_the_same_match_and_a_slow_or_fickle_one_costs_the_players_nothing),
        ROOM_TEST(a_second_tab_with_the_same_token_takes_the_seat_and_finishes_the_match),
        ROOM_TEST(nonsense_from_the_other_player_ends_the_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
