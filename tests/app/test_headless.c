// The whole arcade under the smallest possible host, which starts none of SDL's subsystems.
#include "app/app.h"
#include "app/registry.h"
#include "engine/audio/output.h"
#include "shell/launch.h"
#include "support/check.h"

enum { PAD = 7, BLOCKS_A_TICK = SAMPLE_RATE / SYNTH_BLOCK / TICKS_PER_SECOND };

static App *app;
static float loudest;

static void run_ticks(int count) {
    for (int tick = 0; tick < count; tick++) {
        app_tick(app);
        app->ctx.frame++;
        for (int i = 0; i < BLOCKS_A_TICK; i++) {
            StereoBlock block;
            audio_render(app->ctx.audio, &block);
            loudest = fmaxf(loudest, fabsf(block.samples[0][0]));
        }
    }
}

static void tap(SDL_GamepadButton button) {
    SDL_Event event = {
        .gbutton = {.type = SDL_EVENT_GAMEPAD_BUTTON_DOWN, .which = PAD, .button = (Uint8)button}};
    app_handle(app, &event);
    event.type = SDL_EVENT_GAMEPAD_BUTTON_UP;
    app_handle(app, &event);
    run_ticks(45);
}

static void confirm_until(const SceneType *scene) {
    for (int taps = 0; director_scene(&app->director) != scene; taps++) {
        assert_true(taps < 8);
        tap(SDL_GAMEPAD_BUTTON_SOUTH);
    }
}

static Hash picture(void) {
    const SDL_Surface *surface = app->ctx.screen.surface;
    app_draw_finished(app);
    app->art_unfinished = false;
    return hash_bytes(surface->pixels, (size_t)surface->pitch * (size_t)surface->h);
}

TEST(every_game_is_chosen_played_seen_and_heard_with_no_window_or_device) {
    for (int index = 0; registry_games[index]; index++) {
        app = NEW(App);
        const Launch launch = {.width = 320, .height = 240};
        assert_int_equal(app_open(app, &(Host){0}, &launch, &(Error){0}), EXIT_SUCCESS);
        audio_connect(app->ctx.audio);
        app_handle(app, &(SDL_Event){.gdevice = {.type = SDL_EVENT_GAMEPAD_ADDED, .which = PAD}});
        while (director_scene(&app->director) != &lobby_scene) {
            run_ticks(15);
        }
        run_ticks(15);
        for (int i = 0; i < index; i++) {
            tap(SDL_GAMEPAD_BUTTON_DPAD_RIGHT);
        }
        confirm_until(registry_games[index]->play);

        const Hash first = picture();

        loudest = 0;
        app_handle(app, &(SDL_Event){.gbutton = {.type = SDL_EVENT_GAMEPAD_BUTTON_DOWN,
                                                 .which = PAD,
                                                 .button = SDL_GAMEPAD_BUTTON_DPAD_LEFT}});
        app_handle(app, &(SDL_Event){.gbutton = {.type = SDL_EVENT_GAMEPAD_BUTTON_DOWN,
                                                 .which = PAD,
                                                 .button = SDL_GAMEPAD_BUTTON_SOUTH}});
        run_ticks(180);
        const unsigned buttons = app->ctx.play.match->input.buttons[0] & ~(unsigned)BUTTON_AUTOFIRE;
        assert_true(app->ctx.play.running && buttons != 0);
        assert_true(picture() != first);
        assert_true(loudest > 0.02F);
        assert_int_equal(SDL_WasInit(0), 0);
        app_close(app);
        free(app);
    }
    SDL_Quit();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_is_chosen_played_seen_and_heard_with_no_window_or_device),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
