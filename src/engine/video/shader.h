// The CRT shaders, and the one interface behind which they run on any renderer.
// Each has one source in data/shell/shaders/, which is read after common.glsl.
#pragma once

#include "engine/data/resources.h"
#include "engine/video/shader_kind.h"

extern const char *const shader_names[]; // Ends with NULL.

// Four vec4s, as common.glsl names them.
typedef struct ShaderUniforms {
    SDL_FRect tube;      // The part that is the CRT's face, as shares of the picture.
    float width, height; // The picture's size, in pixels.
    float lines;         // The number of scanlines.
    float curvature;
    float scanlines, mask, glow, vignette;
    float aberration, brightness, upside_down, unused;
} ShaderUniforms;

typedef struct ShaderBackend {
    // SDL's names for the renderers that it suits, separated by commas.
    const char *renderers;
    // NULL on error.
    void *(*create)(SDL_Renderer *renderer, ShaderKind kind, const Resources *resources,
                    Error *error);
    // Covers the current render target with the picture, which is of the same size.
    void (*draw)(void *shader, SDL_Renderer *renderer, SDL_Texture *picture,
                 ShaderUniforms uniforms);
    void (*destroy)(void *shader);
} ShaderBackend;

extern const ShaderBackend shader_gl_backend, shader_gpu_backend;

// The back ends that this build has, ending with NULL. cmake/Shaders.cmake writes the list.
extern const ShaderBackend *const shader_backends[];

// NULL if this build has none for that renderer.
const ShaderBackend *shader_backend_for(SDL_Renderer *renderer);
