// Takes a frame from the drawing to the window, with no read-back of pixels:
//
//   the game -> a CRT shader -> menus and notices, left plain -> 4:3 and overscan -> the window
//
// A step that is not asked for costs nothing. A zeroed Presenter is ready.
#pragma once

#include "engine/video/gfx.h"
#include "engine/video/screen.h"
#include "engine/video/shader_presets.h"

typedef struct Presenter {
    const ShaderBackend *backend;
    void *shaders[SHADER_KINDS];
    bool tried[SHADER_KINDS];
    SDL_Texture *game, *frame;
    // These two are for the frame in progress. `shader` becomes SHADER_NONE once it is applied.
    ShaderKind shader;
    ShaderPreset preset;
} Presenter;

// Drops all that belongs to the renderer.
void presenter_close(Presenter *presenter);

// Whether the shader can run. The error is set only the first time that it cannot.
bool presenter_prepare(Presenter *presenter, Gfx *gfx, ShaderKind shader, Error *error);

// Starts a frame, with SHADER_NONE or one that has been prepared.
void presenter_begin(Presenter *presenter, Gfx *gfx, Screen *screen, ShaderKind shader,
                     const ShaderPreset *preset);
// Puts what has been drawn through the shader, once. Set `aimed_at` if the picture has things to
// point at, so that pointers follow the curvature.
void presenter_shade(Presenter *presenter, Gfx *gfx, Screen *screen, bool aimed_at);
void presenter_end(Presenter *presenter, const Screen *screen);
