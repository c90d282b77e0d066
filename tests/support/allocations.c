#include "support/allocations.h"

#include <SDL3/SDL.h>
#include <stdlib.h>

int allocations;

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's names.
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *memory, size_t size);

void *__wrap_malloc(size_t size) {
    allocations++;
    return __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size) {
    allocations++;
    return __real_calloc(count, size);
}

void *__wrap_realloc(void *memory, size_t size) {
    allocations++;
    return __real_realloc(memory, size);
}
// NOLINTEND(bugprone-reserved-identifier)

void allocations_leave_out_sdl(void) {
    SDL_SetMemoryFunctions(__real_malloc, __real_calloc, __real_realloc, free);
}
