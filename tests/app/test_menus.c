// Each kind of device, alone, goes through every menu, enters a name and finds the way out.
#include "support/hands.h"
#include "support/saved.h"

static const Options *options(void) {
    return &rig->ctx.settings->now;
}

static void open_page(const char *label, const char *scene) {
    hands_choose(label);
    assert_string_equal(rig_scene(), scene);
}

static void set_picture_and_sound(void) {
    open_page("Vídeo", "service-video");
    hands_step("Máquina", 2);
    hands_step("Efecto de tubo", 1);
    hands_step("Estilo del efecto", -1);
    hands_step("Escala entera", 1);
    hands_step("Sincronía", 1);
    hands_step("Mostrar datos", 1);
    hands_back();
    open_page("Máquina recreativa", "service-operator");
    open_page("Monitor de tubo", "service-crt");
    hands_step("Margen lateral", 3);

    hands_step("Margen lateral", -1);
    hands_back();
    hands_back();
    open_page("Audio", "service-audio");
    hands_step("General", -2);
    hands_step("Música", 9);
    hands_back();
}

static void set_the_rest(void) {
    open_page("Controles", "service-controls");
    hands_step("Vibración", 1);
    open_page("Teclas", "service-bindings");
    hands_back();
    hands_back();
    open_page("Juego", "service-game");
    hands_step("Dificultad", 1);
    hands_step("Autodisparo", 1);
    hands_back();
    open_page("Comodidad", "service-comfort");
    hands_step("Reducir", 1);
    hands_step("Velocidad", -7);
    hands_back();
    hands_step("Idioma", -1);
    assert_string_equal(hands_value("Language"), "English");
    hands_step("Language", 1);
}

static void check_settings(void) {
    const GameSettings *selva = &options()->games[2];
    assert_true(selva->shader == SHADER_POSTFX && selva->difficulty == 3);
    assert_string_equal(selva->postfx_preset, "neon");
    assert_true(!options()->integer_scale && !options()->vsync && options()->show_info);
    assert_true(options()->overscan_x == 2 && options()->master_volume == 90);
    assert_true(options()->music_volume == 100 && options()->game_speed == 50);
    assert_true(!options()->rumble && !options()->autofire && options()->reduce_effects);
}

static void name_watch_and_clear_a_score(void) {
    rig_wait_for("estrellitas-end", 1801);
    rig_ticks(60);
    open_page("Tu nombre", "name");
    hands_choose("Ñ");
    hands_choose("7");
    hands_choose("✓");
    assert_string_equal(rig_entry(0)->name, "Ñ7");
    open_page("📊", "scores");
    hands_choose("última partida");
    rig_wait_for("viewer", 30);
    hands_choose("✖");
    rig_wait_for("scores", 30);
    hands_back();
    assert_string_equal(rig_scene(), "estrellitas-end");
    hands_choose("⌂");
    rig_wait_for("lobby", 30);
    open_page("📅", "challenges");
    hands_back();
    open_page("⚙", "service");
    open_page("Sistema", "service-system");
    for (int kept = 1; kept >= 0; kept--) {
        open_page("Borrar", "service-clear");
        open_page(kept ? "conservarlos" : "borrarlos", "service-system");
        assert_int_equal(rig_entry_count(), kept);
    }
    hands_back();
    hands_back();
}

static void go_everywhere(Device device, const char *window) {
    rig_open(phrase("--scene lobby --window %s", window).text);
    SDL_Joystick *pad = hands_take(device);
    open_page("⚙", "service");
    set_picture_and_sound();
    set_the_rest();
    rig_open("");
    check_settings();

    rig_write("config.yaml", "");
    rig_open(phrase("--scene estrellitas-play --seed 2 --window %s", window).text);
    if (pad) {
        rig_unplug_pad(pad);
    }
    hands_take(device);
    name_watch_and_clear_a_score();
    open_page("⏻", "quit");
    hands_choose("Salir");
    assert_true(rig->director.quit);
}

TEST(a_pad_alone) {
    go_everywhere(DEVICE_PAD, "640x480");
}

TEST(a_keyboard_alone) {
    go_everywhere(DEVICE_KEYBOARD, "390x844");
}

TEST(a_mouse_alone) {
    go_everywhere(DEVICE_MOUSE, "640x480");
}

TEST(a_finger_alone) {
    go_everywhere(DEVICE_TOUCH, "320x240");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_pad_alone),
        RIG_TEST(a_keyboard_alone),
        RIG_TEST(a_mouse_alone),
        RIG_TEST(a_finger_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
