// Takes a frame from its list of stamps to the window, with no read-back of pixels:
//
//   the game -> a CRT shader -> menus and notices, left plain -> 4:3 and overscan -> the window
//
// A step that is not asked for costs nothing, and a frame like the one before is not drawn at all.
// A zeroed Presenter is ready.
#pragma once

#include "engine/video/frame.h"
#include "engine/video/screen.h"
#include "engine/video/shader_presets.h"

typedef struct Presenter {
    const ShaderBackend *backend;
    void *shaders[SHADER_KINDS];
    bool tried[SHADER_KINDS];
    Texture *game, *frame;
    Hash shown; // Of the frame in a GPU's window.
    // The rest is for the frame in progress.
    ShaderKind shader;
    ShaderPreset preset;
    int shaded_stamps; // How many go through the shader; -1 until that is known.
    ShaderUniforms uniforms;
} Presenter;

// Drops all that belongs to the renderer. `gfx` may be NULL if nothing has been drawn.
void presenter_close(Presenter *presenter, Gfx *gfx);

// Whether the shader can run. The error is set only the first time that it cannot.
bool presenter_prepare(Presenter *presenter, Gfx *gfx, ShaderKind shader, Error *error);

// Starts a frame, with SHADER_NONE or one that has been prepared.
void presenter_begin(Presenter *presenter, Gfx *gfx, Screen *screen, ShaderKind shader,
                     const ShaderPreset *preset);
// What has been drawn so far goes through the shader; a second call changes nothing. Set `aimed_at`
// if the picture has things to point at, so that pointers follow the curvature.
void presenter_shade(Presenter *presenter, Gfx *gfx, Screen *screen, bool aimed_at);
// Returns whether the picture has changed.
bool presenter_end(Presenter *presenter, Gfx *gfx, Screen *screen);
