// What the level editor has behind it: the level that is in play, in one part of the window.
#pragma once

#include "engine/geometry.h"
#include "shell/scene.h"

// The scene's arguments.
typedef struct PreviewRequest {
    Rect place;   // In window points.
    bool is_live; // A bot plays it over and over. Otherwise it stands at its start.
} PreviewRequest;

extern const SceneType level_preview_scene;
