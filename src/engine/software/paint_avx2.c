#include "engine/software/lanes_avx2.h"
#include "engine/software/paint.h"
#include "engine/software/paint_in_lanes.h"

void paint_box_avx2(const Texture *target, const Placement *placement, const SDL_Rect *box) {
    paint_in_lanes(target, placement, box);
}
