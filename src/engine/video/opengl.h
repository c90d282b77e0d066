// Whether OpenGL here is a GPU's. One that the processor imitates costs ten to thirty times what
// our own compositor does.
#pragma once

#include <SDL3/SDL_render.h>

// It answers without loading OpenGL, which alone takes several times the arcade's memory. Video
// must have been started.
bool opengl_is_surely_software(void);
// False for a renderer that is not OpenGL's.
bool opengl_is_software(SDL_Renderer *renderer);
