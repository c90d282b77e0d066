// Flashes and shaking, over a whole game of Coffee Crisis.
#include "games/coffee/view/view.h"
#include "shell/launch.h"
#include "shell/play/match_show.h"
#include "support/rig.h"

typedef struct Disturbance {
    int flashes, most_in_a_second, shaken_ticks;
} Disturbance;

static Disturbance watch_whole_game(const char *config) {
    rig_write("config.yaml", config);
    rig_open(SAMPLES "/v1/coffee.replay");
    Match *match = match_create(rig->ctx.game);
    assert_true(
        match_start_replay(match, MATCH_REPLAY, blob_bytes(rig->ctx.launch->replay), &(Error){0}));
    const ScreenEffects *effects = &((const CoffeeView *)match->view)->effects;
    Disturbance seen = {0};
    int starts[1000];
    while (match->ticks < (int)match->replay.ticks + 600) {
        const float before = effects->flash;
        match_advance(match, &rig->ctx);
        seen.shaken_ticks += effects->shake > 0;
        if (effects->flash > before) {
            assert_true(seen.flashes < COUNT_OF(starts));
            starts[seen.flashes++] = match->ticks;
            int recent = 0;
            while (recent < seen.flashes &&
                   starts[seen.flashes - 1 - recent] >= match->ticks - TICKS_PER_SECOND) {
                recent++;
            }
            seen.most_in_a_second = int_max(seen.most_in_a_second, recent);
        }
    }
    match_destroy(match);
    return seen;
}

TEST(a_whole_game_flashes_at_most_three_times_a_second) {
    const Disturbance seen = watch_whole_game("");
    assert_true(seen.flashes > 10 && seen.shaken_ticks > 0);
    assert_between(seen.most_in_a_second, 1, 3);
}

TEST(however_often_a_game_asks_only_three_flashes_start_in_a_second) {
    ScreenEffects effects = {0};
    int flashes = 0;
    for (int tick = 0; tick <= TICKS_PER_SECOND; tick++) {
        effects_flash(&effects, WHITE);
        flashes += effects.flash == 1;
        effects_tick(&effects, false);
    }
    assert_int_equal(flashes, 3);
}

TEST(reduced_effects_have_no_flash_and_no_shake) {
    const Disturbance seen = watch_whole_game("reduce_effects: true");
    assert_true(seen.flashes == 0 && seen.shaken_ticks == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_whole_game_flashes_at_most_three_times_a_second),
        RIG_TEST(however_often_a_game_asks_only_three_flashes_start_in_a_second),
        RIG_TEST(reduced_effects_have_no_flash_and_no_shake),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
