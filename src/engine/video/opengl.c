#include "engine/video/opengl.h"

#include "platform/platform.h"
#include "sim/tick.h"

#define SDL_USE_BUILTIN_OPENGL_DEFINITIONS
#include <SDL3/SDL_opengles2.h>

// Elsewhere than on X11 or in a page, a device of its own may be the only way to show anything.
bool opengl_is_surely_software(void) {
    return SDL_strstr("x11 emscripten", SDL_GetCurrentVideoDriver()) && !platform_may_have_gpu();
}

bool opengl_is_software(SDL_Renderer *renderer) {
    static const char *const signs[] = {"llvmpipe", "softpipe",    "SwiftShader",
                                        "Software", "GDI Generic", "Basic Render"};
    const PFNGLGETSTRINGPROC get_string =
        SDL_strncmp(SDL_GetRendererName(renderer), "opengl", 6) == 0
            ? (PFNGLGETSTRINGPROC)SDL_GL_GetProcAddress("glGetString")
            : NULL;
    const char *name = get_string ? (const char *)get_string(GL_RENDERER) : NULL;
    bool is_software = false;
    for (int i = 0; name && i < COUNT_OF(signs); i++) {
        is_software |= SDL_strstr(name, signs[i]) != NULL;
    }
    return is_software;
}
