#include "engine/video/shader.h"

const char *const shader_names[] = {"none", "postfx", "crtpi", NULL};

const ShaderBackend *shader_backend_for(SDL_Renderer *renderer) {
    const ShaderBackend *const *backend = shader_backends;
    while (*backend && !SDL_strstr((*backend)->renderers, SDL_GetRendererName(renderer))) {
        backend++;
    }
    return *backend;
}
