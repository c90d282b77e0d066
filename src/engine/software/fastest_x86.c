#include "engine/software/paint.h"

#include <SDL3/SDL_cpuinfo.h>

PaintBox *paint_fastest(void) {
    return SDL_HasAVX2() ? paint_box_avx2 : paint_box;
}
