// Stands in for paint.c in a page's program, where that file is in painter.wasm.
#include "engine/software/paint.h"
#include "platform/canvas.h"

void paint_box(const Texture *target, const Placement *placement, const SDL_Rect *box) {
    canvas_call_painter(target, placement, box);
}
