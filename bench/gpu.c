// Usage: bench-gpu FLAGS...
// Prints a JSON line of what a frame asks of OpenGL. The counts are taken between SDL and the
// driver, by wrapping the functions as SDL looks them up, so any release is counted alike.
#include "opening.h"

#include <SDL3/SDL_opengl.h>

enum { WARM_UP = 120, FRAMES = 120 };

static long draws, textures, bytes;
static void (*real_draw)(GLenum, GLint, GLsizei);
static void (*real_bind)(GLenum, GLuint);
static void (*real_upload)(GLenum, GLint, GLint, GLint, GLsizei, GLsizei, GLenum, GLenum,
                           const void *);

static void count_draw(GLenum mode, GLint first, GLsizei count) {
    draws++;
    real_draw(mode, first, count);
}

static void count_bind(GLenum target, GLuint texture) {
    textures++;
    real_bind(target, texture);
}

static void count_upload(GLenum target, GLint level, GLint x, GLint y, GLsizei width,
                         GLsizei height, GLenum format, GLenum type, const void *pixels) {
    bytes += 4L * width * height;
    real_upload(target, level, x, y, width, height, format, type, pixels);
}

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming):
// the linker gives these names.
SDL_FunctionPointer __real_SDL_GL_GetProcAddress_REAL(const char *name);
SDL_FunctionPointer __wrap_SDL_GL_GetProcAddress_REAL(const char *name);

SDL_FunctionPointer __wrap_SDL_GL_GetProcAddress_REAL(const char *name) {
    const SDL_FunctionPointer found = __real_SDL_GL_GetProcAddress_REAL(name);
    if (SDL_strcmp(name, "glDrawArrays") == 0) {
        real_draw = (__typeof__(real_draw))found;
        return (SDL_FunctionPointer)count_draw;
    }
    if (SDL_strcmp(name, "glBindTexture") == 0) {
        real_bind = (__typeof__(real_bind))found;
        return (SDL_FunctionPointer)count_bind;
    }
    if (SDL_strcmp(name, "glTexSubImage2D") == 0) {
        real_upload = (__typeof__(real_upload))found;
        return (SDL_FunctionPointer)count_upload;
    }
    return found;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)

int main(int argc, char **argv) {
    App *app = open_with_flags(argc - 1, argv + 1);
    for (int i = 0; i < WARM_UP || app->art_unfinished; i++) {
        run_frame(app);
    }
    SDL_assert_release(draws > 0);
    draws = textures = bytes = 0;
    for (int i = 0; i < FRAMES; i++) {
        run_frame(app);
    }
    printf("{\"draws\":%f,\"textures\":%f,\"bytes\":%f}\n", (double)draws / FRAMES,
           (double)textures / FRAMES, (double)bytes / FRAMES);
    app_close(app);
    free(app);
    return EXIT_SUCCESS;
}
