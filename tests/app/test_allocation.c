#include "engine/video/frame.h"
#include "support/allocations.h"
#include "support/rig.h"

static void assert_no_allocation(const char *flags) {
    allocations = 0;
    rig_open(phrase("%s --window 400x300 --seed 1 --invincible", flags).text);
    assets_preload(rig->ctx.assets, rig->ctx.game->rules->id, INT32_MAX);
    assert_true(allocations > 0);
    rig_seat_bots(BOT_NOVICE);
    app_draw_finished(rig);

    allocations = 0;
    for (int frame = 0; frame < 1200; frame++) {
        rig_ticks(1);
        app_draw(rig, 0.5F);
    }
    assert_true(rig->ctx.play.running);
    assert_int_equal(allocations, 0);
}

TEST(play_allocates_nothing_but_through_sdl) {
    allocations_leave_out_sdl();
    for (const Game *const *game = registry_games; *game; game++) {
        assert_no_allocation(phrase("--scene %s", (*game)->play->name).text);
    }
    assert_no_allocation("--scene coffee-play --mode story --stage 23");
    assert_no_allocation("--scene coffee-play --mode story --stage 24");
    assert_no_allocation("--scene coffee-play --mode endless");
    assert_no_allocation("--scene selva-play --mode expedition --stage 18");
    assert_no_allocation("--scene estrellitas-play --mode journey --stage 24");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(play_allocates_nothing_but_through_sdl),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
