// The pages of the settings. Each is an overlay, opened from the one before.
#pragma once

#include "shell/widgets/menu.h"

extern const SceneType service_video_scene, service_crt_scene, service_audio_scene,
    service_controls_scene, service_bindings_scene, service_test_scene, service_game_scene,
    service_comfort_scene, service_system_scene, service_clear_scene, service_calibration_scene,
    service_coins_scene, service_clear_till_scene, service_bind_scene, service_operator_scene;

enum { SERVICE_SLOTS = 9 }; // Every page is as tall as so many rows.

// Where no game is showing, a row that chooses whose settings the page is about.
void service_choose_game(Menu *menu, Context *ctx);

// One control of one device. It is the argument of the pages that bind keys and buttons.
typedef struct Binding {
    bool is_pad;
    int index; // The pad's index in the list of pads or, for keys, their seat.
    Control control;
} Binding;

// What is printed on the key or button that it has.
const char *binding_label(const Context *ctx, Binding binding);
