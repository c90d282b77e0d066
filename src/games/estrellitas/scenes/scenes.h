// The three screens of Caza de Estrellitas.
#pragma once

#include "shell/scene.h"

extern const SceneType estrellitas_start_scene, estrellitas_play_scene, estrellitas_end_scene;
