#include "engine/vector/drawing.h"

#include "base/memory.h"

void drawing_free(Drawing *drawing) {
    if (drawing) {
        free(drawing->marks);
        free(drawing->steps);
        free(drawing->stops);
        free(drawing->dashes);
        free(drawing);
    }
}

void drawing_trim(Drawing *drawing) {
    drawing->marks = memory_resize(drawing->marks, (size_t)drawing->mark_count, sizeof(Mark));
    drawing->steps = memory_resize(drawing->steps, (size_t)drawing->step_count, sizeof(Step));
}

size_t drawing_bytes(const Drawing *drawing) {
    return (size_t)drawing->mark_count * sizeof(Mark) + (size_t)drawing->step_count * sizeof(Step) +
           (size_t)drawing->stop_count * sizeof(Stop) + (size_t)drawing->dash_count * sizeof(float);
}

Point curve_at(Point from, const Step *curve, float along) {
    const float left = 1 - along;
    const float weights[] = {3 * left * left * along, 3 * left * along * along,
                             along * along * along};
    Point at = {from.x * left * left * left, from.y * left * left * left};
    for (int i = 0; i < 3; i++) {
        at = (Point){at.x + weights[i] * curve[i].to.x, at.y + weights[i] * curve[i].to.y};
    }
    return at;
}

// Sets the two places where one coordinate of a curve may turn back. Either may be off the curve,
// or not a number.
static void find_turns(float p0, float p1, float p2, float p3, float turns[2]) {
    const float a = p3 - 3 * p2 + 3 * p1 - p0;
    const float b = p2 - 2 * p1 + p0;
    const float c = p1 - p0;
    const float q = -(b + copysignf(sqrtf(b * b - a * c), b));
    turns[0] = q / a;
    turns[1] = c / q;
}

static Rect with_point(Rect box, Point point) {
    return rect_union(box, (Rect){point.x, point.y, 0, 0});
}

Rect drawing_path_bounds(const Drawing *drawing, Slice steps) {
    const Step *step = drawing->steps + steps.first;
    const Step *end = step + steps.count;
    Rect box = {step->to.x, step->to.y, 0, 0};
    for (; step < end; step++) {
        if (step->verb == VERB_CURVE) {
            const Point from = step[-1].to;
            float turns[4];
            find_turns(from.x, step[0].to.x, step[1].to.x, step[2].to.x, turns);
            find_turns(from.y, step[0].to.y, step[1].to.y, step[2].to.y, turns + 2);
            for (int i = 0; i < 4; i++) {
                if (turns[i] > 0 && turns[i] < 1) {
                    box = with_point(box, curve_at(from, step, turns[i]));
                }
            }
            step += 2;
        }
        box = with_point(box, step->to);
    }
    return box;
}
