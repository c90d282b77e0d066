// The relay's refusals, limits and time-outs, and the reading of addresses and names.
#include "net/ranking.h"
#include "net/relay.h"
#include "shell/online/address.h"
#include "support/check.h"

static Relay relay;
static Member members[4 * RELAY_MOST_ROOMS];
static int member_count;
static uint64_t now;

static void ignore_waking(void *owner) {
    (void)owner;
}

static int reset(void **state) {
    for (; member_count > 0; member_count--) {
        relay_depart(&relay, &members[member_count - 1]);
    }
    relay_close(&relay);
    assert_int_equal(relay.log_bytes, 0);
    relay = (Relay){.wake = ignore_waking};
    now = 1000;
    return 0;
}

static void say(Member *member, const uint8_t *frame, size_t size) {
    relay_receive(&relay, member, (Bytes){.data = frame, .size = size}, now);
}
#define SAY(member, ...)                                                                           \
    say(member, (const uint8_t[]){__VA_ARGS__}, sizeof((const uint8_t[]){__VA_ARGS__}))

static Member *arrive(int room, uint32_t origin) {
    RoomCode code;
    Member *member = &members[member_count++];
    assert_true(room_code_read(phrase("%08d", room).text, &code));
    relay_arrive(&relay, member, NULL, code, origin, now);
    return member;
}

static Member *hello(int room, bool makes_room, uint32_t origin) {
    Member *member = arrive(room, origin);
    SAY(member, FRAME_HELLO, PROTOCOL_VERSION, makes_room, (uint8_t)member_count,
        (uint8_t)(member_count >> 8), 0, 0, 0, 0, 0, 1);
    return member;
}

static void pass(int milliseconds) {
    now += (uint64_t)milliseconds;
    relay_sweep(&relay, now);
}

static void drain(Member *member) {
    static uint8_t buffer[WIRE_MAX_FRAME];
    while (relay_next_frame(member, &(Writer){.data = buffer, .capacity = sizeof buffer}, now)) {
    }
}

TEST(a_frame_out_of_place_puts_out_only_its_sender) {
    static const uint8_t large[WIRE_MAX_REMARK + 2] = {FRAME_REMARK};
    Member *host = hello(1, true, 0);
    Member *guest = hello(1, false, 0);
    Member *watcher = hello(1, false, 0);
    Member *stranger = arrive(1, 0);
    Member *other = hello(2, true, 0);
    SAY(watcher, FRAME_REMARK, 1);
    SAY(guest, FRAME_NEW_MATCH, 0);
    SAY(stranger, FRAME_BEAT);
    say(other, large, sizeof large);
    assert_true(watcher->refusal == REFUSAL_BAD_FRAME && guest->refusal == REFUSAL_BAD_FRAME &&
                stranger->refusal == REFUSAL_BAD_FRAME && other->refusal == REFUSAL_BAD_FRAME);
    assert_true(host->room && !host->refusal && relay.log_bytes == 0);
}

TEST(another_version_is_told_so_whatever_else_its_hello_holds) {
    Member *member = arrive(1, 0);
    SAY(member, FRAME_HELLO, PROTOCOL_VERSION + 1);
    assert_int_equal(member->refusal, REFUSAL_VERSION);
}

TEST(after_sixty_wrong_codes_even_the_right_one_is_refused_for_a_while) {
    hello(1, true, 7);
    for (int guess = 0; guess < 60; guess++) {
        assert_int_equal(hello(100 + guess, false, 8)->refusal, REFUSAL_NO_ROOM);
    }
    assert_int_equal(hello(1, false, 8)->refusal, REFUSAL_TOO_OFTEN);
    assert_int_equal(hello(1, false, 9)->refusal, REFUSAL_NONE);
    pass(3000);
    assert_int_equal(hello(1, false, 8)->refusal, REFUSAL_NONE);
}

TEST(a_full_server_takes_a_room_from_the_address_that_has_most) {
    for (int room = 0; room < RELAY_MOST_ROOMS; room++) {
        assert_int_equal(hello(room, true, (uint32_t)room / 500)->refusal, REFUSAL_NONE);
        if (room == 499) {
            assert_int_equal(hello(9000, true, 0)->refusal, REFUSAL_TOO_OFTEN);
        }
    }
    assert_int_equal(hello(3, true, 5)->refusal, REFUSAL_CODE_TAKEN);
    for (int room = 0; room < 333; room++) {
        assert_int_equal(hello(2000 + room, true, 5)->refusal, REFUSAL_NONE);
    }
    assert_int_equal(hello(9000, true, 5)->refusal, REFUSAL_SERVER_FULL);
    assert_true(relay.origins[0].rooms >= 333 && relay.origins[1].rooms >= 333);
    assert_int_equal(members[0].refusal, REFUSAL_SERVER_FULL);
}

TEST(a_class_keeps_the_rooms_that_it_is_in_and_empty_rooms_go_first) {
    for (int room = 0; room < RELAY_MOST_ROOMS; room++) {
        hello(room, true, room < RELAY_SURE_ROOMS ? 0 : (uint32_t)room / 2);
    }
    assert_int_equal(hello(9000, true, 5)->refusal, REFUSAL_SERVER_FULL);
    relay_refuse(&relay, &members[700], REFUSAL_SILENT);
    assert_int_equal(hello(9000, true, 5)->refusal, REFUSAL_NONE);
    assert_int_equal(relay.origins[0].rooms, RELAY_SURE_ROOMS);
    assert_int_equal(hello(700, false, 6)->refusal, REFUSAL_ROOM_CLOSED);
}

TEST(logs_that_one_address_fills_never_close_the_room_of_another) {
    static const uint8_t remark[WIRE_MAX_REMARK + 1] = {FRAME_REMARK};
    enum { FLOODERS = 40 };
    Member *family = hello(1, true, 1);
    for (int i = 0; i < FLOODERS; i++) {
        hello(100 + i, true, 2);
    }
    for (int tick = 0; tick < RELAY_LOGS_LIMIT / FLOODERS / WIRE_MAX_REMARK; tick++, now += 10) {
        for (int i = 0; i <= FLOODERS; i++) {
            say(&members[i], remark, sizeof remark);
        }
        assert_true(relay.log_bytes <= RELAY_LOGS_LIMIT);
    }
    drain(family);
    assert_true(family->room && !family->refusal && relay.origins[2].rooms < FLOODERS);
}

TEST(a_flood_is_put_out_and_a_full_log_closes_its_room) {
    static const uint8_t remark[WIRE_MAX_REMARK + 1] = {FRAME_REMARK};
    Member *flooder = hello(1, true, 0);
    for (int i = 0; i < 600; i++) {
        assert_int_equal(flooder->refusal, REFUSAL_NONE);
        SAY(flooder, FRAME_BEAT);
    }
    assert_int_equal(flooder->refusal, REFUSAL_TOO_OFTEN);
    Member *talker = hello(2, true, 0);
    for (int i = 0; i <= RELAY_LOG_LIMIT / WIRE_MAX_REMARK; i++, now += 10) {
        say(talker, remark, sizeof remark);
    }
    drain(talker);
    assert_int_equal(talker->refusal, REFUSAL_ROOM_CLOSED);
}

TEST(the_silent_are_dropped_and_a_room_expires_ten_minutes_after_its_host) {
    Member *host = hello(1, true, 0);
    pass(RELAY_DROP_AFTER - 1);
    assert_int_equal(host->refusal, REFUSAL_NONE);
    pass(1);
    assert_int_equal(host->refusal, REFUSAL_SILENT);
    pass(RELAY_HOST_KEPT - RELAY_DROP_AFTER - 1);
    assert_int_equal(relay.room_count, 1);
    pass(1);
    assert_int_equal(relay.room_count, 0);
}

TEST(a_link_is_read_as_people_pass_it_on) {
    static const char *const links[][2] = {
        {"http://10.0.0.2:8000/?room=12345678", "http://10.0.0.2:8000"},
        {" HTTPS://example.invalid/a/index.html?lang=en&Room=12345678.",
         "https://example.invalid/a"},
        {"10.0.0.2:8000?room=12345678#x", "http://10.0.0.2:8000"},
        {"Arcade.example.com/?room=12345678", "https://Arcade.example.com"},
        {"arcade.example.com:443?room=12345678", "https://arcade.example.com:443"},
        {"arcade.example.com:8000?room=12345678", "http://arcade.example.com:8000"},
        {"10.0.0.2/a.b?room=12345678", "http://10.0.0.2/a.b"},
        {"pi.LOCAL?room=12345678", "http://pi.LOCAL"},
        {"kitchen?room=12345678", "http://kitchen"},
        {"1234 5678", ""},
    };
    static const char *const faulty[] = {"1234567", "123456789", "http://h/",
                                         "file:///etc?room=12345678", "?room=12345678"};
    for (int i = 0; i < COUNT_OF(links); i++) {
        ServerAddress server = {0};
        RoomCode code;
        assert_true(address_read_link(links[i][0], &server, &code, &(Error){0}));
        assert_string_equal(server.url, links[i][1]);
        assert_string_equal(code.digits, "12345678");
    }
    for (int i = 0; i < COUNT_OF(faulty); i++) {
        assert_false(
            address_read_link(faulty[i], &(ServerAddress){0}, &(RoomCode){0}, &(Error){0}));
    }
}

TEST(a_name_is_one_that_the_name_screen_could_give) {
    static const char *const good[] = {"A", "ÑÑÑÑÑÑÑÑÑÑÑÑ", "ANA MARÍA", "'\"<&>%;\\", "Юля 😀"};
    static const char *const bad[] = {
        "",     " A",       "A ",   "A  B",         "ABCDEFGHIJKLM", "A\n",
        "\xc3", "\xc0\x80", "\x80", "\xed\xa0\x80", "\xc2\x85",      "\xef\xbf\xbf"};
    for (int i = 0; i < COUNT_OF(good); i++) {
        assert_true(ranking_allows_name(good[i]));
    }
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_false(ranking_allows_name(bad[i]));
    }
}

#define RELAY_TEST(name) cmocka_unit_test_setup_teardown(name, reset, reset)

int main(void) {
    const struct CMUnitTest tests[] = {
        RELAY_TEST(a_frame_out_of_place_puts_out_only_its_sender),
        RELAY_TEST(another_version_is_told_so_whatever_else_its_hello_holds),
        RELAY_TEST(after_sixty_wrong_codes_even_the_right_one_is_refused_for_a_while),
        RELAY_TEST(a_full_server_takes_a_room_from_the_address_that_has_most),
        RELAY_TEST(a_class_keeps_the_rooms_that_it_is_in_and_empty_rooms_go_first),
        RELAY_TEST(logs_that_one_address_fills_never_close_the_room_of_another),
        RELAY_TEST(a_flood_is_put_out_and_a_full_log_closes_its_room),
        RELAY_TEST(the_silent_are_dropped_and_a_room_expires_ten_minutes_after_its_host),
        cmocka_unit_test(a_link_is_read_as_people_pass_it_on),
        cmocka_unit_test(a_name_is_one_that_the_name_screen_could_give),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
