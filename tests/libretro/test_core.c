// The core through its own API, under a front end whose devices the tests hold.
#include "app/save_state.h"
#include "engine/audio/sound.h"
#include "games/selva/scenes/scenes.h"
#include "hosts/libretro/core.h"
#include "support/rig.h"

#include <libretro.h>

#define RETRO(name) RETRO_DEVICE_ID_JOYPAD_##name

static struct {
    const char *game;
    int16_t inputs[MAX_PLAYERS][RETRO_DEVICE_POINTER + 1][20];
    int rumbles_started, rumbles_ended;
    size_t samples;
} front;
static uint8_t saved[SAVE_STATE_SIZE];

static bool rumble(unsigned port, enum retro_rumble_effect effect, uint16_t strength) {
    front.rumbles_started += strength > 0;
    front.rumbles_ended += strength == 0;
    return true;
}

static bool environment(unsigned command, void *data) {
    struct retro_variable *variable = data;
    if (command == RETRO_ENVIRONMENT_GET_SAVE_DIRECTORY) {
        *(const char **)data = rig_home;
    } else if (command == RETRO_ENVIRONMENT_GET_RUMBLE_INTERFACE) {
        ((struct retro_rumble_interface *)data)->set_rumble_state = rumble;
    } else if (command == RETRO_ENVIRONMENT_GET_VARIABLE) {
        const char *other = strstr(variable->key, "size") ? "320x240" : "en";
        variable->value = strstr(variable->key, "game") ? front.game : other;
    } else {
        return command == RETRO_ENVIRONMENT_SET_PIXEL_FORMAT;
    }
    return true;
}

static void show(const void *pixels, unsigned width, unsigned height, size_t pitch) {
    assert_int_equal(width * height, 320 * 240);
}

static size_t sound(const int16_t *samples, size_t count) {
    front.samples += count;
    return count;
}

static void poll_nothing(void) {
}

static int16_t state(unsigned port, unsigned device, unsigned index, unsigned id) {
    return (int16_t)(index == 0 ? front.inputs[port][device][id] : 0);
}

static Context *arcade(void) {
    return &core_app()->ctx;
}

static void frames(int count) {
    for (int i = 0; i < count; i++) {
        retro_run();
    }
}

static void start(const char *game, const char *content) {
    retro_deinit();
    SDL_zero(front);
    front.game = game;
    retro_set_environment(environment);
    retro_set_video_refresh(show);
    retro_set_audio_sample_batch(sound);
    retro_set_input_poll(poll_nothing);
    retro_set_input_state(state);
    retro_init();
    assert_true(retro_load_game(content ? &(struct retro_game_info){.path = content} : NULL));
    frames(30);
}

static int stop(void **unused) {
    retro_deinit();
    return rig_teardown(unused);
}

static void tap(unsigned port, unsigned device, unsigned id) {
    front.inputs[port][device][id] = 1;
    frames(1);
    front.inputs[port][device][id] = 0;
    frames(1);
}

static void go_into_play(void) {
    for (int presses = 0; !arcade()->play.running; presses++) {
        assert_true(presses < 20);
        tap(0, RETRO_DEVICE_JOYPAD, RETRO(B));
        frames(30);
    }
}

static Hash hash_after(int count) {
    frames(count);
    return run_hash(&arcade()->play.match->run);
}

TEST(a_state_plays_on_alike_after_a_rewind_and_after_a_restart) {
    for (const Game *const *game = registry_games; *game; game++) {
        start((*game)->rules->id, NULL);
        go_into_play();
        frames(60);
        assert_true(retro_serialize(saved, retro_serialize_size()));
        const Hash later = hash_after(90);
        assert_true(arcade()->play.match->terms.earns & EARNS_SCORES);
        assert_true(retro_unserialize(saved, sizeof saved));
        assert_int_equal(hash_after(90), later);
        start("lobby", NULL);
        assert_true(retro_unserialize(saved, sizeof saved));
        frames(60);
        assert_true(retro_unserialize(saved, sizeof saved));
        assert_int_equal(hash_after(90), later);
        assert_false(arcade()->play.match->terms.earns);
    }
}

TEST(a_state_brings_back_the_hearts_that_are_shown) {
    start("selva", NULL);
    go_into_play();
    assert_true(retro_serialize(saved, sizeof saved));
    const Match *match = arcade()->play.match;
    const LifeSlot *last = &((const SelvaView *)match->view)->slots[match->run.status.lives - 1];
    for (int ticks = 0; !last->skull; ticks++) {
        assert_true(ticks < 60 * TICKS_PER_SECOND);
        app_tick(core_app());
    }
    assert_true(retro_unserialize(saved, sizeof saved));
    frames(1);
    assert_false(last->skull);
}

TEST(a_damaged_or_foreign_state_is_refused_and_the_run_still_counts) {
    start("selva", NULL);
    go_into_play();
    assert_true(save_state_write(core_app(), 12345, saved));
    assert_false(retro_unserialize(saved, sizeof saved));
    assert_contains(arcade()->notices->message.text, "another release");
    assert_true(retro_serialize(saved, sizeof saved));
    assert_false(retro_unserialize(saved, 100) || retro_unserialize(saved, 0));
    for (int at = 0; at < 400; at += 7) {
        saved[at] ^= 0x10;
        assert_false(retro_unserialize(saved, sizeof saved));
        saved[at] ^= 0x10;
    }
    assert_true(arcade()->play.match->terms.earns & EARNS_SCORES);
}

TEST(no_state_is_loaded_while_coins_are_on) {
    rig_write("config.yaml", "language: en\ncoins_per_credit: 1\n");
    rig_open("--scene estrellitas-play");
    assert_true(save_state_write(rig, 1, saved));
    assert_false(save_state_restore(rig, 1, (Bytes){.data = saved, .size = sizeof saved}));
    assert_contains(rig_notice(), "free play");
}

TEST(every_mode_fits_in_a_state) {
    for (const Game *const *game = registry_games; *game; game++) {
        for (int mode = 0; mode < rules_mode_count((*game)->rules); mode++) {
            const Rules *rules = (*game)->rules;
            const Mode own = rules_mode(rules, mode);
            const Phrase level = own.stages ? phrase("--stage %d", own.stages) : phrase("%s", "");
            rig_open(phrase("--scene %s-play --mode %s %s", rules->id, own.name, level.text).text);
            rig_ticks(30);
            const Hash hash = run_hash(&rig->ctx.play.match->run);
            assert_true(save_state_write(rig, 1, saved));
            rig_open("--scene lobby");
            assert_true(save_state_restore(rig, 1, (Bytes){.data = saved, .size = sizeof saved}));
            assert_int_equal(run_hash(&rig->ctx.play.match->run), hash);
        }
    }
}

TEST(each_port_is_its_own_seat_and_a_hit_rumbles) {
    start("coffee", NULL);
    go_into_play();
    frames(60);
    tap(1, RETRO_DEVICE_JOYPAD, RETRO(START));
    front.inputs[1][RETRO_DEVICE_JOYPAD][RETRO(LEFT)] = 1;
    frames(1);
    const Match *match = arcade()->play.match;
    assert_int_equal(match->run.facts.seats, 3);
    assert_int_equal((match->input.buttons[0] & BUTTON_LEFT) -
                         (match->input.buttons[1] & BUTTON_LEFT),
                     -BUTTON_LEFT);
    front.samples = 0;
    match_rumble(arcade()->play.match, 1, 0.5F);
    frames(64);
    assert_true(front.rumbles_started == 1 && front.rumbles_ended == 1);
    assert_int_equal(front.samples, 64 * SAMPLE_RATE / TICKS_PER_SECOND);
}

TEST(a_light_gun_a_mouse_and_a_finger_each_shoot_where_they_point) {
    static const unsigned devices[][2] = {{RETRO_DEVICE_LIGHTGUN, RETRO_DEVICE_ID_LIGHTGUN_TRIGGER},
                                          {RETRO_DEVICE_MOUSE, RETRO_DEVICE_ID_MOUSE_LEFT},
                                          {RETRO_DEVICE_POINTER, RETRO_DEVICE_ID_POINTER_PRESSED}};
    for (int i = 0; i < COUNT_OF(devices); i++) {
        start("selva", NULL);
        go_into_play();
        retro_set_controller_port_device(0, i < 2 ? devices[i][0] : RETRO_DEVICE_JOYPAD);
        front.inputs[0][RETRO_DEVICE_LIGHTGUN][RETRO_DEVICE_ID_LIGHTGUN_SCREEN_X] = INT16_MAX / 4;
        front.inputs[0][RETRO_DEVICE_POINTER][RETRO_DEVICE_ID_POINTER_X] = INT16_MAX / 4;
        front.inputs[0][RETRO_DEVICE_MOUSE][RETRO_DEVICE_ID_MOUSE_X] = 40;
        front.inputs[0][devices[i][0]][devices[i][1]] = 1;
        frames(1);
        const TickInput *input = &arcade()->play.match->input;
        const Point aim =
            space_point_in(selva_field(&(Media){.safe = arcade()->screen.safe}), (Point){200, 120});
        assert_true(input->buttons[0] & BUTTON_PRESS);
        assert_true(fabsf((float)input->pointers[0].x - SELVA_POINTER_MARGIN - aim.x) <= 1);
    }
}

TEST(a_zip_is_a_mod_and_what_is_no_replay_is_refused) {
    start("estrellitas", SAMPLES "/v1/mod.zip");
    assert_true(rulebook_mod(arcade()->rulebooks, arcade()->game)[0]);
    retro_unload_game();
    assert_false(retro_load_game(&(struct retro_game_info){.path = SAMPLES "/v1/till.yaml"}));
}

#define CORE_TEST(name) cmocka_unit_test_setup_teardown(name, rig_setup, stop)

int main(void) {
    const struct CMUnitTest tests[] = {
        CORE_TEST(a_state_plays_on_alike_after_a_rewind_and_after_a_restart),
        CORE_TEST(a_state_brings_back_the_hearts_that_are_shown),
        CORE_TEST(a_damaged_or_foreign_state_is_refused_and_the_run_still_counts),
        CORE_TEST(no_state_is_loaded_while_coins_are_on),
        CORE_TEST(every_mode_fits_in_a_state),
        CORE_TEST(each_port_is_its_own_seat_and_a_hit_rumbles),
        CORE_TEST(a_light_gun_a_mouse_and_a_finger_each_shoot_where_they_point),
        CORE_TEST(a_zip_is_a_mod_and_what_is_no_replay_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
