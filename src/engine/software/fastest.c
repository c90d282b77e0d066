#include "engine/software/paint.h"

PaintBox *paint_fastest(void) {
    return paint_box;
}
