// Two players in a real window: one on the X server's keyboard, one on a virtual pad.
// Set SHOTS to a folder to keep a picture of each step.
#include "games/coffee/scenes/scenes.h"
#include "support/saved.h"

static const Player *player(int seat) {
    return &coffee_state(rig->ctx.play.match)->players[seat];
}

static const SeatNaming *panel(int seat) {
    return &rig->ctx.naming->seats[seat];
}

static void look(const char *step) {
    app_draw_finished(rig);
    const char *folder = SDL_getenv("SHOTS");
    if (folder) {
        assert_int_equal(system(phrase("xwd -silent -root -out '%s/%s.xwd'", folder, step).text),
                         0);
    }
}

// Returns once the window has had the event.
static void key(const char *name, SDL_Scancode code, bool down) {
    assert_int_equal(system(phrase("xdotool %s %s", down ? "keydown" : "keyup", name).text), 0);
    for (SDL_Event event; rig->ctx.input.keys_down[code] != down;) {
        assert_true(SDL_WaitEventTimeout(&event, 20000));
        app_handle(rig, &event);
    }
    rig_ticks(1);
}

static void tap(const char *name, SDL_Scancode code) {
    key(name, code, true);
    key(name, code, false);
}

static void wait_for_life(int seat, Life life) {
    for (int ticks = 0; player(seat)->life != (int32_t)life; ticks++) {
        assert_true(ticks < 30000);
        rig_ticks(1);
    }
}

TEST(join_die_continue_enter_a_name_see_the_table_and_wait_for_the_demo) {
    rig_open_window("coffee --seed 5 --window 640x480");
    assert_int_equal(system("xdotool search --sync --name '^Recreativa$' windowfocus --sync"), 0);
    rig_wait_for("coffee-intro", 600);
    tap("Return", SDL_SCANCODE_RETURN);
    rig_wait_for("coffee-title", 60);
    SDL_Joystick *pad = rig_plug_pad();
    rig_settle();
    tap("Return", SDL_SCANCODE_RETURN);
    rig_wait_for("coffee-play", 60);
    wait_for_life(0, LIFE_ALIVE);

    rig_tap_pad(pad, SDL_GAMEPAD_BUTTON_START);
    wait_for_life(1, LIFE_ALIVE);
    key("q", SDL_SCANCODE_Q, true);
    SDL_SetJoystickVirtualButton(pad, SDL_GAMEPAD_BUTTON_EAST, true);
    rig_ticks(200);
    look("1-both");

    // Player 1 is kept out of harm's way until player 2 has died, continued and died again.
    ((Player *)player(0))->invulnerable = INT32_MAX;
    wait_for_life(1, LIFE_CONTINUE);
    look("2-continue");
    rig_tap_pad(pad, SDL_GAMEPAD_BUTTON_START);
    assert_true(player(1)->life == LIFE_ENTERING && player(1)->score == 0);
    wait_for_life(1, LIFE_OUT);
    SDL_SetJoystickVirtualButton(pad, SDL_GAMEPAD_BUTTON_EAST, false);
    rig_ticks(60);
    assert_true(panel(1)->open);
    const int shots = player(0)->shots;
    rig_tap_pad(pad, SDL_GAMEPAD_BUTTON_DPAD_RIGHT);
    rig_tap_pad(pad, SDL_GAMEPAD_BUTTON_NORTH);
    rig_tap_pad(pad, SDL_GAMEPAD_BUTTON_DPAD_LEFT);
    rig_tap_pad(pad, SDL_GAMEPAD_BUTTON_NORTH);
    look("3-naming");
    rig_tap_pad(pad, SDL_GAMEPAD_BUTTON_START);
    assert_true(player(0)->shots > shots && player(1)->life == LIFE_OUT && !panel(1)->open);

    ((Player *)player(0))->invulnerable = 0;
    wait_for_life(0, LIFE_CONTINUE);
    rig_ticks(70);
    look("4-last-chance");
    rig_wait_for("coffee-results", 1000);
    key("q", SDL_SCANCODE_Q, false);
    rig_ticks(70);
    SDL_StartTextInput(rig->ctx.screen.window); // As the host does.
    tap("w", SDL_SCANCODE_W);
    look("5-results");
    tap("Return", SDL_SCANCODE_RETURN);
    rig_settle();
    tap("Return", SDL_SCANCODE_RETURN);
    rig_wait_for("coffee-scores", 60);
    rig_ticks(90);
    look("6-table");
    assert_true(rig_entry_count() >= 2);
    for (int i = 0; i < rig_entry_count(); i++) {
        assert_string_equal(rig_entry(i)->name, rig_entry(i)->seat == 1 ? "w" : "BA");
    }

    rig_wait_for("coffee-demo", 2000);
    rig_ticks(600);
    look("7-demo");
    rig_tap_pad(pad, SDL_GAMEPAD_BUTTON_WEST);
    rig_wait_for("coffee-title", 30);
    assert_string_equal(rig_log(), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(join_die_continue_enter_a_name_see_the_table_and_wait_for_the_demo),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
