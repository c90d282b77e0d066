#include "base/bytes.h"
#include "engine/geometry.h"
#include "hosts/sdl/clock.h"
#include "sim/hash.h"
#include "sim/tick.h"
#include "support/check.h"

TEST(fixed_point_is_symmetric_about_zero) {
    assert_int_equal(fixed_mul(FIXED(1.5), FIXED(-2.25)), FIXED(-3.375));
    assert_int_equal(fixed_mul(-7, FIXED(0.5)), -fixed_mul(7, FIXED(0.5)));
    assert_int_equal(fixed_to_int(FIXED(-1.9)), -1);
    assert_int_equal(fixed_ticks(FIXED(0.9)), 54);
    assert_int_equal(fixed_length(FIXED(3000), FIXED(-4000)), FIXED(5000));
    assert_int_equal(fixed_sqrt_product(FIXED(2), FIXED(72)), FIXED(12));
}

TEST(sine_is_close_at_every_angle) {
    for (Fixed turns = -2 * FIXED_ONE; turns < 2 * FIXED_ONE; turns += 97) {
        assert_near(fixed_to_float(fixed_sin(turns)), sinf(fixed_to_float(turns) * TURN), 0.002);
    }
}

// Both expected values are the published ones for these algorithms.
TEST(the_generator_and_the_hash_are_the_standard_ones) {
    Rng rng = rng_seeded(0, RNG_RULES);
    assert_int_equal(rng_next(&rng), 0xe220a839U);
    assert_true(hash_bytes("a", 1) == UINT64_C(0xaf63dc4c8601ec8c));
}

TEST(random_ranges_include_both_ends_evenly) {
    Rng rng = rng_seeded(5, RNG_RULES);
    int seen[5] = {0};
    for (int i = 0; i < 10000; i++) {
        seen[rng_between(&rng, 2, -2) + 2]++;
    }
    for (int i = 0; i < 5; i++) {
        assert_near(seen[i], 2000, 150);
    }
}

TEST(numbers_survive_writing_and_a_short_read_fails) {
    static const int32_t values[] = {0, -1, 63, 64, -65, INT32_MAX, INT32_MIN};
    uint8_t buffer[64];
    Writer writer = {.data = buffer, .capacity = sizeof buffer};
    for (int i = 0; i < COUNT_OF(values); i++) {
        write_signed(&writer, values[i]);
    }
    Reader reader = {.rest = {.data = buffer, .size = writer.size}};
    for (int i = 0; i < COUNT_OF(values); i++) {
        assert_int_equal(read_signed(&reader), values[i]);
    }
    assert_false(reader.failed);
    read_signed(&reader);
    assert_true(reader.failed);
}

TEST(a_full_event_list_keeps_room_for_final_scores) {
    static Events events;
    for (int i = 0; i < 2 * MAX_EVENTS; i++) {
        events_emit(&events, (Event){.type = EVENT_FIRST_OWN});
    }
    events_emit(&events, (Event){.type = EVENT_FINAL_SCORE, .value = 7});
    assert_int_equal(events.list[events.count - 1].value, 7);
}

TEST(the_clock_gives_sixty_ticks_a_second_at_any_refresh_rate) {
    static const int rates[] = {24, 50, 60, 75, 144, 360};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        Clock clock = {.last = 1};
        int ticks = 0;
        for (int frame = 1; frame <= 10 * rates[i]; frame++) {
            ticks +=
                clock_advance(&clock, 1 + (uint64_t)frame * 1000000000 / (uint64_t)rates[i], 100);
            assert_between(clock_blend(&clock), 0, 1);
        }
        assert_int_equal(ticks, 600);
    }
}

TEST(the_clock_writes_off_a_stall_but_keeps_up_on_a_slow_machine) {
    const uint64_t tenth = 100000000;
    Clock clock = {.last = tenth};
    assert_int_equal(clock_advance(&clock, 5 * tenth, 100), 1);
    assert_int_equal(clock_advance(&clock, 9 * tenth, 100), 24);
    assert_int_equal(clock_advance(&clock, 17 * tenth, 100), 30);
    assert_int_equal(clock_advance(&clock, 90 * tenth, 100), 1);
}

TEST(a_slower_game_speed_gives_that_share_of_the_ticks) {
    Clock clock = {.last = 1};
    int ticks = 0;
    for (uint64_t frame = 1; frame <= 100; frame++) {
        ticks += clock_advance(&clock, 1 + frame * 10000000, 70);
    }
    assert_int_equal(ticks, 42);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fixed_point_is_symmetric_about_zero),
        cmocka_unit_test(sine_is_close_at_every_angle),
        cmocka_unit_test(the_generator_and_the_hash_are_the_standard_ones),
        cmocka_unit_test(random_ranges_include_both_ends_evenly),
        cmocka_unit_test(numbers_survive_writing_and_a_short_read_fails),
        cmocka_unit_test(a_full_event_list_keeps_room_for_final_scores),
        cmocka_unit_test(the_clock_gives_sixty_ticks_a_second_at_any_refresh_rate),
        cmocka_unit_test(the_clock_writes_off_a_stall_but_keeps_up_on_a_slow_machine),
        cmocka_unit_test(a_slower_game_speed_gives_that_share_of_the_ticks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
