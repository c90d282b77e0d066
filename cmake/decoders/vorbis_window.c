// Stands in for libvorbis's window.c, whose tables would be 30 KB of the site. The slopes are
// worked out by the formula of the Vorbis I specification, each when it is first asked for.
#include <math.h>
#include <stdlib.h>

#include <window.h>

enum { SIZES = 8, SHORTEST_SLOPE = 32 };

const float *_vorbis_window_get(int n) {
    static float slopes[SHORTEST_SLOPE << SIZES];
    const double quarter_turn = acos(0);
    const int length = SHORTEST_SLOPE << n;
    float *slope = slopes + length;
    for (int i = length - 1; i >= 0 && slope[0] == 0; i--) {
        const double rise = sin((i + 0.5) / length * quarter_turn);
        slope[i] = (float)sin(quarter_turn * rise * rise);
    }
    return slope;
}

// Only the encoder calls this, and nothing here encodes.
void _vorbis_apply_window(float *d, int *winno, long *blocksizes, int lW, int W, int nW) {
    abort();
}
