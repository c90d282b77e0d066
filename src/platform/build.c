// What the build's options, and the version of SDL, leave in or out.
#include "engine/video/shader.h"
#include "platform/platform.h"

bool platform_has_audio(void) {
    return RECREATIVA_AUDIO;
}

const ShaderBackend *const platform_shader_backends[] = {
#if RECREATIVA_SHADERS
    &shader_gl_backend,
#endif
#if RECREATIVA_GPU_SHADERS
    &shader_gpu_backend,
#endif
    NULL,
};
