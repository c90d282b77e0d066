// A screen and its phones, through the real relay, over simulated links.
#include "support/check.h"
#include "support/wire_phone.h"
#include "support/wires.h"

static const CouchPass PASS = {.code = {"12345678"}, .key = 0x0123456789abcdef, .token = 77};

static Wires *wires;
static Couch couch;
static WirePhone phones[MOST_WIRES - 1];
static int presses[MOST_PHONES][PHONE_BUTTONS];
static int32_t strokes[MOST_PHONES];

static void tick_screen(void) {
    const Couch before = couch;
    couch_tick(&couch);
    for (int place = 0; place < MOST_PHONES; place++) {
        const unsigned pressed = couch.phones[place].down & ~before.phones[place].down;
        for (int button = 0; button < PHONE_BUTTONS; button++) {
            presses[place][button] += (int)(pressed >> button & 1);
        }
        strokes[place] += couch.phones[place].dx;
    }
}

static void pass(int milliseconds) {
    for (int i = 0; i < milliseconds; i++) {
        wires_step(wires);
        for (int phone = 0; phone < COUNT_OF(phones); phone++) {
            wire_phone_step(&phones[phone]);
        }
        if (wires->now * TICKS_PER_SECOND % 1000 < TICKS_PER_SECOND) {
            tick_screen();
        }
    }
}

static WirePhone *bring(int index, CouchPass with) {
    wire_phone_open(&phones[index], wires_transport(wires, 1 + index), with, 100 + (uint64_t)index);
    pass(400);
    return &phones[index];
}

static int open_couch(void **state) {
    wires = wires_create(1);
    memset(phones, 0, sizeof phones);
    memset(presses, 0, sizeof presses);
    memset(strokes, 0, sizeof strokes);
    couch_open(&couch, wires_transport(wires, 0), PASS);
    pass(100);
    return couch.state != PEER_LIVE;
}

static int close_couch(void **state) {
    wires_destroy(wires);
    return 0;
}

TEST(none_of_a_thousand_quick_taps_is_lost_or_doubled_under_jitter_and_none_is_logged) {
    Rng rng = rng_seeded(1, RNG_BOT);
    for (int i = 0; i < 2; i++) {
        wires->list[i].delay = 35;
        wires->list[i].jitter = 30;
    }
    WirePhone *phone = bring(0, PASS);
    for (int tap = 0; tap < 1000; tap++) {
        wire_phone_hold(phone, 1U << PHONE_SOUTH);
        pass(rng_below(&rng, 20));
        wire_phone_hold(phone, 0);
        pass(rng_between(&rng, 40, 120));
    }
    pass(500);
    assert_int_equal(presses[0][PHONE_SOUTH], 1000);
    assert_int_equal(wires->relay.log_bytes, 0);
}

TEST(strokes_add_up_though_their_count_goes_round) {
    WirePhone *phone = bring(0, PASS);
    for (int i = 0; i < 300; i++) {
        phone->touch.x = (phone->touch.x + PHONE_STROKES - 150) % PHONE_STROKES;
        wire_phone_hold(phone, 0);
        pass(12);
    }
    pass(100);
    assert_int_equal(strokes[0], -150 * 300);
}

TEST(a_phone_that_goes_lets_go_at_once_and_comes_back_to_its_place) {
    bring(0, PASS);
    for (int is_silent = 0; is_silent < 2; is_silent++) {
        WirePhone *phone = bring(1, PASS);
        const uint32_t id = couch.phones[1].report.id;
        wire_phone_hold(phone, 1U << PHONE_LEFT);
        pass(2000);
        assert_int_equal(couch.phones[1].down, 1U << PHONE_LEFT);
        phone->is_asleep = true;
        if (!is_silent) {
            phone->transport.close(phone->transport.user);
        }
        pass(is_silent ? 420 : 20);
        assert_int_equal(couch.phones[1].down, 0);
        pass(20000);
        assert_true(phone_is_present(&couch.phones[0]) && !phone_is_present(&couch.phones[1]));
        bring(1, PASS);
        assert_true(phone_is_present(&couch.phones[1]) && couch.phones[1].report.id == id);
    }
    assert_int_equal(presses[1][PHONE_LEFT], 2);
}

TEST(a_bad_frame_or_a_flood_puts_out_that_phone_alone) {
    static const uint8_t frames[][8] = {
        {5, FRAME_TOUCH, PHONE_FACES + 1, 0, 0, 0},
        {6, FRAME_TOUCH, 1, 0x80, 2, 0, 0},
        {7, FRAME_TOUCH, 1, 0, 0x80, 0x80, 1, 0},
        {3, FRAME_TOUCH, 1, 0},
        {6, FRAME_TOUCH, 1, 0, 0, 0, 0},
        {2, FRAME_PUT_OUT, 0},
        {2, FRAME_DOOR, 1},
        {3, FRAME_SHOW, 0, 1},
        {1, FRAME_BYE},
        {2, FRAME_REMARK, 0},
    };
    WirePhone *good = bring(0, PASS);
    for (int i = 0; i < COUNT_OF(frames); i++) {
        WirePhone *bad = bring(1, PASS);
        bad->transport.send(bad->transport.user, (Bytes){frames[i] + 1, frames[i][0]});
        wire_phone_tap(good, PHONE_UP);
        pass(100);
        assert_int_equal(bad->refusal, REFUSAL_BAD_FRAME);
    }
    WirePhone *flood = bring(1, PASS);
    for (int i = 0; i < 1000; i++) {
        wire_phone_tap(flood, PHONE_UP);
    }
    pass(100);
    assert_int_equal(flood->refusal, REFUSAL_TOO_OFTEN);
    assert_true(!good->refusal && couch.state == PEER_LIVE && !couch.is_shut);
    assert_int_equal(presses[0][PHONE_UP], COUNT_OF(frames));
}

TEST(the_code_alone_lets_nobody_in_as_a_phone_a_screen_or_a_guest) {
    CouchPass guess = PASS;
    guess.key ^= 1;
    assert_int_equal(bring(0, guess)->refusal, REFUSAL_NO_ROOM);
    guess = PASS;
    guess.code.digits[0] = '9';
    assert_int_equal(bring(0, guess)->refusal, REFUSAL_NO_ROOM);

    static Couch thief;
    WirePlayer guest;
    guess = PASS;
    guess.token++;
    couch_open(&thief, wires_transport(wires, 1), guess);
    wire_player_enter(&guest, wires, 2, &PASS.code, PASS.token);
    for (int i = 0; i < 200; i++) {
        couch_tick(&thief);
        wire_player_step(&guest);
        pass(1);
    }
    assert_int_equal(thief.refusal, REFUSAL_CODE_TAKEN);
    assert_int_equal(guest.peer.refusal, REFUSAL_NO_ROOM);
    assert_int_equal(couch.state, PEER_LIVE);
    wire_player_vanish(&guest);
}

TEST(the_screen_puts_a_phone_out_and_shuts_the_door_to_newcomers_only) {
    bring(0, PASS);
    bring(1, PASS);
    couch.is_shut = true;
    couch_put_out(&couch, 1);
    pass(100);
    assert_int_equal(phones[1].refusal, REFUSAL_PUT_OUT);
    assert_int_equal(bring(1, PASS)->refusal, REFUSAL_DOOR_SHUT);
    assert_int_equal(bring(0, PASS)->refusal, REFUSAL_NONE);
    couch.is_shut = false;
    pass(100);
    for (int i = 1; i < MOST_PHONES; i++) {
        assert_int_equal(bring(i, PASS)->refusal, REFUSAL_NONE);
    }
    assert_int_equal(bring(MOST_PHONES, PASS)->refusal, REFUSAL_ROOM_FULL);
}

TEST(a_screen_that_drops_comes_back_and_plays_no_press_twice) {
    WirePhone *phone = bring(0, PASS);
    wire_phone_tap(phone, PHONE_SOUTH);
    pass(100);
    wires->list[0].is_cut = true;
    pass(6000);
    assert_true(couch.state == PEER_LIVE && phone_is_present(&couch.phones[0]));
    wire_phone_tap(phone, PHONE_SOUTH);
    pass(100);
    assert_int_equal(presses[0][PHONE_SOUTH], 2);
    couch_close(&couch);
    pass(100);
    assert_int_equal(phone->refusal, REFUSAL_ROOM_CLOSED);
}

#define COUCH_TEST(name) cmocka_unit_test_setup_teardown(name, open_couch, close_couch)

int main(void) {
    const struct CMUnitTest tests[] = {
        COUCH_TEST(
            none_of_a_thousand_quick_taps_is_lost_or_doubled_under_jitter_and_none_is_logged),
        COUCH_TEST(strokes_add_up_though_their_count_goes_round),
        COUCH_TEST(a_phone_that_goes_lets_go_at_once_and_comes_back_to_its_place),
        COUCH_TEST(a_bad_frame_or_a_flood_puts_out_that_phone_alone),
        COUCH_TEST(the_code_alone_lets_nobody_in_as_a_phone_a_screen_or_a_guest),
        COUCH_TEST(the_screen_puts_a_phone_out_and_shuts_the_door_to_newcomers_only),
        COUCH_TEST(a_screen_that_drops_comes_back_and_plays_no_press_twice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
