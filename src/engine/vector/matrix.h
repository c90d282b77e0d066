// Affine transforms, with SVG's names for their six numbers.
#pragma once

#include "engine/geometry.h"

// It takes (x, y) to (a x + c y + e, b x + d y + f).
typedef struct Matrix {
    float a, b, c, d, e, f;
} Matrix;

#define MATRIX_IDENTITY ((Matrix){.a = 1, .d = 1})

static inline Point matrix_apply(const Matrix *m, Point p) {
    return (Point){m->a * p.x + m->c * p.y + m->e, m->b * p.x + m->d * p.y + m->f};
}

// The transform that does `inner` and then `outer`.
Matrix matrix_times(Matrix outer, Matrix inner);
// False if it flattens the plane, and so cannot be undone.
bool matrix_invert(Matrix m, Matrix *inverse);
// No length grows by more than this.
float matrix_stretch(const Matrix *m);
// The upright box round a transformed one.
Rect matrix_box(const Matrix *m, Rect box);
