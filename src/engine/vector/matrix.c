#include "engine/vector/matrix.h"

Matrix matrix_times(Matrix outer, Matrix inner) {
    const Point origin = matrix_apply(&outer, (Point){inner.e, inner.f});
    return (Matrix){.a = outer.a * inner.a + outer.c * inner.b,
                    .b = outer.b * inner.a + outer.d * inner.b,
                    .c = outer.a * inner.c + outer.c * inner.d,
                    .d = outer.b * inner.c + outer.d * inner.d,
                    .e = origin.x,
                    .f = origin.y};
}

bool matrix_invert(Matrix m, Matrix *inverse) {
    const float factor = 1 / (m.a * m.d - m.b * m.c);
    *inverse = (Matrix){.a = m.d * factor,
                        .b = -m.b * factor,
                        .c = -m.c * factor,
                        .d = m.a * factor,
                        .e = (m.c * m.f - m.d * m.e) * factor,
                        .f = (m.b * m.e - m.a * m.f) * factor};
    return isfinite(inverse->a + inverse->b + inverse->c + inverse->d + inverse->e + inverse->f);
}

// This is the matrix's larger singular value.
float matrix_stretch(const Matrix *m) {
    return (point_length((Point){m->a + m->d, m->b - m->c}) +
            point_length((Point){m->a - m->d, m->b + m->c})) /
           2;
}

Rect matrix_box(const Matrix *m, Rect box) {
    const Point centre = matrix_apply(m, rect_centre(box));
    return rect_around(centre.x, centre.y, fabsf(m->a) * box.w + fabsf(m->c) * box.h,
                       fabsf(m->b) * box.w + fabsf(m->d) * box.h);
}
