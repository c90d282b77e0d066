#include "shell/scene.h"

#include <SDL3/SDL_assert.h>
#include <string.h>

Next next_with(Next next, const void *arguments, size_t size) {
    SDL_assert_release(size <= sizeof next.arguments);
    memcpy(next.arguments, arguments, size);
    next.arguments_size = size;
    return next;
}
