// The video settings at work: the window, the display mode, and each game's shader and preset.
#pragma once

#include "engine/video/presenter.h"
#include "shell/context.h"
#include "shell/settings/settings.h"

typedef struct Video {
    Presenter presenter;
    ShaderPresets presets[SHADER_KINDS]; // Read when first needed.
    Options applied;
} Video;

// Opens the window that the settings ask for, and the means of drawing in it.
bool video_open(Context *ctx, Error *error);
// These drop, and then make again, all that lives in the renderer. Call them before and after a
// reset or the loss of the device.
void video_release(Context *ctx);
bool video_restore(Context *ctx, Error *error);
// Opens the window again, on an OpenGL that was avoided, once the player has chosen a shader.
bool video_follow_shader(Context *ctx, Error *error);

// Brings the window in line with whatever has changed in the settings.
void video_apply(Context *ctx);

// Starts a frame, through the current game's shader if a game is showing.
void video_begin(Context *ctx);
// See presenter_shade.
void video_shade(Context *ctx, bool aimed_at);

// Each of these moves that many places along a list of choices, and saves the result.
void video_step_window(Context *ctx, int step);
void video_step_mode(Context *ctx, int step);
void video_step_preset(Context *ctx, int step);
// If the new shader cannot run, it says so in a notice and returns false.
bool video_step_shader(Context *ctx, int step);
void video_toggle_fullscreen(Context *ctx);
bool video_is_fullscreen(const Context *ctx);

// These name the current game's shader and preset, in the player's language.
const char *video_shader_name(Context *ctx);
const char *video_preset_name(Context *ctx);
// The one that the game is drawn through.
ShaderKind video_shader(Context *ctx);
