// The whole arcade in a room, with a bot at the other end of a simulated link.
#include "games/coffee/rules/coffee.h"
#include "games/selva/scenes/scenes.h"
#include "shell/play/party.h"
#include "shell/players/seats.h"
#include "support/courses.h"
#include "support/hands.h"
#include "support/saved.h"
#include "support/stock.h"
#include "support/wires.h"

static Wires *wires;
static WirePlayer friend, third;
static bool is_hidden; // The rig's tab is, and so it does not tick.

static void pass(int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        for (int i = 0; i < 16 + (tick % 3 > 0); i++) {
            wires_step(wires);
            wire_player_step(&friend);
            wire_player_step(&third);
        }
        rig_ticks(!is_hidden);
    }
}

static void pass_until(const char *scene) {
    for (int i = 0; i < 20000 && strcmp(rig_scene(), scene) != 0; i++) {
        pass(1);
    }
    assert_string_equal(rig_scene(), scene);
    pass(50);
    course_draw_in_every_language();
    rig->ctx.lang.code = "es";
    pass(1);
}

static void press(const char *label) {
    rig_tap(rig_button(label));
    pass(1);
}

// The rig is the host for a NULL code.
static void enter(const RoomCode *code) {
    Online *online = rig->ctx.online;
    online->in_room = true;
    if (code) {
        peer_join(&online->peer, wires_transport(wires, 0), 7, *code, 0);
    } else {
        peer_host(&online->peer, wires_transport(wires, 0), 7);
    }
    pass_until("room");
}

static void open_arcade(void) {
    wires = wires_create(1);
    wires->list[0].delay = wires->list[1].delay = 37;
    friend = third = (WirePlayer){.is_frozen = true};
    rig_open("--scene lobby --window 390x700 --seed 1");
}

static void host_a_friend(void) {
    open_arcade();
    enter(NULL);
    wire_player_enter(&friend, wires, 1, &rig->ctx.online->peer.code, 0);
    pass(60);
    course_draw_in_every_language();
    rig->ctx.lang.code = "es";
    pass(1);
}

static void friend_begins(const char *id, int mode) {
    RunOptions options = run_default_options(registry_game(id)->rules, 1);
    options.mode = mode;
    options.seats = 3;
    wire_player_announce(&friend, registry_game(id), options, REPLAY_MAX_TICKS);
}

static void visit_a_friend(void) {
    open_arcade();
    wire_player_enter(&friend, wires, 1, NULL, 0);
    pass(40);
    enter(&friend.peer.code);
}

static int close_all(void **state) {
    rig_close();
    wire_player_vanish(&friend);
    wire_player_vanish(&third);
    if (wires) {
        wires_destroy(wires);
    }
    wires = NULL;
    return rig_teardown(state);
}

static const Run *run_here(void) {
    return &rig->ctx.play.match->run;
}

TEST(the_host_chooses_a_level_and_the_two_stay_together_for_the_next_and_for_another_game) {
    host_a_friend();
    press("Viaje");
    pass_until("map");
    press("1-1");
    pass_until("goal");
    assert_true(friend.rollback.state == ROLLBACK_PAUSED && friend.match->run.tick == 0);
    // The host stands still under the clouds, and would lose both players' hearts.
    seats_set_help(rig->ctx.players, 0, (Assistance){.assists = ASSIST_PEQUES});
    friend.bot.skill = BOT_EXPERT;
    press("JUEGA");
    pass_until("tally");
    assert_true(run_is_cleared(run_here()) && run_hash(run_here()) == run_hash(&friend.match->run));
    assert_int_equal(saved_level("estrellitas", "journey", 1).cleared, 1);
    press("next_level");
    pass_until("goal");
    assert_int_equal(friend.match->run.options.stage, 2);
    press("✖");
    pass_until("map");
    assert_int_equal(friend.rollback.state, ROLLBACK_ABANDONED);
    press("←");
    pass_until("room");
    press("Sin fin");
    pass_until("coffee-play");
    assert_true(friend.is_playing && friend.match->game == registry_game("coffee"));
    assert_string_equal(rig_log(), "");
}

TEST(a_players_level_is_played_in_a_room_by_a_friend_who_has_never_had_its_link) {
    host_a_friend();
    app_open_file(
        rig, "a.yaml",
        text_bytes("about: {title: Sopa, seed: 9}\nplan: {goal: word, count: 2}\nword: SI"));
    pass_until("goal");
    const Run *theirs = &friend.match->run;
    assert_string_equal(byline_in(run_mode(theirs).tuning_schema, &theirs->tuning)->title, "Sopa");
    press("play");
    pass_until("tally");
    assert_true(theirs->options.seed == 9 && run_hash(run_here()) == run_hash(theirs));
    assert_string_equal(rig_log(), "");
}

TEST(a_guest_can_keep_the_level_that_their_host_has_brought) {
    visit_a_friend();
    friend_begins("selva", rules_made_mode(registry_game("selva")->rules, MADE_CUSTOM));
    pass_until("goal");
    press("level_options");
    pass_until("custom-options");
    press("keep_level");
    assert_int_equal(saved_files("levels", ".level"), 1);
}

TEST(a_guest_plays_the_second_seat_with_their_own_keys_two_ticks_late_and_enters_only_their_score) {
    visit_a_friend();
    friend_begins("coffee", 0);
    pass_until("coffee-play");
    pass(200);
    const Player *own = &((const Coffee *)(const void *)&run_here()->state)->players[1];
    const Fixed before = own->x;
    rig_key(SDL_SCANCODE_LEFT, true);
    pass(INPUT_DELAY);
    assert_int_equal(own->x, before);
    pass(1);
    assert_true(own->x < before);
    rig_key(SDL_SCANCODE_W, true);
    pass(600);
    rig_key(SDL_SCANCODE_W, false);
    friend.bot.skill = BOT_IDLE;
    pass_until("coffee-results");
    assert_true(run_hash(run_here()) == run_hash(&friend.match->run));
    assert_true(rig_entry_count() == 1 && rig_entry(0)->seat == 2);
    pass(60 * TICKS_PER_SECOND);
    assert_string_equal(rig_scene(), "coffee-results");
}

// The page is told that it is closing, and then it is gone without a word to the room.
static void reload(void) {
    const Peer peer = rig->ctx.online->peer;
    app_secure(rig);
    ledger_free(&rig->ctx.online->peer.ledger);
    rig->ctx.online->in_room = rig->ctx.online->in_match = false;
    rig_kill();
    rig_open("--scene lobby --window 390x700");
    rig->ctx.online->in_room = true;
    peer_join(&rig->ctx.online->peer, wires_transport(wires, 0), 8, peer.code, peer.token);
    pass_until("coffee-play");
}

TEST(however_often_the_page_is_reloaded_a_match_is_one_run_with_one_entry) {
    visit_a_friend();
    friend_begins("coffee", 0);
    pass_until("coffee-play");
    for (int reloads = 0; reloads < 3; reloads++) {
        rig_key(SDL_SCANCODE_W, true);
        while (run_leaving_score(run_here(), 1) == 0) {
            assert_true(rig->ctx.play.running);
            pass(1);
        }
        pass(20);
        reload();
        assert_int_equal(saved_count(RECORD_ENTRY), 1);
    }
    friend.bot.skill = BOT_IDLE;
    pass_until("coffee-results");
    const Score entry = saved_entry(0);
    assert_true(saved_count(RECORD_ENTRY) == 1 && entry.is_final && saved_count(RECORD_RUN) == 1);
    assert_replay_proves(rig_home, &entry);
    assert_int_equal(saved_files("suspended", ".run"), 0);
}

TEST(a_menu_pauses_the_friend_and_the_match_goes_on_after_it) {
    visit_a_friend();
    friend_begins("selva", 2);
    pass_until("selva-play");
    rig_tap_key(SDL_SCANCODE_F12);
    pass(1000);
    assert_true(friend.rollback.state == ROLLBACK_PAUSED && friend.match->run.tick < 100);
    rig_tap_key(SDL_SCANCODE_ESCAPE);
    friend.has_menu_open = true;
    pass_until("selva-play");
    assert_int_equal(rig->ctx.online->rollback.state, ROLLBACK_PAUSED);
    friend.has_menu_open = false;
    pass_until("selva-verdict");
    press("Revancha");
    pass_until("room");
    assert_true(friend.peer.ledger.homes[1].standing.flags & STANDING_WANTS_MORE);
    friend_begins("estrellitas", 2);
    pass_until("estrellitas-play");
    assert_string_equal(rig_log(), "");
}

TEST(when_the_friend_goes_one_may_play_on_and_the_replay_verifies) {
    visit_a_friend();
    friend_begins("estrellitas", 2);
    pass_until("estrellitas-play");
    wire_player_vanish(&friend);
    pass(600);
    course_draw_in_every_language();
    pass_until("parted");
    press("Seguir");
    pass_until("estrellitas-verdict");
    assert_int_equal(run_total(run_here(), "winner"), 1); // A bot has taken the seat.
    app_open_file(rig, "", rig_read_bytes("replays/last.replay"));
    pass_until("viewer");
    assert_string_equal(rig_log(), "");
}

TEST(a_guest_has_no_restart_and_one_who_plays_on_is_waited_for) {
    visit_a_friend();
    friend_begins("estrellitas", 2);
    pass_until("estrellitas-play");
    rig_tap_key(SDL_SCANCODE_ESCAPE);
    pass_until("pause");
    assert_null(rig_find("Reiniciar"));
    rig_tap_key(SDL_SCANCODE_ESCAPE);
    pass_until("estrellitas-play");
    rollback_end(&friend.rollback);
    friend.is_playing = false;
    pass_until("parted");
    press("Seguir");
    friend_begins("selva", 2);
    pass(60);
    assert_string_equal(rig_scene(), "estrellitas-play");
    assert_contains(rig_notice(), "otra partida");
    pass_until("selva-play");
    pass(100);
    assert_true(rig->ctx.online->in_match && friend.match->run.tick > 100);
}

TEST(a_wrong_code_comes_back_to_the_keypad_to_be_put_right) {
    const RoomCode wrong = {.digits = "12345678"};
    open_arcade();
    enter(&wrong);
    assert_int_equal(rig->ctx.online->peer.state, PEER_OUT);
    press("Revisar");
    pass_until("code");
    assert_false(rig->ctx.online->in_room);
    assert_string_equal(rig->director.layers[rig->director.depth - 1].self, wrong.digits);
}

TEST(a_resting_mouse_aims_where_its_own_screen_shows_the_sight) {
    visit_a_friend();
    const Point at = {300, 330};
    rig_mouse(true, at);
    rig_mouse(false, at);
    friend_begins("selva", 2);
    pass_until("selva-play");
    assert_true(friend.peer.ledger.homes[1].count > 20);
    const int sent = friend.peer.ledger.homes[1].inputs[20].pointer.x - SELVA_POINTER_MARGIN;
    assert_true(fabsf((float)sent -
                      space_point_in(selva_field(&(Media){.safe = rig->ctx.screen.safe}), at).x) <=
                1);
}

TEST(a_hosts_own_tuning_is_played_but_earns_nothing_and_one_out_of_range_is_refused) {
    static Run run;
    visit_a_friend();
    RunOptions options = run_default_options(&coffee_rules, 1);
    options.seats = 3;
    stock_start(&run, &coffee_rules, options);
    CoffeeTuning *tuning = (CoffeeTuning *)(void *)&run.tuning;
    tuning->player.top_multiplier = 9;
    assert_true(peer_announce(&friend.peer, &run, USUAL_GUEST_SEATS, REPLAY_MAX_TICKS));
    pass_until("coffee-play");
    assert_false(rig->ctx.play.match->terms.earns);
    assert_contains(rig_notice(), "no cuenta");
    tuning->player.top_multiplier = 99;
    assert_true(peer_announce(&friend.peer, &run, USUAL_GUEST_SEATS, REPLAY_MAX_TICKS));
    friend.matches_begun = friend.peer.matches;
    friend.is_playing = false;
    pass_until("room");
    assert_contains(rig_log(), "top_multiplier");
    assert_true(friend.peer.ledger.homes[1].standing.flags & STANDING_CANNOT_PLAY);
}

// Two others have been playing that mode for so many ticks when the rig comes.
static void arrive_late(const char *id, int mode, int ticks) {
    open_arcade();
    wire_player_enter(&friend, wires, 1, NULL, 0);
    pass(40);
    wire_player_enter(&third, wires, 2, &friend.peer.code, 0);
    pass(40);
    friend_begins(id, mode);
    pass(ticks);
    rig->ctx.online->in_room = true;
    peer_join(&rig->ctx.online->peer, wires_transport(wires, 0), 7, friend.peer.code, 0);
}

TEST(a_late_arrival_watches_and_earns_nothing) {
    arrive_late("selva", 2, 900);
    pass_until("selva-verdict");
    assert_true(run_hash(run_here()) == run_hash(&friend.match->run));
    assert_int_equal(saved_count(RECORD_MEDAL), 0);
}

static const char *title_shown(void) {
    return ui_find(rig_ui(), "title", 0)->item.label;
}

static void play_with_a_friend(bool is_host) {
    if (is_host) {
        host_a_friend();
        press("Sin fin");
    } else {
        visit_a_friend();
        friend_begins("coffee", 0);
    }
    pass_until("coffee-play");
}

// The friend does what the arcade does once it has waited long enough.
static void hide_for_75_seconds(void) {
    is_hidden = true;
    for (int tick = 0; tick < 75 * TICKS_PER_SECOND; tick++) {
        pass(1);
        if (friend.is_playing && friend.rollback.state == ROLLBACK_ABANDONED) {
            assert_int_equal(rollback_parting(&friend.rollback), PARTING_OTHER_AWAY);
            rollback_end(&friend.rollback);
            friend.is_playing = false;
        }
    }
    is_hidden = false;
    assert_false(friend.is_playing);
}

static void restart_server(void) {
    for (Cable *wire = wires->list; wire < wires->list + MOST_WIRES; wire++) {
        if (wire->is_member) {
            relay_depart(&wires->relay, &wire->member);
        }
        wire->is_member = false;
        wire->state = LINK_CLOSED;
    }
    relay_close(&wires->relay);
    wires->relay = (Relay){.wake = wires->relay.wake};
}

static void hide_until_friend_closes_room(void) {
    hide_for_75_seconds();
    is_hidden = true;
    peer_leave(&friend.peer);
    pass(60);
    is_hidden = false;
}

static void lose_friend(void) {
    friend.is_frozen = true;
}

static void lose_server(void) {
    wires->list[0].stalled_until = wires->now + 100 * UINT64_C(1000);
}

static void see_friend_leave(void) {
    rollback_end(&friend.rollback);
    friend.is_playing = false;
    peer_leave(&friend.peer);
}

TEST(when_a_match_comes_apart_host_and_guest_are_each_told_what_happened) {
    static const struct {
        void (*happen)(void);
        const char *words;
    } cases[] = {{hide_for_75_seconds, "Has estado fuera"},
                 {hide_until_friend_closes_room, "Has estado fuera"},
                 {lose_friend, "no ha vuelto"},
                 {restart_server, "reiniciado"},
                 {lose_server, "llegar al servidor"},
                 {see_friend_leave, "deja la partida"}};
    for (int i = 0; i < 2 * COUNT_OF(cases); i++) {
        play_with_a_friend(i % 2);
        cases[i / 2].happen();
        pass_until("parted");
        assert_contains(title_shown(), cases[i / 2].words);
        close_all(state);
        rig_setup(state);
    }
}

TEST(a_link_that_is_opened_again_takes_the_seat_from_a_window_that_is_still_open) {
    play_with_a_friend(false);
    wire_player_enter(&third, wires, 2, &friend.peer.code, rig->ctx.online->peer.token);
    pass_until("room");
    assert_contains(ui_find(rig_ui(), "situation", 0)->item.label, "otra ventana");
    const uint32_t tick = friend.match->run.tick;
    pass(100);
    assert_true(third.peer.role == ROLE_GUEST && friend.match->run.tick > tick + 90);
    assert_int_equal(friend.rollback.counts.repairs, 0);
}

TEST(a_watcher_is_told_so_has_no_buttons_and_is_offered_a_seat_that_falls_free) {
    arrive_late("coffee", 0, 600);
    pass_until("coffee-play");
    rig_tap((Point){195, 300});
    pass(2);
    assert_non_null(ui_find(rig_ui(), "watching", 0));
    assert_int_equal(rig->ctx.input.device, DEVICE_TOUCH);
    for (int i = 0; i < rig_ui()->count; i++) {
        assert_int_not_equal(rig_ui()->nodes[i].role, UI_PAD);
    }
    rollback_end(&third.rollback);
    third.is_playing = false;
    peer_leave(&third.peer);
    pass_until("room");
    press("take_seat");
    pass(60);
    friend_begins("selva", 2);
    pass_until("selva-play");
    assert_true(rig->ctx.online->peer.role == ROLE_GUEST && !ui_find(rig_ui(), "watching", 0));
    assert_true(friend.match->run.tick > 20);
}

TEST(a_host_who_plays_on_is_told_when_someone_takes_the_free_seat) {
    play_with_a_friend(true);
    see_friend_leave();
    pass_until("parted");
    press("Seguir");
    wire_player_enter(&third, wires, 2, &rig->ctx.online->peer.code, 0);
    pass(60);
    assert_contains(rig_notice(), "Alguien espera");
}

TEST(no_two_of_the_hosts_choices_are_called_the_same) {
    host_a_friend();
    assert_non_null(ui_find(rig_ui(), "choice", 7));
    for (int i = 2; ui_find(rig_ui(), "choice", i); i++) {
        for (int other = 1; other < i; other++) {
            assert_string_not_equal(ui_find(rig_ui(), "choice", i)->item.label,
                                    ui_find(rig_ui(), "choice", other)->item.label);
        }
    }
}

TEST(a_guest_who_closes_a_goal_card_is_asked_first) {
    visit_a_friend();
    friend_begins("estrellitas", 1);
    pass_until("goal");
    press("✖");
    pass_until("walk-out");
    press("stay");
    pass_until("goal");
    assert_int_equal(friend.rollback.state, ROLLBACK_PAUSED);
    press("✖");
    pass_until("walk-out");
    press("quit");
    pass_until("room");
    assert_int_equal(friend.rollback.state, ROLLBACK_ABANDONED);
}

TEST(again_after_the_room_has_closed_is_a_game_for_one) {
    for (int is_duel = 0; is_duel < 2; is_duel++) {
        visit_a_friend();
        friend_begins(is_duel ? "selva" : "coffee", is_duel ? 2 : 0);
        pass_until(is_duel ? "selva-play" : "coffee-play");
        friend.bot.skill = BOT_IDLE;
        pass_until(is_duel ? "selva-verdict" : "coffee-results");
        peer_leave(&friend.peer);
        pass(300);
        assert_false(rig->ctx.online->in_room);
        press(is_duel ? "Revancha" : "again");
        pass_until(is_duel ? "selva-play" : "coffee-play");
        const Match *match = rig->ctx.play.match;
        assert_int_equal(match->run.facts.seats & match_seats_of(match, SEAT_LOCAL), 1);
        assert_int_equal(match_seats_of(match, SEAT_BOT), is_duel ? 2 : 0);
        close_all(state);
        rig_setup(state);
    }
}

TEST(a_release_that_knows_no_assists_and_a_player_who_has_some_are_both_told) {
    visit_a_friend();
    friend_begins("coffee", 0);
    pass_until("coffee-play");
    friend.is_playing = false;
    peer_standing(&friend.peer)->flags = STANDING_READY;
    seats_set_help(rig->ctx.players, 1, (Assistance){.assists = ASSIST_HEARTS});
    pass_until("room");
    assert_contains(rig_notice(), "versiones");
    assert_true(friend.peer.ledger.homes[ROLE_GUEST].standing.flags & STANDING_CANNOT_PLAY);
}

TEST(with_no_server_there_is_no_online_button) {
    static const char *const scenes[] = {"lobby", "modes", "coffee-title", "selva-home",
                                         "estrellitas-start"};
    for (int i = 0; i < 2 * COUNT_OF(scenes); i++) {
        rig_open(phrase("--scene %s %s", scenes[i / 2], i % 2 ? "--server 127.0.0.1:9" : "").text);
        rig_ticks(400);
        assert_int_equal((rig_find("👥") != NULL), i % 2);
    }
}

#define ROOM_TEST(name) cmocka_unit_test_setup_teardown(name, rig_setup, close_all)

TEST(two_homes_with_two_each_play_a_cup_and_agree_on_every_round) {
    host_a_friend();
    friend.peer.own_note.company = 2;
    rig->ctx.online->peer.own_note.company = 2;
    pass(30);
    press("Fiesta");
    for (int round = 0; round < CUP_STEP; round++) {
        pass_until("cup");
        press("go");
        pass_until("round");
        assert_int_equal(friend.peer.notes[ROLE_HOST].cup_round, round);
        assert_int_equal(match_seats_of(friend.match, SEAT_LOCAL), 12);
        assert_int_equal(match_seats_of(rig->ctx.play.match, SEAT_LOCAL), 3);
        while (friend.is_playing || rig->ctx.play.running) {
            pass(1);
        }
        assert_true(run_hash(run_here()) == run_hash(&friend.match->run));
        assert_int_equal(rig->ctx.cup->cup.rounds[round].winners, run_total(run_here(), "winners"));
    }
    pass_until("podium");
    press("cup_again");
    pass_until("room");
    assert_string_equal(rig_log(), "");
}

TEST(a_cup_that_is_ended_in_a_room_leads_back_to_the_room) {
    host_a_friend();
    press("Fiesta");
    pass_until("cup");
    press("✖");
    pass_until("leave-cup");
    press("cup_end");
    for (int tick = 0; tick < 60; tick++) {
        rig_pixel(0, 0);
        pass(1);
    }
    pass_until("room");
    assert_false(cup_is_going(&rig->ctx.cup->cup));
}

TEST(a_guest_follows_the_hosts_cup_with_its_points_from_any_round) {
    visit_a_friend();
    const Game *game = registry_game("selva");
    RunOptions options = run_default_options(game->rules, 1);
    options.mode = rules_party_mode(game->rules);
    options.seats = ALL_SEATS;
    friend.guest_seats = 2;
    for (int round = 3; round < CUP_STEP; round++) {
        friend.peer.own_note =
            (HomeNote){.cup_rounds = CUP_STEP, .cup_round = round, .cup_points = {20, 30, 40, 50}};
        pass(10);
        wire_player_announce(&friend, game, options, REPLAY_MAX_TICKS);
        pass_until("briefing");
        pass(600);
        assert_true(friend.rollback.state == ROLLBACK_PAUSED &&
                    friend.match->run.tick < PARTY_READY_TICKS);
        assert_contains(rig_words("title"), "Panda");
        press("go");
        pass_until("round");
        pass_until(round == 3 ? "cup" : "podium");
        assert_true(run_hash(run_here()) == run_hash(&friend.match->run));
        assert_between(rig->ctx.cup->cup.entrants[1].points, 31, 38);
    }
    friend.peer.own_note.cup_round = 0;
    pass(10);
    wire_player_announce(&friend, game, options, REPLAY_MAX_TICKS);
    pass_until("briefing");
    press("go");
    pass_until("cup");
    friend.peer.own_note.cup_rounds = 0;
    pass_until("room");
    assert_contains(rig_notice(), "ha terminado la copa");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ROOM_TEST(a_players_level_is_played_in_a_room_by_a_friend_who_has_never_had_its_link),
        ROOM_TEST(a_guest_can_keep_the_level_that_their_host_has_brought),
        ROOM_TEST(a_cup_that_is_ended_in_a_room_leads_back_to_the_room),
        ROOM_TEST(two_homes_with_two_each_play_a_cup_and_agree_on_every_round),
        ROOM_TEST(a_guest_follows_the_hosts_cup_with_its_points_from_any_round),
        ROOM_TEST(
            the_host_chooses_a_level_and_the_two_stay_together_for_the_next_and_for_another_game),
        ROOM_TEST(
            a_guest_plays_the_second_seat_with_their_own_keys_two_ticks_late_and_enters_only_their_score),
        ROOM_TEST(however_often_the_page_is_reloaded_a_match_is_one_run_with_one_entry),
        ROOM_TEST(a_menu_pauses_the_friend_and_the_match_goes_on_after_it),
        ROOM_TEST(when_the_friend_goes_one_may_play_on_and_the_replay_verifies),
        ROOM_TEST(a_guest_has_no_restart_and_one_who_plays_on_is_waited_for),
        ROOM_TEST(a_wrong_code_comes_back_to_the_keypad_to_be_put_right),
        ROOM_TEST(a_resting_mouse_aims_where_its_own_screen_shows_the_sight),
        ROOM_TEST(a_hosts_own_tuning_is_played_but_earns_nothing_and_one_out_of_range_is_refused),
        ROOM_TEST(a_late_arrival_watches_and_earns_nothing),
        ROOM_TEST(when_a_match_comes_apart_host_and_guest_are_each_told_what_happened),
        ROOM_TEST(a_link_that_is_opened_again_takes_the_seat_from_a_window_that_is_still_open),
        ROOM_TEST(a_watcher_is_told_so_has_no_buttons_and_is_offered_a_seat_that_falls_free),
        ROOM_TEST(a_host_who_plays_on_is_told_when_someone_takes_the_free_seat),
        ROOM_TEST(no_two_of_the_hosts_choices_are_called_the_same),
        ROOM_TEST(a_guest_who_closes_a_goal_card_is_asked_first),
        ROOM_TEST(again_after_the_room_has_closed_is_a_game_for_one),
        ROOM_TEST(a_release_that_knows_no_assists_and_a_player_who_has_some_are_both_told),
        ROOM_TEST(with_no_server_there_is_no_online_button),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
