// Long runs of the whole program, with flat memory and nothing for the sanitizers to report.
// `make soak` sets SOAK, for 24 hours of attract mode and a million ticks of random input.
#include "engine/assets/assets.h"
#include "engine/motion.h"
#include "support/rig.h"

// NOLINTNEXTLINE(bugprone-reserved-identifier): AddressSanitizer's name.
size_t __sanitizer_get_current_allocated_bytes(void);

enum {
    MINUTE = 60 * TICKS_PER_SECOND,
    SLACK_BYTES = 256 * 1024
}; // SDL's queues keep their largest size.

// With a new renderer: its queue and the caches of pictures have bounds, and fill at their own
// pace.
static size_t memory_in_use(void) {
    director_show(&rig->director, &rig->ctx, go_to(&logo_scene, TRANSITION_CUT));
    app_handle(rig, &(SDL_Event){.type = SDL_EVENT_RENDER_DEVICE_LOST});
    return __sanitizer_get_current_allocated_bytes();
}

// Returns how many times the screen changed.
static int run_attract_mode(int ticks) {
    int changes = 0;
    for (int done = 0; done < ticks; done += 5 * TICKS_PER_SECOND) {
        const char *before = rig_scene();
        rig_ticks(5 * TICKS_PER_SECOND);
        app_draw(rig, 0.5F);
        changes += rig_scene() != before;
    }
    return changes;
}

TEST(attract_mode_runs_with_flat_memory) {
    const int minutes = SDL_getenv("SOAK") ? 24 * 60 : 6;
    rig_open("--cabinet --window 320x240");
    assets_preload(rig->ctx.assets, NULL, INT32_MAX); // Or each game would come as it was shown.
    run_attract_mode(4 * MINUTE);
    const size_t before = memory_in_use();
    const int demos = run_attract_mode(minutes * MINUTE) / 2;
    const size_t after = memory_in_use();
    print_message("%d demos; %zu bytes before, %zu after\n", demos, before, after);
    assert_true(demos >= minutes && after < before + SLACK_BYTES);
    assert_string_equal(rig_log(), "");
}

static void act_at_random(Rng *rng, SDL_Joystick **pad) {
    const Rect window = rig->ctx.screen.bounds;
    const float x = random_between(rng, -9, window.w + 9);
    const Point at = {x, random_between(rng, -9, window.h + 9)};
    const bool down = rng_below(rng, 3) == 0;
    const int pick = rng_below(rng, 1 << 20);
    switch (rng_below(rng, 12)) {
    case 0:
    case 1:
        rig_key((SDL_Scancode)(SDL_SCANCODE_A + pick % (SDL_SCANCODE_UP - SDL_SCANCODE_A + 1)),
                down);
        break;
    case 2:
        rig_key((SDL_Scancode)(SDL_SCANCODE_RIGHT + pick % 4), down);
        break;
    case 3:
        rig_mouse(down, at);
        break;
    case 4:
        rig_finger((SDL_EventType)(SDL_EVENT_FINGER_DOWN + pick % 4), 1 + pick / 4 % 3, at);
        break;
    case 5:
        SDL_SetJoystickVirtualButton(*pad, pick % 15, down);
        break;
    case 6:
        SDL_SetJoystickVirtualAxis(*pad, pick % 6, (Sint16)(down ? pick / 16 - 32768 : 0));
        break;
    case 7:
        if (pick % 300 == 0) {
            rig_unplug_pad(*pad);
            *pad = rig_plug_pad();
        }
        break;
    default:
        break;
    }
}

// Each scene in turn is where a stretch of input begins. Quitting only starts the next.
static void run_at_random(Rng *rng, SDL_Joystick **pad, int ticks_each) {
    const Game *game;
    const SceneType *scene;
    for (int i = 0; (scene = registry_scene_at(i, &game)); i++) {
        for (int tick = 0; tick < ticks_each; tick++) {
            if (tick % 200 == 0 || rig->director.quit) {
                rig->director.quit = false;
                rig->ctx.game = game ? game : registry_games[0];
                director_show(&rig->director, &rig->ctx, go_to(scene, TRANSITION_CUT));
            }
            act_at_random(rng, pad);
            rig_ticks(1);
            if (tick % 97 == 50) {
                app_draw(rig, 0.5F);
            }
        }
    }
}

static size_t memory_after_a_reset(void) {
    rig->director.quit = false;
    rig->director.reset = true;
    rig_ticks(1);
    assets_preload(rig->ctx.assets, NULL, INT32_MAX); // Or it would depend on how far it had got.
    return memory_in_use();
}

TEST(random_input_through_every_scene_runs_with_flat_memory) {
    const Game *game;
    int scenes = 1;
    while (registry_scene_at(scenes, &game)) {
        scenes++;
    }
    Rng rng = rng_seeded(1, RNG_BOT);
    rig_open("--window 400x300 --seed 1");
    SDL_Joystick *pad = rig_plug_pad();
    run_at_random(&rng, &pad, 100);
    const size_t before = memory_after_a_reset();
    run_at_random(&rng, &pad, SDL_getenv("SOAK") ? 1000000 / scenes + 1 : 400);
    const size_t after = memory_after_a_reset();
    print_message("%zu bytes before, %zu after\n", before, after);
    assert_true(after < before + SLACK_BYTES);
    assert_null(strstr(rig_log(), "damaged"));
    assert_null(strstr(rig_log(), "must be"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(attract_mode_runs_with_flat_memory),
        RIG_TEST(random_input_through_every_scene_runs_with_flat_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
