// The pages of the service menu. Each is an overlay, opened from the one before.
#pragma once

#include "shell/widgets/menu.h"

extern const SceneType service_video_scene, service_crt_scene, service_audio_scene,
    service_controls_scene, service_bindings_scene, service_test_scene, service_game_scene,
    service_comfort_scene, service_system_scene, service_clear_scene, service_calibration_scene,
    service_coins_scene, service_clear_till_scene;

// A row that opens another page.
Next service_link(Menu *menu, const char *label, const SceneType *page);
// Where no game is showing, a row that chooses whose settings the page is about.
void service_choose_game(Menu *menu, Context *ctx);
// An icon, and then the string with that key.
Phrase service_label(const Context *ctx, const char *icon, const char *key);
